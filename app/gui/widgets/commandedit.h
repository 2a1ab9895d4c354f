#pragma once

#include <QLineEdit>

namespace keyglass {

struct Completion;
struct Simulation;

// The console's input line, with history and a grey hint of what is still to type.
class CommandEdit : public QLineEdit {
    Q_OBJECT

public:
    explicit CommandEdit(QWidget* parent);

    const QStringList& history() const { return m_history; }
    void setHistory(QStringList lines);
    void remember(const QString& line);
    QString hint() const;
    // Completes the word before the cursor as far as it can.
    Completion complete(const Simulation& sim);
    // Such as "[3](TX)>".
    void setPrompt(const QString& prompt);

Q_SIGNALS:
    // On Enter, or when several lines are pasted.
    void entered(const QString& text);
    void completionRequested();
    // With nothing typed, the arrow keys and the space bar are free to drive the player.
    void idleKeyPressed(int key);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void makeRoomForPrompt();
    void recall(qsizetype step);

    QStringList m_history;
    qsizetype m_recalled = 0;
    QString m_draft;
    QString m_prompt;
    bool m_composing = false;
};

} // namespace keyglass
