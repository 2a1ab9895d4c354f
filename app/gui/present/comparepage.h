#pragma once

#include "app/gui/present/scripttalk.h"

#include <QWidget>

#include <array>

class QComboBox;
class QLabel;

namespace keyglass {

class MainWindow;
class PairBody;
class Screen;
class SideForm;
struct View;

// Two configurations side by side, on the same commands.
class ComparePage : public QWidget {
    Q_OBJECT

public:
    explicit ComparePage(MainWindow& window);
    ~ComparePage() override;

    ScriptTalk& talk() { return m_talk; }
    Screen& stageScreen() const { return *m_screen; }
    // The audience sees no form.
    void setPresenting(bool presenting);

private:
    void addModes();
    void retranslate();
    void choose(int index);
    void load(Script script, const View* view);
    // From the form, and names the sides after them.
    void showError(const QString& message);
    std::vector<Setup> takeSetups();

    MainWindow& m_window;
    ScriptTalk m_talk;
    // What each side's options are applied to.
    Setup m_base;
    QWidget* m_form;
    QComboBox* m_choice;
    std::array<SideForm*, 2> m_sides;
    QLabel* m_error;
    PairBody* m_body;
    Screen* m_screen;
};

} // namespace keyglass
