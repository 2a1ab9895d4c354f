#include "app/interview/card.h"
#include "app/interview/check.h"
#include "app/lessons/judge.h"
#include "tests/app/support.h"
#include "tests/lessons/realreplay.h"

namespace keyglass::interview {
namespace {

class TheDeck : public testing::Test {
protected:
    const Deck deck = loadDeck(deckFolderIn(lessons::builtInFolder()));
};

TEST_F(TheDeck, HoldsNoMistakeWhateverTheSeed)
{
    EXPECT_EQ(checkDeck(deck, lessons::loadLibrary(), {.proofs = 6, .drills = 30}).mistakes.join('\n'), "");
}

TEST_F(TheDeck, CoversEveryCommonSubject)
{
    std::set<int> subjects;
    for (const Item& item : deck.items) {
        if (const auto* spoken = std::get_if<Spoken>(&item.body))
            subjects.insert(spoken->subjects.begin(), spoken->subjects.end());
    }
    const auto drills = std::ranges::count_if(deck.items, &Item::isDrill);
    EXPECT_EQ(std::ssize(subjects), commonSubjects);
    EXPECT_GE(std::ssize(deck.items) - drills, 60);
    EXPECT_GE(drills, 10);
    EXPECT_EQ(deck.talk.size(), 3);
}

TEST_F(TheDeck, DrillsVaryWithTheSeedAndEveryChoiceIsSometimesRight)
{
    for (const Item& item : deck.items) {
        if (!item.isDrill())
            continue;
        std::set<QString> questions;
        std::set<QString> answers;
        for (std::uint64_t seed = 1; seed <= 30; ++seed) {
            const Card card = playItem(item, seed);
            questions.insert(card.ask.plain());
            answers.insert(lessons::answerText(*card.drill));
            EXPECT_TRUE(lessons::judgeAnswer(*card.drill, lessons::answerText(*card.drill)).right);
        }
        SCOPED_TRACE(item.id.toStdString());
        EXPECT_GE(questions.size(), 8);
        EXPECT_GE(answers.size(), std::max<std::size_t>(std::get<Drill>(item.body).choices.size(), 2));
        EXPECT_EQ(playItem(item, 7).ask.plain(), playItem(item, 7).ask.plain());
    }
}

TEST_F(TheDeck, ADrillsScriptLeadsToTheStateThatGaveItsAnswer)
{
    for (const Item& item : deck.items) {
        if (!item.isDrill())
            continue;
        const Card card = playItem(item, 5);
        lessons::Scope replayed(card.beats.front().script.setup);
        for (const ScriptLine& line : card.beats.front().script.lines)
            replayed.run(line.arguments);
        EXPECT_EQ(replayed.sim.usedMemory(), card.drill->closed.sim.usedMemory()) << item.id.toStdString();
        EXPECT_EQ(test::describe(replayed.reply), test::describe(card.drill->closed.reply)) << item.id.toStdString();
    }
}

TEST_F(TheDeck, AgreesWithARealServerWhereChanceHasNoSay)
{
    if (!test::RealServer::isAvailable())
        GTEST_SKIP() << test::RealServer::absence;
    int claims = 0;
    const auto replayOn = [&](const QString& name, const keyglass::Setup& setup, const auto& play) {
        lessons::RealReplay replay(setup);
        play(&replay);
        EXPECT_EQ(replay.differences().join('\n'), "") << name.toStdString();
        claims += replay.tally().replies + replay.tally().probes + replay.tally().memoryReadings;
    };
    for (const Item& item : deck.items) {
        if (test::RealServer::isAvailable(*item.profile))
            replayOn(item.id, {.profile = item.profile},
                     [&](lessons::Witness* witness) { playItem(item, 1, witness); });
    }
    for (const std::vector<Section>* sections : {&deck.talk, &deck.sheet}) {
        for (const Section& section : *sections)
            replayOn(section.title.plain(), {}, [&](lessons::Witness* witness) { playSection(section, 1, witness); });
    }
    RecordProperty("claims", claims);
    EXPECT_GT(claims, 0);
}

} // namespace
} // namespace keyglass::interview
