#pragma once

#include "app/gui/interview/coach.h"

#include <QStackedWidget>

class QBoxLayout;
class QLabel;

namespace keyglass {
class MainWindow;
class ProseButton;
class SandboxPage;
} // namespace keyglass

namespace keyglass::interview {

class TalkPane;
class Theatre;

// The Interview page: the ways to practise, or a proof on a sandbox of its own.
class InterviewPage : public QStackedWidget {
    Q_OBJECT

public:
    // Without a data folder, marks are not kept.
    explicit InterviewPage(const QString& dataFolder);

    Coach& coach() const { return *m_coach; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    // Its widget is made on the first visit.
    struct Mode {
        std::function<QWidget*()> make;
        ProseButton* button = nullptr;
        QWidget* widget = nullptr;
    };

    void addModes();
    void addMode(const QString& name, std::function<QWidget*()> make);
    void showMode(std::size_t index);
    void relabel();
    void present(const Acts& acts);
    void showPart(QWidget* part);

    Coach* m_coach;
    QWidget* m_desk;
    QBoxLayout* m_rail;
    QLabel* m_notice;
    QStackedWidget* m_modeStack;
    std::vector<Mode> m_modes;
    TalkPane* m_talk = nullptr;
    SandboxPage* m_sandbox = nullptr;
    Theatre* m_theatre = nullptr;
};

void addInterviewPage(MainWindow& window, const QString& dataFolder);

} // namespace keyglass::interview
