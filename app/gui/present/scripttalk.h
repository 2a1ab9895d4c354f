#pragma once

#include "app/gui/present/keptscript.h"
#include "app/gui/present/talk.h"

#include <deque>

class QWidget;

namespace keyglass {

// A script, on sandboxes of its own. A line runs when the talk reaches it, and a typed one joins the script there.
class ScriptTalk : public Talk {
    Q_OBJECT

public:
    // There is a side for each setup; the script's own is not used. Without a journal folder, nothing is kept.
    ScriptTalk(Script script, std::vector<Setup> setups, const QString& journalFolder);
    ~ScriptTalk() override;

    // With what was typed.
    const Script& script() const { return m_script; }
    bool wasTypedInto() const { return m_typedInto; }
    // Of the line on screen, from 1.
    std::size_t number() const { return m_at.number; }
    void goTo(std::size_t number);
    void load(Script script, std::vector<Setup> setups);
    // Comes to the same line again.
    void changeSetups(std::vector<Setup> setups);

    int linesOfWords() const override;
    Cue cue() const override;
    Exchange exchange(std::size_t side) const override;
    QStringList bookmarks() const override;
    qsizetype currentBookmark() const override;
    bool isAtEnd() const override;
    std::optional<Script> scriptOf(std::size_t side) const override;

    void forward() override;
    void back() override;
    void rewind() override { goTo(0); }
    void goToEnd() override;
    void jumpTo(qsizetype bookmark) override;
    QString run(std::vector<ScriptLine> lines) override;

private:
    // A line's first or last step; its steps, playing; or, over its last step, the next line's question or the close.
    enum class Beat : std::uint8_t { First, Last, Play, Interlude };

    struct Cursor {
        std::size_t number = 0;
        Beat beat = Beat::Last;
    };

    // Presses made while a line runs count afterwards, in order.
    void whenIdle(std::function<void()> move);
    void moveTo(Cursor target);
    void restartAt(Cursor target);
    void settle(Player& player);
    void onFinished(Player& player);
    Annotation annotationOf(std::size_t number) const;
    bool hasInterludeAfter(std::size_t number) const;
    std::vector<ScriptLine> linesBetween(std::size_t after, std::size_t last) const;
    void index();
    void keepIfTypedInto();

    Script m_script;
    std::vector<Setup> m_setups;
    KeptScript m_kept;
    // It is never shown: it holds the stages, whose pictures others borrow.
    std::unique_ptr<QWidget> m_wings;
    std::vector<std::pair<std::size_t, QString>> m_bookmarks;
    bool m_hasWords = false;
    bool m_typedInto = false;

    Cursor m_at;
    std::optional<Cursor> m_target;
    std::size_t m_linesRun = 0;
    // How many typed lines are running, which leave the script again if they are cancelled.
    std::size_t m_linesOnTrial = 0;
    bool m_cancelled = false;
    std::deque<std::function<void()>> m_waiting;
};

} // namespace keyglass
