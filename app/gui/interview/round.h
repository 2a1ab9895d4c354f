#pragma once

#include "app/gui/interview/report.h"

#include <QPointer>
#include <QTimer>

namespace keyglass::interview {

class CardPane;

// A mock interview or a review: its start, the list beside each question, and its result.
class RoundPane : public ScorePane {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { Mock, Review };

    // The card is shown beside it while the round runs.
    RoundPane(Coach& coach, Kind kind, CardPane& card, QWidget* parent);

protected:
    void fill() override;

private:
    enum class Phase : std::uint8_t { Ready, Running, Over };

    void fillMockStart();
    void fillReviewStart();
    void fillProgress();
    void fillResult();
    void start();
    void moveOn();
    void enter(Phase phase);
    void onSecond();
    void showClock();

    Kind m_kind;
    CardPane& m_card;
    Phase m_phase = Phase::Ready;
    Items m_items;
    std::size_t m_index = 0;
    Marks m_marks;
    int m_seconds = 0;
    QTimer m_clock;
    QPointer<QLabel> m_clockLabel;
};

QWidget* makeRound(Coach& coach, RoundPane::Kind kind, QWidget* parent);

} // namespace keyglass::interview
