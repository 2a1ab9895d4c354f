#pragma once

#include "app/gui/interview/coach.h"
#include "app/gui/interview/pane.h"

namespace keyglass::interview {

// A pane that can show how a set of marks falls over the topics.
class ScorePane : public Pane {
    Q_OBJECT

public:
    ScorePane(Coach& coach, QWidget* parent) : Pane(parent), m_coach(coach) {}

protected:
    Coach& coach() const { return m_coach; }
    // A row for each topic, the weakest first, with links to the lessons that teach what was missed.
    void addScores(const Marks& marks);

private:
    void addScore(const TopicScore& score);

    Coach& m_coach;
};

// The latest answer to every item.
class ReportPane : public ScorePane {
    Q_OBJECT

public:
    ReportPane(Coach& coach, QWidget* parent);

protected:
    void fill() override;
};

} // namespace keyglass::interview
