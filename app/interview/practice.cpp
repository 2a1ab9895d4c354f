#include "app/interview/practice.h"

#include "engine/base/random.h"

using namespace Qt::StringLiterals;

namespace keyglass::interview {
namespace {

constexpr QLatin1StringView sectionName("interview");
constexpr qint64 dayMilliseconds = 86'400'000;

const Mark* markOf(const Marks& marks, const Item& item)
{
    const auto found = marks.find(item.id);
    return found == marks.end() ? nullptr : &found->second;
}

Mark markAfter(const Mark* before, bool right, qint64 now)
{
    if (!right)
        return {.due = now};
    if (before == nullptr || !before->due)
        return {.right = true};
    // Answering early proves little about remembering.
    if (*before->due > now && before->right)
        return *before;
    Mark mark{.right = true, .streak = before->streak + 1};
    if (before->streak < std::ssize(reviewDays))
        mark.due = now + reviewDays[static_cast<std::size_t>(before->streak)] * dayMilliseconds;
    return mark;
}

template <typename Condition>
const Item* drawOne(const Deck& deck, const Marks& marks, Random& random, const Condition& fits)
{
    Items open;
    Items known;
    for (const Item& item : deck.items) {
        const Mark* mark = markOf(marks, item);
        if (fits(item))
            (mark != nullptr && mark->right ? known : open).push_back(&item);
    }
    const Items& pool = open.empty() ? known : open;
    return pool.empty() ? nullptr : pool[random.below(pool.size())];
}

} // namespace

std::size_t pointsNeeded(std::size_t points)
{
    return (points * 2 + 2) / 3;
}

Marks marksIn(const lessons::Progress& progress)
{
    Marks marks;
    for (const auto& [id, record] : progress.section(sectionName)) {
        const QJsonValue due = record.data["due"_L1];
        marks[id] = {record.data["right"_L1].toBool(),
                     std::clamp(record.data["streak"_L1].toInt(), 0, static_cast<int>(reviewDays.size())),
                     due.isDouble() ? std::optional(due.toInteger()) : std::nullopt};
    }
    return marks;
}

void recordAnswer(lessons::Progress& progress, const Item& item, bool right, qint64 now)
{
    progress.refresh();
    const Marks marks = marksIn(progress);
    const Mark mark = markAfter(markOf(marks, item), right, now);
    QJsonObject data{{u"right"_s, mark.right}, {u"streak"_s, mark.streak}};
    if (mark.due)
        data["due"_L1] = *mark.due;
    progress.put(sectionName, item.id, data);
}

Items dueItems(const Deck& deck, const Marks& marks, qint64 now)
{
    Items due;
    for (const Item& item : deck.items) {
        if (const Mark* mark = markOf(marks, item); mark != nullptr && mark->due && *mark->due <= now)
            due.push_back(&item);
    }
    std::ranges::sort(due, {}, [&](const Item* item) { return std::pair(*markOf(marks, *item)->due, item); });
    return due;
}

std::optional<qint64> nextDue(const Deck& deck, const Marks& marks, qint64 now)
{
    std::optional<qint64> next;
    for (const Item& item : deck.items) {
        if (const Mark* mark = markOf(marks, item); mark != nullptr && mark->due > now && (!next || mark->due < next))
            next = mark->due;
    }
    return next;
}

Items drawMock(const Deck& deck, const Marks& marks, std::uint64_t seed)
{
    Random random(seed);
    Items drawn;
    std::size_t drills = 0;
    const auto isNewDrill = [&](const Item& item) { return item.isDrill() && std::ranges::count(drawn, &item) == 0; };
    for (std::size_t topic = 0; topic < deck.topics.size(); ++topic) {
        drawn.push_back(
            drawOne(deck, marks, random, [&](const Item& item) { return item.topic == topic && !item.isDrill(); }));
        for (; drills < (topic + 1) * mockDrills / deck.topics.size(); ++drills)
            drawn.push_back(drawOne(deck, marks, random, isNewDrill));
    }
    std::erase(drawn, nullptr);
    return drawn;
}

std::vector<TopicScore> scoreTopics(const Deck& deck, const Marks& marks)
{
    std::vector<TopicScore> scores(deck.topics.size());
    for (const Item& item : deck.items) {
        TopicScore& score = scores[item.topic];
        score.topic = item.topic;
        const Mark* mark = markOf(marks, item);
        if (mark == nullptr)
            continue;
        ++score.answered;
        if (mark->right)
            ++score.right;
        else if (!score.lessons.contains(item.lesson))
            score.lessons.push_back(item.lesson);
    }
    std::ranges::sort(scores, {}, [](const TopicScore& score) {
        const double share = score.right / std::max(static_cast<double>(score.answered), 1.0);
        return std::tuple(score.answered == 0, share, score.topic);
    });
    return scores;
}

} // namespace keyglass::interview
