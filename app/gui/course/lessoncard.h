#pragma once

#include <QFrame>

class QBoxLayout;
class QLabel;
class QLineEdit;
class QPushButton;
class QToolButton;

namespace keyglass {

class FittingScrollArea;
class LessonRun;
class ProseButton;

// The step in hand, above the console: its text, its task and the buttons for help.
class LessonCard : public QFrame {
    Q_OBJECT

public:
    // The console takes the focus when the task is to type. Shortcuts work anywhere on the parent.
    LessonCard(LessonRun& run, QWidget& console, QWidget* parent);

    // Does what the main button does, if there is one.
    void proceed();

Q_SIGNALS:
    void mapRequested();
    void finishRequested();
    // Where typing should go whenever the page gets the focus.
    void focusWanted(QWidget* target);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QToolButton* addLink(QBoxLayout& row, const QString& name, const QKeySequence& keys);
    void addHeader(QBoxLayout& column);
    void addText(QBoxLayout& column);
    void addButtons(QBoxLayout& column);
    void refresh();
    void refreshHeader();
    void refreshChoices();
    void refreshButtons();
    void placeFocus();

    LessonRun& m_run;
    QWidget& m_console;
    QToolButton* m_map = nullptr;
    QLabel* m_place = nullptr;
    QLabel* m_server = nullptr;
    QBoxLayout* m_steps = nullptr;
    QLabel* m_title = nullptr;
    FittingScrollArea* m_scroll = nullptr;
    QLabel* m_said = nullptr;
    QLabel* m_body = nullptr;
    QLabel* m_recorded = nullptr;
    std::vector<ProseButton*> m_choices;
    QLabel* m_hint = nullptr;
    QLabel* m_feedback = nullptr;
    QLabel* m_outcome = nullptr;
    QLabel* m_task = nullptr;
    QLineEdit* m_answer = nullptr;
    QToolButton* m_showHint = nullptr;
    QToolButton* m_showSolution = nullptr;
    QToolButton* m_restart = nullptr;
    QPushButton* m_proceed = nullptr;
};

} // namespace keyglass
