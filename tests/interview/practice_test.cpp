#include "app/interview/practice.h"
#include "app/lessons/library.h"
#include "tests/app/support.h"

#include <QTemporaryDir>

#include <set>

namespace keyglass::interview {
namespace {

constexpr qint64 day = 86'400'000;

class Practice : public testing::Test {
protected:
    Items dueAt(qint64 now) const { return dueItems(deck, marksIn(progress), now); }

    const Deck deck = loadDeck(deckFolderIn(lessons::builtInFolder()));
    const Item& question = *deck.find("active-cycle");
    QTemporaryDir folder;
    lessons::Progress progress{folder.path()};
};

TEST_F(Practice, AMissedQuestionReturnsAtGrowingIntervalsAndThenRetires)
{
    qint64 now = 100 * day;
    recordAnswer(progress, question, false, now);
    for (const int days : {1, 3, 7, 21}) {
        EXPECT_EQ(dueAt(now), Items{&question});
        recordAnswer(progress, question, true, now);
        EXPECT_EQ(nextDue(deck, marksIn(progress), now), now + days * day);
        now += days * day;
        EXPECT_TRUE(dueAt(now - 1).empty());
    }
    recordAnswer(progress, question, true, now);
    EXPECT_TRUE(dueAt(now + 1000 * day).empty());
}

TEST_F(Practice, AQuestionThatWasNeverMissedIsNotReviewed)
{
    recordAnswer(progress, question, true, day);
    EXPECT_TRUE(dueAt(1000 * day).empty());
}

TEST_F(Practice, AnEarlyRightAnswerPutsNothingOffButAMissStartsOver)
{
    recordAnswer(progress, question, false, 0);
    recordAnswer(progress, question, true, 1);
    recordAnswer(progress, question, true, 2);
    EXPECT_EQ(nextDue(deck, marksIn(progress), 2), day + 1);
    recordAnswer(progress, question, true, 2 * day);
    recordAnswer(progress, question, false, 3 * day);
    recordAnswer(progress, question, true, 3 * day);
    EXPECT_EQ(nextDue(deck, marksIn(progress), 3 * day), 4 * day);
}

TEST_F(Practice, TwoWindowsShareTheirMarksAndTheLongestOverdueComesFirst)
{
    lessons::Progress other(folder.path());
    recordAnswer(other, deck.items.back(), false, 1);
    recordAnswer(progress, question, false, 2);
    EXPECT_EQ(dueAt(3), (Items{&deck.items.back(), &question}));
}

TEST_F(Practice, AMockInterviewAsksEveryTopicAndFourDifferentDrills)
{
    std::set<Items> interviews;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        const Items drawn = drawMock(deck, {}, seed);
        std::set<std::size_t> topics;
        std::set<const Item*> drills;
        for (const Item* item : drawn) {
            if (item->isDrill())
                drills.insert(item);
            else
                topics.insert(item->topic);
        }
        EXPECT_EQ(topics.size(), deck.topics.size());
        EXPECT_EQ(drills.size(), mockDrills);
        EXPECT_EQ(drawn.size(), topics.size() + drills.size());
        interviews.insert(drawn);
    }
    EXPECT_EQ(interviews.size(), 20);
}

TEST_F(Practice, AMockInterviewPrefersWhatIsNotYetKnown)
{
    Marks marks;
    for (const Item& item : deck.items)
        marks[item.id].right = &item != &question;
    const Items drawn = drawMock(deck, marks, 3);
    EXPECT_EQ(std::ranges::count(drawn, &question), 1);
    EXPECT_EQ(drawn.size(), deck.topics.size() + mockDrills);
}

TEST_F(Practice, TheWeakestTopicComesFirstWithTheLessonsOfItsMisses)
{
    const Marks marks{{"one-key-cost", {.right = true}},
                      {"active-cycle", {}},
                      {"why-no-timers", {}},
                      {"mass-expiry", {.right = true}},
                      {"no-longer-in-the-deck", {}}};
    const std::vector<TopicScore> scores = scoreTopics(deck, marks);
    EXPECT_EQ(scores[0].topic, question.topic);
    EXPECT_EQ(std::pair(scores[0].right, scores[0].answered), std::pair(1, 3));
    EXPECT_EQ(scores[0].lessons.join(' '), "expiry-cycle");
    EXPECT_EQ(std::pair(scores[1].right, scores[1].answered), std::pair(1, 1));
    EXPECT_EQ(scores[2].answered, 0);
}

} // namespace
} // namespace keyglass::interview
