#pragma once

#include "engine/store/simulation.h"

#include <QThreadPool>
#include <QTimer>
#include <QWidget>

namespace keyglass {
class MainWindow;
}

namespace keyglass::planner {

class AnswerPanel;
class InputPanel;

// The inputs beside their answer, which is worked out on another thread whenever typing pauses.
class PlannerPage : public QWidget {
    Q_OBJECT

public:
    // The inputs are kept in the data folder, if there is one.
    PlannerPage(const Setup& setup, const QString& dataFolder);
    ~PlannerPage() override;

    // True while the answer is not yet that to the inputs on screen.
    bool isBusy() const { return m_answered != m_asked; }

private:
    void answer();
    void save();

    QString m_savePath;
    bool m_unsaved = false;
    InputPanel* m_inputs = nullptr;
    AnswerPanel* m_answer = nullptr;
    QTimer m_pause;
    std::uint64_t m_asked = 0;
    std::uint64_t m_answered = 0;
    // Last, so that it waits for its work before anything else goes.
    QThreadPool m_worker;
};

void addPlannerPage(MainWindow& window, const Setup& setup, const QString& dataFolder = {});

} // namespace keyglass::planner
