#include "app/gui/present/presenter.h"
#include "app/gui/widgets/commandedit.h"
#include "app/gui/widgets/console.h"
#include "app/gui/widgets/mainwindow.h"
#include "app/gui/widgets/sandboxpage.h"
#include "app/gui/widgets/sceneview.h"
#include "app/gui/widgets/stage.h"
#include "engine/base/random.h"
#include "engine/timeline/keycomparison.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QtTest/qtestkeyboard.h>
#include <benchmark/benchmark.h>

namespace keyglass::test {
namespace {

// Wall time, since the work crosses threads. Reports the mean, and the median, 99th percentile and worst as counters.
template <typename Prepare, typename Act>
void measure(benchmark::State& state, const Prepare& prepare, const Act& act)
{
    std::vector<double> milliseconds;
    while (state.KeepRunning()) {
        prepare();
        QElapsedTimer timer;
        timer.start();
        act();
        milliseconds.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
        state.SetIterationTime(milliseconds.back() / 1e3);
    }
    std::ranges::sort(milliseconds);
    state.counters["median_ms"] = milliseconds[milliseconds.size() / 2];
    state.counters["p99_ms"] = milliseconds[(milliseconds.size() - 1) * 99 / 100];
    state.counters["worst_ms"] = milliseconds.back();
}

// The real window at 1440x900, with its journal on disk.
class Window {
public:
    explicit Window(const QString& script)
    {
        m_window.resize(1440, 900);
        m_window.show();
        page().console().run(script);
        waitForFrame();
        player().goToPresent();
    }

    SandboxPage& page() const { return m_window.sandboxPage(); }
    Player& player() const { return page().player(); }
    CommandEdit& edit() const { return page().console().edit(); }

    void present()
    {
        addPresenting(m_window).presentAndWait(Presenter::From::Here);
        m_window.showNormal();
        m_window.resize(1920, 1080);
        QCoreApplication::processEvents();
    }

    // Until the sandbox has answered and the window has been painted.
    void waitForFrame() const
    {
        while (player().sandbox().isBusy())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents();
    }

private:
    QTemporaryDir m_data;
    MainWindow m_window{{}, m_data.path()};
};

QString mixedCommand(Random& random)
{
    constexpr std::array forms{"SET user:%1 hello EX 600", "GET user:%1",   "APPEND user:%1 more", "INCR visits:%1",
                               "UNLINK user:%1",           "HSET h:%1 f v", "SIM ADVANCE %1ms"};
    return QString(forms[random.below(forms.size())]).arg(1 + random.below(2000));
}

// A whole process: start, paint the window, encode and save its picture, exit.
void windowReady(benchmark::State& state)
{
    const QTemporaryDir folder;
    measure(
        state, [] {},
        [&] {
            QProcess program;
            program.start(KEYGLASS_WINDOW, {"--screenshot", folder.filePath("ready.png")});
            if (!program.waitForFinished() || program.exitCode() != 0)
                state.SkipWithError("the window did not start");
        });
}
BENCHMARK(windowReady)->UseManualTime()->Iterations(10);

void enterToFirstFrame(benchmark::State& state)
{
    const Window window(QString("DEBUG POPULATE %1").arg(state.range(0)));
    Random random(1);
    measure(
        state,
        [&] {
            window.edit().setText(mixedCommand(random));
            QCoreApplication::processEvents();
        },
        [&] {
            QTest::keyClick(&window.edit(), Qt::Key_Return);
            window.waitForFrame();
        });
}
BENCHMARK(enterToFirstFrame)->Arg(0)->Arg(1'000'000)->UseManualTime()->Iterations(300);

// From the first step of a random command among 10,000, so that each one needs a replay.
void stepBack(benchmark::State& state)
{
    constexpr std::size_t commands = 10'000;
    Random random(2);
    QString script = QString("DEBUG POPULATE %1").arg(state.range(0));
    for (std::size_t count = 0; count < commands; ++count)
        script += '\n' + mixedCommand(random);
    const Window window(script);
    measure(
        state,
        [&] {
            window.player().replay(3 + random.below(commands - 2));
            window.waitForFrame();
            QCoreApplication::processEvents();
        },
        [&] {
            window.player().stepBack();
            window.waitForFrame();
        });
}
BENCHMARK(stepBack)->Arg(0)->Arg(1'000'000)->UseManualTime()->Iterations(200);

// What gives the view the most to draw.
QString actionFor(const View& view, std::int64_t keys)
{
    if (view.name == "fork")
        return QString("CONFIG SET rdb-key-save-delay 100000\nBGSAVE\nSIM TRAFFIC %1 UNIFORM KEYS %2 WRITES 100%\n"
                       "SET key:1 changed")
            .arg(keys / 100)
            .arg(keys);
    if (view.name == "servers")
        return QString("SIM BUILD big ZSET %1\nZADD big 1 more").arg(mostComparedElements - 1);
    return QString("CONFIG SET maxmemory %1").arg(keys * 100);
}

// Every tenth frame also lays out another step, which is more often than playing does.
void frame(benchmark::State& state)
{
    const View& view = views()[static_cast<std::size_t>(state.range(0))];
    state.SetLabel(std::string(view.name));
    Window window(QString("CONFIG SET maxmemory-policy allkeys-lru\nSIM FILL %1 SIZE 20 TTL 1h-2h OVER 100s\n")
                      .arg(state.range(1)) +
                  actionFor(view, state.range(1)));
    window.page().stage().pin(view);
    if (state.range(2) != 0)
        window.present();
    std::size_t frames = 0;
    measure(
        state, [] {},
        [&] {
            if (frames++ % 10 == 0)
                window.player().showStep(frames / 10 % window.player().recording().moments.size());
            window.page().stage().sceneView().update();
            QCoreApplication::processEvents();
        });
}
BENCHMARK(frame)
    ->ArgsProduct({benchmark::CreateDenseRange(0, std::ssize(views()) - 1, 1), {200, 1'000'000}, {0, 1}})
    ->ArgNames({"view", "keys", "presenting"})
    ->UseManualTime()
    ->Iterations(300);

} // namespace
} // namespace keyglass::test
