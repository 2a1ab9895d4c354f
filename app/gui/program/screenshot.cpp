#include "app/gui/program/screenshot.h"

#include "app/core/textfile.h"
#include "app/gui/widgets/filemenu.h"
#include "app/gui/widgets/mainwindow.h"
#include "app/gui/widgets/metricspanel.h"
#include "app/gui/widgets/sandboxpage.h"

#include <QBuffer>
#include <QCoreApplication>

namespace keyglass {
namespace {

void waitFor(Player& player)
{
    while (player.sandbox().isBusy())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents | QEventLoop::ExcludeUserInputEvents);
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

QString saveScreenshot(MainWindow& window, const QString& path)
{
    window.sandboxPage().metrics().redrawCharts();
    // Layouts, and then the charts within them, settle through posted events.
    QCoreApplication::processEvents();
    QCoreApplication::processEvents();
    QBuffer png;
    window.grab().save(&png, "PNG");
    return writeFile(path, png.data());
}

} // namespace keyglass
