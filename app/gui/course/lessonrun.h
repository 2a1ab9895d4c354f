#pragma once

#include "app/lessons/judge.h"

#include <QObject>
#include <QThreadPool>

namespace keyglass {

class SandboxPage;
class Stagehand;

// One learner's way through a lesson, on a sandbox page. Steps are played and goals judged on a worker thread.
class LessonRun : public QObject {
    Q_OBJECT

public:
    enum class Phase : std::uint8_t { Preparing, Task, Done, Broken };

    // All that the card shows of the step in hand.
    struct State {
        Phase phase = Phase::Preparing;
        // Null until the step has been played.
        std::shared_ptr<const lessons::PlayedStep> played;
        bool hintShown = false;
        bool solutionShown = false;
        std::size_t commandsTyped = 0;
        bool typedAnother = false;
        QStringList wrongAnswers;
        std::optional<lessons::Marking> marking;
        lessons::Standing standing;
        QString trouble;
    };

    LessonRun(SandboxPage& page, QObject* parent);
    ~LessonRun() override;

    const lessons::LessonFile& file() const { return m_file; }
    SandboxPage& page() const { return m_page; }
    std::size_t index() const { return m_index; }
    const State& state() const { return m_state; }
    bool isOnLastStep() const { return m_index + 1 == m_file.lesson->steps.size(); }
    bool isBusy() const { return m_jobs > 0; }

    void start(const lessons::LessonFile& file, std::size_t index);
    void goTo(std::size_t index);
    // Puts the message in place of the step.
    void fail(const QString& trouble);

    // A choice's number, a number, or a key's name.
    void answer(const QString& text);
    void showHint();
    // For a myth, this runs the proof.
    void showSolution();

Q_SIGNALS:
    void changed();
    void phaseChanged();

private:
    class Canceller;
    // Runs on the worker thread, and returns what to do with the result on this one.
    using Job = std::function<std::function<void()>(lessons::Witness&)>;

    // Abandons the job before it.
    void enqueue(Job job);
    void enter(Phase phase);
    void openStep();
    void completeStep();
    void onLearnerRan(const std::vector<Arguments>& commands);
    void judge(const Simulation& sim);
    // Up to the step in hand, with so many commands of its action.
    lessons::Lines pathWith(std::size_t actionLines) const;

    SandboxPage& m_page;
    Stagehand* m_stagehand;
    lessons::LessonFile m_file;
    std::vector<std::shared_ptr<const lessons::PlayedStep>> m_played;
    std::size_t m_index = 0;
    State m_state;
    std::atomic<std::uint64_t> m_latestJob = 0;
    int m_jobs = 0;
    QThreadPool m_worker;
};

} // namespace keyglass
