#pragma once

#include <QFrame>
#include <QTimer>

class QBoxLayout;
class QLabel;
class QToolButton;

namespace keyglass {

class Body;
class FitLabel;
class PromptBar;
class Talk;
struct Cue;

// A talk as the audience sees it: the words, the body, a status line and a console. Its type grows with its size.
class Screen : public QFrame {
    Q_OBJECT

public:
    // It adopts the body. The talk must outlive it.
    Screen(Talk& talk, Body* body, QWidget* parent = nullptr);

    Talk& talk() const { return m_talk; }
    void refresh();
    // It stays in the status line until the talk moves.
    void setNotice(const QString& notice);
    // For what must not be missed: it stays there for some seconds, whatever moves.
    void report(const QString& news);
    // Gives the action a button in the status line.
    QToolButton* addButton(QAction* action);

Q_SIGNALS:
    void leaveRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addActions();
    void addBookmarkActions();
    void listenToSides();
    void rescale();
    void listBookmarks();
    void togglePlaying();
    void playOn();
    void escape();
    void showPlace(const QString& place);
    void showOverflow();
    void announceChange(const Cue& cue, const QString& notice);

    Talk& m_talk;
    Body* m_body;
    FitLabel* m_words;
    QLabel* m_place;
    FitLabel* m_summary;
    QBoxLayout* m_status;
    PromptBar* m_prompt;
    FitLabel* m_overflow;
    QAction* m_play = nullptr;
    QAction* m_list = nullptr;
    QString m_notice;
    QString m_report;
    QTimer m_reportShown;
    QStringList m_announced;
    std::size_t m_announcedNumber = 0;
    bool m_working = false;
    qreal m_unit = 1;
    QTimer m_playing;
    QTimer m_refreshDelay;
};

} // namespace keyglass
