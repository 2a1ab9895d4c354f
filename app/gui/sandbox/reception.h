#pragma once

#include "app/core/respserver.h"
#include "app/gui/sandbox/floodgauge.h"
#include "app/gui/sandbox/workbench.h"

#include <QElapsedTimer>
#include <QTimer>

namespace keyglass {

// Serves clients on the worker thread, at the end of the timeline, whatever the window is showing. It runs the clock
// meanwhile, as a client's TTLs cannot wait for an animation.
class Reception {
public:
    // What the timeline keeps of its inputs while clients add to it.
    static constexpr std::uint64_t inputBudget = std::uint64_t{64} << 20;

    struct Window {
        std::function<void(News)> tell;
        // False until it has taken in the last news.
        std::function<bool()> isReady;
        // For a client's command that turns out to be long, and for its end.
        std::function<ProgressHandler()> watch;
        std::function<void()> stopWatching;
    };

    Reception(Workbench& workbench, Window window, std::uint64_t budget = inputBudget);
    Reception(const Reception&) = delete;
    Reception& operator=(const Reception&) = delete;
    ~Reception();

    RespServer& server() { return *m_server; }
    // Simulated time per real time; 0 stops the clock.
    void setClockSpeed(int factor);
    // Before the console adds an input: brings the clock up to date, and tells the window all that came first.
    void makeWay();

private:
    Reply serve(ClientId client, const Arguments& arguments);
    Reply serveListed(ClientId client, const Arguments& arguments);
    Reply serveInFlood(ClientId client, const Arguments& arguments);
    void release(ClientId client);
    void runClock();
    void tick();
    void endBurst();
    void keepWork();
    void note(RecordingPtr recording);
    void tell();

    Workbench& m_workbench;
    Window m_window;
    std::uint64_t m_budget;
    FloodGauge m_gauge;
    News m_news;

    QElapsedTimer m_wall;
    // By the wall clock.
    Milliseconds m_clockRanAt = 0;
    Milliseconds m_burstBeganAt = 0;
    Milliseconds m_toldAt = 0;
    int m_clockSpeed = 1;

    ProgressHandler m_onProgress;
    // Of the command in hand, once it has reported progress.
    ProgressHandler m_watch;
    QTimer m_ticks;
    QTimer m_tellSoon;
    std::optional<RespServer> m_server;
};

} // namespace keyglass
