#include "app/gui/program/screenshot.h"

#include "app/core/textfile.h"
#include "app/gui/course/coursepage.h"
#include "app/gui/course/lessonrun.h"
#include "app/gui/export/drawing.h"
#include "app/gui/interview/coach.h"
#include "app/gui/planner/plannerpage.h"
#include "app/gui/race/racepage.h"
#include "app/gui/widgets/filemenu.h"
#include "app/gui/widgets/mainwindow.h"
#include "app/gui/widgets/metricspanel.h"
#include "app/gui/widgets/sandboxpage.h"
#include "app/gui/widgets/sceneview.h"
#include "app/gui/widgets/stage.h"

#include <QCoreApplication>

namespace keyglass {
namespace {

template <typename Worker>
void waitWhileBusy(const Worker* worker)
{
    while (worker != nullptr && worker->isBusy())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents | QEventLoop::ExcludeUserInputEvents);
}

void waitFor(Player& player)
{
    waitWhileBusy(&player.sandbox());
}

// These pages fill themselves from another thread.
void waitForPage(const MainWindow& window)
{
    waitWhileBusy(window.findChild<planner::PlannerPage*>());
    waitWhileBusy(window.findChild<interview::Coach*>());
    waitWhileBusy(window.findChild<RacePage*>());
}

QString goToStep(Player& player, std::size_t step)
{
    player.goToStart();
    waitFor(player);
    for (std::size_t taken = 0; taken < step; ++taken) {
        if (player.isAtEnd())
            return QCoreApplication::translate("Screenshot", "There is no step %1: the script ends at step %2.")
                .arg(step)
                .arg(taken);
        player.stepForward();
        waitFor(player);
    }
    return {};
}

} // namespace

void doWithoutDisplay()
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // Two warnings without a category mean nothing here. That platform has no window manager to tell of a layout's
    // limits. And Qt, on starting, looks in XDG_RUNTIME_DIR for a sign of Flatpak, and complains if that is not set up.
    static const QtMessageHandler usual = qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context,
                                                                    const QString& message) {
        if (message != u"This plugin does not support propagateSizeHints()" && !message.startsWith(u"QStandardPaths: "))
            usual(type, context, message);
    });
}

QString openAndWait(MainWindow& window, const QString& script, std::optional<std::size_t> step)
{
    Player& player = window.sandboxPage().player();
    QString error;
    const QObject listener;
    QObject::connect(&player.sandbox(), &Sandbox::failed, &listener,
                     [&error](const QString& message) { error = message; });
    window.fileMenu().open(script);
    waitFor(player);
    return error.isEmpty() && step ? goToStep(player, *step) : error;
}

QString openLessonAndWait(MainWindow& window, const QString& lesson, std::optional<std::size_t> step, bool solved)
{
    CoursePage& course = showCourse(window);
    QString error = course.open(lesson);
    LessonRun* run = course.run();
    if (run == nullptr)
        return error;
    if (const std::size_t steps = run->file().lesson->steps.size(); step > steps)
        return QCoreApplication::translate("Screenshot", "There is no step %1: the lesson ends at step %2.")
            .arg(*step)
            .arg(steps);
    if (step)
        run->goTo(*step - 1);
    Player& player = course.sandboxPage()->player();
    waitWhileBusy(run);
    waitFor(player);
    if (solved)
        run->showSolution();
    waitFor(player);
    player.goToPresent();
    return {};
}

QString saveScreenshot(MainWindow& window, const QString& path)
{
    for (SandboxPage* page : window.findChildren<SandboxPage*>()) {
        SceneView& view = page->stage().sceneView();
        view.animateTo(view.scene(), 0);
        page->metrics().redrawCharts();
    }
    waitForPage(window);
    // Layouts, and then the charts within them, settle through posted events.
    QCoreApplication::processEvents();
    QCoreApplication::processEvents();
    return writeFile(path, pngOf(window.grab().toImage()));
}

} // namespace keyglass
