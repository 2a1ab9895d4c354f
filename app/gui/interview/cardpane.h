#pragma once

#include "app/gui/interview/coach.h"
#include "app/gui/interview/pane.h"

#include <QPointer>

namespace keyglass::interview {

// One question or drill: asked, answered, marked and explained.
class CardPane : public Pane {
    Q_OBJECT

public:
    // In a round, a drill is followed by the next item, and otherwise by another of its kind.
    CardPane(Coach& coach, bool inRound, QWidget* parent);

    // A drill is drawn anew each time.
    void ask(const Item& item);
    // Null until it has been played.
    const Card* card() const { return m_state.card ? &*m_state.card : nullptr; }

Q_SIGNALS:
    // The answer has been recorded.
    void marked(bool right);
    void nextRequested();

protected:
    void fill() override;

private:
    struct State {
        const Item* item = nullptr;
        std::optional<Card> card;
        bool revealed = false;
        std::vector<bool> ticks;
        bool replyShown = false;
        // To a drill.
        QString answer;
        bool misunderstood = false;
    };

    void fillPrompt(std::size_t points);
    void fillSpoken(const Spoken& words);
    void fillPoints(const Spoken& words);
    void fillFollowUp(const Spoken& words);
    void fillChoices(const lessons::PlayedStep& drill);
    void fillNumberField();
    void fillDrillOutcome(const Card& card);
    void fillHelpButtons(const Card& card);
    void answerDrill(const QString& answer);
    void mark(bool right);
    void showTally();
    std::size_t ticked() const;

    Coach& m_coach;
    bool m_inRound;
    State m_state;
    Wish m_wish;
    QPointer<QLabel> m_tally;
    QPointer<QPushButton> m_record;
};

} // namespace keyglass::interview
