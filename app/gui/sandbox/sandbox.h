#pragma once

#include "app/core/script.h"
#include "app/gui/sandbox/news.h"
#include "engine/timeline/steplog.h"

#include <QObject>
#include <QThread>

namespace keyglass {

class Reception;
class Timeline;
class Workbench;

// The window's handle on a simulation that runs on a worker thread. Requests return at once and are served in order.
class Sandbox : public QObject {
    Q_OBJECT

public:
    Sandbox(const Setup& setup, const QString& journalFolder, QObject* parent = nullptr);
    ~Sandbox() override;

    // Called on the worker thread, as a big file takes a while to read.
    using ScriptSource = std::function<Script()>;

    void submit(std::vector<ScriptLine> lines, std::optional<std::size_t> branchAfter);
    void open(ScriptSource source);
    // Replaces the sandbox with a state that no script can make. The notice says so, here and in every saved script.
    void adopt(std::shared_ptr<const Simulation> state, const QString& notice);
    // Runs the same inputs on another server.
    void switchServer(const Profile& server);
    // A number past the end means the latest input in which something happened.
    void seek(std::size_t number);
    void letTimePass(Milliseconds duration, bool narrated);
    void save(const QString& path);
    // Hands over the whole sandbox with its comments, as Save would write it, unless the receiver has gone by then.
    void read(QObject* receiver, std::function<void(const Script&)> take);
    // As read, but with the run itself, which tells the clock from typed commands and may start from an adopted state.
    void readRun(QObject* receiver, std::function<void(const Timeline&, const Comments&)> take);
    // Abandons the running request and the commands queued behind it.
    void cancel();

    // Serves clients on 127.0.0.1; port 0 picks a free one. Meanwhile the sandbox runs the clock itself, typed commands
    // never branch, and replacing the sandbox closes the connections.
    void listen(std::uint16_t port);
    void stopListening();
    // Simulated time per real time while listening; 0 stops the clock.
    void setClockSpeed(int factor);
    // 0 unless it is listening.
    std::uint16_t port() const { return m_port; }
    bool isListening() const { return m_port != 0; }

    bool isBusy() const { return m_pending > 0; }
    // A glimpse of a long request: how far it is, its state, and the readings taken since it began. Either of the last
    // two may be absent.
    struct Progress {
        double done = 0;
        std::shared_ptr<const Simulation> sim;
        std::vector<Reading> readings;
    };

Q_SIGNALS:
    void answered(const Conversation& conversation, const Place& place);
    void found(const Place& place);
    void timePassed(const Place& place);
    void heard(const News& news);
    void listeningChanged();
    void listeningFailed(const QString& message);
    void progressed(const Sandbox::Progress& progress);
    void saved(const QString& path);
    // After a switch of server, for each thing that could not be carried over.
    void adjusted(const QString& note);
    void cancelled();
    void failed(const QString& message);
    // After every request, however it ended.
    void finished();

private:
    // Runs on the worker thread, and returns what to do with the result on this one.
    using Job = std::function<std::function<void()>(const ProgressHandler&)>;

    void enqueue(Job job);
    void setPort(std::uint16_t port);
    // These run on the worker thread.
    ProgressHandler watch(std::uint64_t ticket);
    std::unique_ptr<Reception> makeReception();
    void beforeReplacing();

    // The worker thread's.
    std::unique_ptr<Workbench> m_workbench;
    std::unique_ptr<Reception> m_reception;
    int m_clockSpeed = 0;
    // The running request works on another run than the one on screen, so its states would read as a change to that.
    bool m_replacing = false;
    QObject m_onWorker;

    std::atomic<std::uint64_t> m_cancelledUpTo = 0;
    std::atomic<int> m_newsUnderWay = 0;
    std::uint64_t m_lastJob = 0;
    int m_pending = 0;
    std::uint16_t m_port = 0;
    QThread m_worker;
};

} // namespace keyglass
