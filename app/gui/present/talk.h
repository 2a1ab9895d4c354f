#pragma once

#include "app/core/script.h"
#include "app/gui/sandbox/place.h"

#include <QObject>

namespace keyglass {

class Player;
class Stage;

// One simulation and its pictures. A talk has one side, or two that are compared.
struct Side {
    Player& player;
    Stage& stage;
};

// The presenter's words at one point of a talk.
struct Cue {
    // Markup of our own, with all else escaped.
    QString words;
    QString place;
    // A question is open: the next press reveals.
    bool asking = false;
    // For the status line.
    QString advice;
};

// What a clicker walks through. This plain kind has no words: it is a sandbox as it stands, with its running clock.
class Talk : public QObject {
    Q_OBJECT

public:
    explicit Talk(const std::vector<Side>& sides = {});

    const std::vector<Side>& sides() const { return m_sides; }
    bool isBusy() const;

    // The lines of text to keep free for the words. With none to come, it is 0.
    virtual int linesOfWords() const { return 0; }
    virtual Cue cue() const;
    virtual Exchange exchange(std::size_t side) const;
    virtual QStringList bookmarks() const { return {}; }
    // The latest one passed, or -1.
    virtual qsizetype currentBookmark() const { return -1; }
    virtual bool isAtEnd() const;
    // The command on screen is one that a question asks about, and the picture is from before it.
    bool isAhead() const;
    // The sides' names, if there are two.
    const QStringList& titles() const { return m_titles; }
    void setTitles(const QStringList& titles) { m_titles = titles; }
    // All that is prepared and typed, as that side runs it. A lesson or a live sandbox has none.
    virtual std::optional<Script> scriptOf(std::size_t /*side*/) const { return std::nullopt; }

    virtual void forward();
    virtual void back();
    virtual void rewind();
    virtual void goToEnd();
    virtual void jumpTo(qsizetype /*bookmark*/) {}
    // Drops nothing that has run or is still to come. Returns why it cannot, or an empty string.
    virtual QString run(std::vector<ScriptLine> lines);

    // To the last step of this command, or else forward.
    void skip();
    // Unlike back, it reaches the steps that a summary stands for.
    void stepIntoSummary();
    void cancel();
    // Every command is then shown by its result.
    void setByCommand(bool byCommand) { m_byCommand = byCommand; }

Q_SIGNALS:
    void changed();
    void troubled(const QString& message);

protected:
    void addSide(const Side& side);
    // These stay within the command on screen, and return false if they cannot.
    bool stepForward();
    bool stepBack();
    // Of a command with too many steps to tell, a talk shows only the summary.
    bool isSummedUp(const Player& player) const;

private:
    std::vector<Side> m_sides;
    QStringList m_titles;
    bool m_byCommand = false;
};

} // namespace keyglass
