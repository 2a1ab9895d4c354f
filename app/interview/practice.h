#pragma once

#include "app/interview/deck.h"
#include "app/lessons/progress.h"

// What a candidate has answered, and what to ask next. Times are Unix milliseconds.
namespace keyglass::interview {

using Items = std::vector<const Item*>;

// A missed item is due at once. Each right answer when it is due puts it off by the next of these, and then for good.
constexpr std::array reviewDays{1, 3, 7, 21};

constexpr int mockMinutes = 20;
constexpr std::size_t mockDrills = 4;

struct Mark {
    // Of the latest answer.
    bool right = false;
    // Right answers that counted since the last miss.
    int streak = 0;
    std::optional<qint64> due;
};

// By id. An item that was never answered has none.
using Marks = std::map<QString, Mark>;

struct TopicScore {
    std::size_t topic = 0;
    int right = 0;
    int answered = 0;
    // Those of the missed items, each once.
    QStringList lessons;
};

// Two thirds of a spoken question's key points make a right answer.
std::size_t pointsNeeded(std::size_t points);

Marks marksIn(const lessons::Progress& progress);
void recordAnswer(lessons::Progress& progress, const Item& item, bool right, qint64 now);

// The longest overdue first.
Items dueItems(const Deck& deck, const Marks& marks, qint64 now);
// When the next item that is not yet due will be.
std::optional<qint64> nextDue(const Deck& deck, const Marks& marks, qint64 now);
// One question from each topic, with drills in between. What was answered right is asked only once nothing else is
// left.
Items drawMock(const Deck& deck, const Marks& marks, std::uint64_t seed);
// Every topic: the weakest first, and those without an answer last.
std::vector<TopicScore> scoreTopics(const Deck& deck, const Marks& marks);

} // namespace keyglass::interview
