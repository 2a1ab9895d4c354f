#include "app/lessons/judge.h"
#include "tests/lessons/samples.h"

namespace keyglass::lessons {
namespace {

LessonStep stepFrom(const QByteArray& yaml)
{
    return readStep(parseYaml(yaml), {Language::English});
}

PlayedStep played(const QByteArray& yaml)
{
    return playStep(stepFrom(yaml), Scope());
}

TEST(Judge, TakesKeywordsInAnyCaseButNotKeysOrValues)
{
    const auto same = [](const char* typed, const char* wanted) {
        return isSameCommand(spelledCommand(typed), spelledCommand(wanted));
    };
    EXPECT_TRUE(same("set  k \"v\" ex 10", "SET k v EX 10"));
    EXPECT_TRUE(same("memory usage k", "MEMORY USAGE k"));
    EXPECT_TRUE(same("config set maxmemory 2KB", "CONFIG SET maxmemory 2kb"));
    EXPECT_FALSE(same("SET K v", "SET k v"));
    EXPECT_FALSE(same("SET KEY VALUE", "SET key value"));
    EXPECT_FALSE(same("SET k v", "SET k v EX 10"));
}

TEST(Judge, ReadsNumbersAsPeopleTypeThem)
{
    const PlayedStep step = played("{en: a, number: 1024, slips: {answer: 1000, en: Binary.}}");
    for (const char* answer : {"1024", " 1,024 ", "1024 bytes", "1024B", "１０２４", "1024 字节"})
        EXPECT_TRUE(judgeAnswer(step, answer).right) << answer;
    for (const char* answer : {"", "many", "1024 kb", "10,24"})
        EXPECT_FALSE(judgeAnswer(step, answer).understood) << answer;
    EXPECT_FALSE(judgeAnswer(step, "1025").right);
    EXPECT_EQ(judgeAnswer(step, "1000").why.plain(), "Binary.");
}

TEST(Judge, TakesTheUnitThatTheQuestionAsksInAndNoOther)
{
    const PlayedStep step = played("{en: For how many milliseconds may a tick's cycle run, number: 25}");
    EXPECT_TRUE(judgeAnswer(step, "25 ms").right);
    EXPECT_FALSE(judgeAnswer(step, "25 s").understood);
}

TEST(Judge, AllowsTheStatedTolerance)
{
    const PlayedStep step = played("{en: a, number: 200, within: 10%}");
    EXPECT_TRUE(judgeAnswer(step, "180").right);
    EXPECT_FALSE(judgeAnswer(step, "221").right);
}

TEST(Judge, ExplainsEachWrongChoice)
{
    const PlayedStep step =
        played("{en: a, choices: [{en: b, why: {en: Not b.}}, {en: c, right: true}, {en: d, why: {en: Not d.}}]}");
    EXPECT_EQ(judgeAnswer(step, "3").why.plain(), "Not d.");
    EXPECT_TRUE(judgeAnswer(step, "2").right);
    EXPECT_FALSE(judgeAnswer(step, "4").understood);
}

TEST(Judge, AsksFromBeforeTheCommandAndAnswersFromAfterIt)
{
    const PlayedStep step =
        played("en: It is {used_memory}.\npredict: SET k hello\nstop: before allocated 2\nnumber: used_memory");
    EXPECT_EQ(step.opening.text.plain(), "It is 0.");
    EXPECT_EQ(answerText(step), "96");
    EXPECT_EQ(step.holdAt, 2U);
}

class HotKeysGoal : public testing::Test {
protected:
    Standing after(std::initializer_list<const char*> lines) const
    {
        Scope scope = opened;
        for (const char* line : lines)
            scope.run(spelledCommand(line));
        return judgeGoal(step, opened, scope.sim, {});
    }

    const LessonStep step = stepFrom(R"(
        run: ['SIM FILL 10 PREFIX hot:', CONFIG SET maxmemory 10kb maxmemory-policy allkeys-lru, SIM ADVANCE 5s]
        en: Keep the hot keys alive.
        trial: SIM TRAFFIC 2000 SCAN RATE 100
        goal: {check: 'count("hot:*") == 10', en: '{count("hot:*")} left, of {$(STRLEN hot:0) / $(EXISTS hot:0)}'}
        rules: {check: maxmemory == 10kb, en: Keep the limit.}
        hint: {en: Only scanned keys may go.}
        solution: CONFIG SET maxmemory-policy noeviction
        then: {en: 'You chose {maxmemory_policy}.'})");
    const Scope opened = playStep(step, Scope()).opened;
};

TEST_F(HotKeysGoal, IsMetByAnyValidSolutionEvenAfterATypo)
{
    const Standing standing = after({"CONFGI SET x", "CONFIG SET maxmemory-policy volatile-ttl"});
    ASSERT_TRUE(standing.met);
    EXPECT_EQ(standing.closing->plain(), "You chose volatile-ttl.");
}

TEST_F(HotKeysGoal, IsJudgedAfterItsTrial)
{
    const Standing standing = after({});
    EXPECT_FALSE(standing.met);
    EXPECT_EQ(standing.parts.at(0).text.plain(), "0 left, of ?");
}

TEST(Goal, ShowsThePartsThatHoldEvenIfItsTrialFails)
{
    const LessonStep step = stepFrom(R"(
        run: [SET n text, SET kept 1]
        en: Make n a counter.
        trial: INCR n
        goal: {check: 'count("kept") == 1', en: Keep the other key.}
        hint: {en: Store a number.}
        solution: SET n 0
        then: {en: Done.})");
    const Scope opened = playStep(step, Scope()).opened;
    const Standing standing = judgeGoal(step, opened, opened.sim, {});
    EXPECT_FALSE(standing.met);
    EXPECT_TRUE(standing.trialFailed);
    EXPECT_TRUE(standing.parts.at(0).met);
}

TEST_F(HotKeysGoal, IsNotMetByBreakingARule)
{
    const Standing standing = after({"CONFIG SET maxmemory 0"});
    EXPECT_FALSE(standing.met);
    EXPECT_TRUE(standing.parts.at(0).met);
    EXPECT_EQ(standing.brokenRules.at(0).plain(), "Keep the limit.");
}

} // namespace
} // namespace keyglass::lessons
