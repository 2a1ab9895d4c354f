#include "app/gui/program/screenshot.h"
#include "app/gui/program/windowoptions.h"
#include "app/gui/widgets/commandedit.h"
#include "app/gui/widgets/console.h"
#include "app/gui/widgets/filemenu.h"
#include "app/gui/widgets/look.h"
#include "app/gui/widgets/mainwindow.h"
#include "app/gui/widgets/sandboxpage.h"
#include "app/gui/widgets/stage.h"
#include "app/gui/widgets/transcript.h"

#include <QApplication>
#include <QScreen>
#include <QSettings>
#include <QStandardPaths>
#include <QTextStream>

using namespace keyglass;
using namespace Qt::StringLiterals;

namespace {

constexpr QSize usualSize(1440, 900);

int fail(const QString& message)
{
    QTextStream(stderr) << message << Qt::endl;
    return 1;
}

void show(MainWindow& window, const WindowOptions& options, const Startup& startup, QSize fallbackSize)
{
    if (options.view != nullptr)
        window.sandboxPage().stage().pin(*options.view);
    window.resize(options.size.isValid() ? options.size : fallbackSize);
    window.show();
    for (const QString& note : startup.notes)
        QTextStream(stderr) << note << Qt::endl;
}

// It neither reads nor writes the user's preferences, so that the picture depends on the command line alone.
int takeScreenshot(const WindowOptions& options)
{
    const Startup startup = options.startup.resolve();
    if (!startup.error.isEmpty())
        return fail(startup.error);
    setTheme(options.dark.value_or(false) ? Theme::night() : Theme::light());
    MainWindow window(startup.changes, {});
    window.sandboxPage().stage().setAnimated(false);
    show(window, options, startup, usualSize);
    QString error = options.script.isEmpty() ? QString() : openAndWait(window, options.script, options.step);
    if (error.isEmpty())
        error = saveScreenshot(window, options.screenshot);
    return error.isEmpty() ? 0 : fail(error);
}

int runWindow(const WindowOptions& options)
{
    QSettings preferences;
    const bool chinese = preferences.value("chinese", systemLanguage() == Language::Chinese).toBool();
    const Startup startup = options.startup.resolve(chinese ? Language::Chinese : Language::English);
    if (!startup.error.isEmpty())
        return fail(startup.error);
    const bool darkDesktop = QApplication::palette().window().color().lightnessF() < 0.5F;
    setTheme(options.dark.value_or(preferences.value("dark", darkDesktop).toBool()) ? Theme::night() : Theme::light());

    MainWindow window(startup.changes, QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
    SandboxPage& page = window.sandboxPage();
    QObject::connect(&window, &MainWindow::languageChosen,
                     [&] { preferences.setValue("chinese", currentLanguage() == Language::Chinese); });
    QObject::connect(&window, &MainWindow::themeChosen, [&] { preferences.setValue("dark", currentTheme().dark); });
    show(window, options, startup, usualSize.boundedTo(window.screen()->availableSize()));
    for (const QString& note : startup.notes)
        page.console().transcript().addLine(note, Transcript::Tone::Note);
    if (options.step) {
        if (const QString error = openAndWait(window, options.script, options.step); !error.isEmpty())
            return fail(error);
    } else if (!options.script.isEmpty()) {
        window.fileMenu().open(options.script);
    }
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
    if (!options.screenshot.isEmpty())
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(programOnly, argv);
    return options.screenshot.isEmpty() ? runWindow(options) : takeScreenshot(options);
}
