#pragma once

#include "app/gui/present/talk.h"

namespace keyglass {

class LessonRun;

// The lesson that is open, from the step in hand. Each task is a prediction, and revealing it shows the solution.
class LessonTalk : public Talk {
    Q_OBJECT

public:
    explicit LessonTalk(LessonRun& run);

    int linesOfWords() const override { return 5; }
    Cue cue() const override;
    Exchange exchange(std::size_t side) const override;
    QStringList bookmarks() const override;
    qsizetype currentBookmark() const override;
    bool isAtEnd() const override;

    void forward() override;
    void back() override;
    void rewind() override { jumpTo(0); }
    void jumpTo(qsizetype bookmark) override;
    QString run(std::vector<ScriptLine> lines) override;

private:
    bool isReady() const;
    QString choices() const;

    LessonRun& m_run;
    Player& m_player;
    bool m_typed = false;
};

} // namespace keyglass
