#pragma once

#include <QFrame>

class QLabel;

namespace keyglass {

class CommandEdit;
class Talk;
struct Exchange;

// A console of one line: the command on screen with its reply, which give way to whatever is being typed.
class PromptBar : public QFrame {
    Q_OBJECT

public:
    PromptBar(Talk& talk, QWidget* parent);

    CommandEdit& edit() const { return *m_edit; }
    void setTypeSize(int size);
    void refresh();
    // Runs the lines as if typed. If it cannot, it says why and returns false.
    bool run(const QString& text);
    // The reply, if the line has no room for it.
    const QString& overflow() const { return m_overflow; }

Q_SIGNALS:
    // Empty once it no longer applies.
    void noticeChanged(const QString& text);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void complete();

    Talk& m_talk;
    QLabel* m_echo;
    CommandEdit* m_edit;
    QString m_overflow;
};

// A reply's lines, run on.
QString onOneLine(const QString& reply);
// Of its reply, on the console's dark ground.
QColor colourOf(const Exchange& exchange);

} // namespace keyglass
