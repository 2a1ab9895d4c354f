#include "app/gui/access/access.h"
#include "app/gui/course/coursepage.h"
#include "app/gui/export/exporter.h"
#include "app/gui/listen/listening.h"
#include "app/gui/present/presenter.h"
#include "app/gui/program/pages.h"
#include "app/gui/program/preferences.h"
#include "app/gui/program/screenshot.h"
#include "app/gui/program/windowoptions.h"
#include "app/gui/widgets/assistance.h"
#include "app/gui/widgets/commandedit.h"
#include "app/gui/widgets/console.h"
#include "app/gui/widgets/filemenu.h"
#include "app/gui/widgets/look.h"
#include "app/gui/widgets/mainwindow.h"
#include "app/gui/widgets/sandboxpage.h"
#include "app/gui/widgets/stage.h"
#include "app/gui/widgets/transcript.h"
#include "app/gui/widgets/zoom.h"

#include <QAction>
#include <QApplication>
#include <QIcon>
#include <QScreen>
#include <QStandardPaths>
#include <QTextStream>

using namespace keyglass;
using namespace Qt::StringLiterals;

namespace {

constexpr QSize usualSize(1440, 900);
// Its real size is known only once the window is shown.
constexpr QSize titleBar(4, 36);

int fail(const QString& message)
{
    QTextStream(stderr) << message << Qt::endl;
    return 1;
}

void printNotes(const Startup& startup)
{
    for (const QString& note : startup.notes)
        QTextStream(stderr) << note << Qt::endl;
}

// With a lesson, --step is the lesson's. Returns an error message, or an empty string.
QString openAtStep(MainWindow& window, const WindowOptions& options)
{
    const bool inLesson = !options.lesson.isEmpty();
    QString error;
    if (!options.script.isEmpty())
        error = openAndWait(window, options.script, inLesson ? std::nullopt : options.step);
    return error.isEmpty() && inLesson ? openLessonAndWait(window, options.lesson, options.step, options.solved)
                                       : error;
}

void show(MainWindow& window, const WindowOptions& options, const Startup& startup, QSize fallbackSize)
{
    if (options.view != nullptr)
        window.sandboxPage().stage().pin(*options.view);
    window.showPage(options.page);
    window.resize(options.size.isValid() ? options.size : fallbackSize);
    window.show();
    printNotes(startup);
}

// It neither reads nor writes the user's preferences, so that the picture depends on the command line alone.
int takeScreenshot(const WindowOptions& options)
{
    const Startup startup = options.startup.resolve();
    if (!startup.error.isEmpty())
        return fail(startup.error);
    setTheme(options.dark.value_or(false) ? Theme::night() : Theme::light());
    MainWindow window(startup.changes, {});
    addPages(window, startup.setup(), {});
    addAccess(window);
    setMotionReduced(true);
    show(window, options, startup, usualSize);
    QString error = openAtStep(window, options);
    if (error.isEmpty() && options.present) {
        const QSize size = window.size();
        window.findChild<Presenter*>()->presentAndWait(options.step ? Presenter::From::Here : Presenter::From::Start);
        // Without a display, the full screen would be of an arbitrary size.
        window.showNormal();
        window.resize(size);
    }
    if (error.isEmpty())
        error = saveScreenshot(window, options.screenshot);
    return error.isEmpty() ? 0 : fail(error);
}

// Like a screenshot, it depends on the command line alone.
int exportScript(const WindowOptions& options)
{
    const Startup startup = options.startup.resolve();
    if (!startup.error.isEmpty())
        return fail(startup.error);
    printNotes(startup);
    Script script = loadScript(options.script);
    if (!script.error.isEmpty())
        return fail(script.error);
    script.setup = startup.setup(script.setup);
    const Theme& theme = options.dark.value_or(false) ? Theme::night() : Theme::light();
    setTheme(theme);
    const ExportRequest request{options.exportPath, {options.command, options.step}, {&theme, options.view}};
    const QString error = exportRun(Material::of(script), request, [](double /*done*/) {});
    return error.isEmpty() ? 0 : fail(error);
}

int runWindow(const WindowOptions& options)
{
    QApplication::setWindowIcon(QIcon(u":/icons/keyglass.svg"_s));
    // Wayland takes the icon from the desktop entry.
    QApplication::setDesktopFileName(u"keyglass"_s);
    Preferences preferences(QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) +
                            u"/keyglass/keyglass.conf"_s);
    const bool chinese = preferences.value(u"chinese"_s, systemLanguage() == Language::Chinese).toBool();
    const Startup startup = options.startup.resolve(chinese ? Language::Chinese : Language::English);
    if (!startup.error.isEmpty())
        return fail(startup.error);
    const bool darkDesktop = QApplication::palette().window().color().lightnessF() < 0.5F;
    setTheme(options.dark.value_or(preferences.value(u"dark"_s, darkDesktop).toBool()) ? Theme::night()
                                                                                       : Theme::light());

    Zoom& zoom = Zoom::instance();
    zoom.setPercent(preferences.value(u"zoom"_s).toInt());

    const QString dataFolder = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
    MainWindow window(startup.changes, dataFolder);
    addPages(window, startup.setup(), dataFolder);
    SandboxPage& page = window.sandboxPage();
    QObject::connect(&zoom, &Zoom::changed, &window, [&] { preferences.keep(u"zoom"_s, zoom.percent(), window); });
    QObject::connect(&window, &MainWindow::languageChosen,
                     [&] { preferences.keep(u"chinese"_s, currentLanguage() == Language::Chinese, window); });
    QObject::connect(&window, &MainWindow::themeChosen,
                     [&] { preferences.keep(u"dark"_s, currentTheme().dark, window); });
    QAction& reduceMotion = addAccess(window);
    reduceMotion.setChecked(preferences.value(u"reduceMotion"_s).toBool());
    QObject::connect(&reduceMotion, &QAction::toggled,
                     [&](bool reduced) { preferences.keep(u"reduceMotion"_s, reduced, window); });
    show(window, options, startup, usualSize.boundedTo(window.screen()->availableSize() - titleBar));
    for (const QString& note : startup.notes)
        page.console().transcript().addLine(note, Transcript::Tone::Note);
    if (options.step || !options.lesson.isEmpty()) {
        if (const QString error = openAtStep(window, options); !error.isEmpty())
            return fail(error);
    } else if (!options.script.isEmpty()) {
        window.fileMenu().open(options.script);
    }
    if (const QString error = options.listen ? listenAndWait(window, *options.listen) : QString(); !error.isEmpty())
        return fail(error);
    if (options.present)
        window.findChild<Presenter*>()->present(options.step ? Presenter::From::Here : Presenter::From::Start);
    page.player().setClockOn(true);
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv)
{
    QCoreApplication::setOrganizationName(u"keyglass"_s);
    QCoreApplication::setApplicationName(u"keyglass"_s);
    const std::span arguments(argv, static_cast<std::size_t>(argc));
    int programOnly = 1;
    WindowOptions options;
    {
        // Help and errors need translations, but no display.
        const QCoreApplication application(programOnly, argv);
        setLanguage(languageOnCommandLine(arguments));
        if (const std::optional<int> exitCode = options.parse(arguments))
            return *exitCode;
    }
    if (!options.needsDisplay())
        doWithoutDisplay();
    const QApplication application(programOnly, argv);
    if (options.needsDisplay())
        return runWindow(options);
    return options.exportPath.isEmpty() ? takeScreenshot(options) : exportScript(options);
}
