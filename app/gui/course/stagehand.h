#pragma once

#include "app/gui/sandbox/place.h"
#include "app/lessons/passage.h"

#include <QObject>

namespace keyglass {

class SandboxPage;

// Keeps a sandbox page on a script's path while the learner is free to leave it, and points its stage.
class Stagehand : public QObject {
    Q_OBJECT

public:
    Stagehand(SandboxPage& page, QObject* parent);

    // Leaves the sandbox with exactly these commands run. It runs only the new ones if it can, and otherwise starts
    // afresh. With a hold, the last waits at that step until release. Opening lines without a text are concealed.
    void bringTo(const Setup& setup, const lessons::Lines& path, std::optional<std::size_t> hold = {});
    // Shows the last command's result, where bringTo would play its steps.
    void skipToEnd();
    void release();
    // The next bringTo starts afresh.
    void forget() { m_path.reset(); }
    // Runs them after whatever the learner has done.
    void append(const lessons::Lines& lines);
    // The key is selected once the steps have played.
    void pointAt(const lessons::Shown& passage);
    void followSteps();

    // What the learner has got through since the last bringTo.
    std::vector<Arguments> typed() const;

Q_SIGNALS:
    void learnerRan(const std::vector<Arguments>& commands);
    // The user cancelled commands that were the script's.
    void interrupted();

private:
    void onAnswered(const Conversation& conversation, const Place& place);
    void concealSetUp(Conversation conversation);
    void onOwnCommandsRun();
    void noteLearners(const Conversation& conversation, const Place& place);
    void lockInput(bool locked);
    void selectIfSettled();

    SandboxPage& m_page;
    // Every command in the sandbox, if that is known.
    std::optional<std::vector<Arguments>> m_path;
    std::map<std::size_t, Arguments> m_typed;
    std::optional<std::size_t> m_hold;
    std::optional<std::string> m_key;
    // The input at whose end the key is selected. A later one is the learner's, and about their own key.
    std::optional<std::size_t> m_keyInput;
    bool m_learnerActed = false;
    bool m_discardsLearners = false;
    bool m_skipsToEnd = false;
    int m_pendingOpenings = 0;
    int m_pendingAppends = 0;
};

} // namespace keyglass
