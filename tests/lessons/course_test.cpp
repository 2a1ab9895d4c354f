#include "tests/lessons/realreplay.h"
#include "tests/lessons/samples.h"

#include <QTextStream>

namespace keyglass::lessons {
namespace {

TEST(Course, HoldsNoMistakeInEitherLanguage)
{
    const Library course = loadLibrary();
    ASSERT_EQ(course.error, "");
    std::set<std::pair<Chapter, int>> places;
    for (const LessonFile& file : course.files) {
        const auto mistake = file.lesson ? checkLesson(*file.lesson) : file.mistakes.front();
        ASSERT_FALSE(mistake) << mistake->in(file.path).toStdString();
        const Lesson& lesson = *file.lesson;
        EXPECT_TRUE(lesson.languages.size() == 2 && lesson.minutes > 0 && !lesson.summary.empty() &&
                    lesson.chapter != Chapter::Other && places.emplace(lesson.chapter, lesson.order).second)
            << lesson.id.toStdString() << " needs both languages, minutes, a summary and a place of its own";
    }
}

TEST(Course, CoversEveryClaimOfTheCommonAccount)
{
    QStringList missing;
    for (int claim = 1; claim <= folkloreClaims; ++claim)
        missing.push_back(QString::number(claim));
    const Library course = loadLibrary();
    for (const LessonFile& file : course.files) {
        ASSERT_TRUE(file.lesson);
        for (const LessonStep& step : file.lesson->steps)
            std::ranges::for_each(step.myth.claims, [&](int claim) { missing.removeAll(QString::number(claim)); });
    }
    EXPECT_EQ(missing.join(' '), "");
}

TEST(Course, ALessonThatNamesNoProfileRunsOnRedis72)
{
    const QByteArray lesson = lessonWith("- {run: SET k hello, check: $(MEMORY USAGE k) == 64, en: a}");
    EXPECT_EQ(mistakeIn(lesson), "");
    EXPECT_TRUE(mentions(mistakeIn("profile: redis-8.8\n" + lesson), "32 == 64"));
}

class OnARealServer : public testing::Test {
protected:
    void SetUp() override
    {
        if (!test::RealServer::isAvailable())
            GTEST_SKIP() << test::RealServer::absence;
    }
};

class OnItsOwnServer : public testing::TestWithParam<std::string> {};

TEST_P(OnItsOwnServer, TheCoursesDeterministicClaimsHold)
{
    if (!test::RealServer::isAvailable(*findProfile(GetParam())))
        GTEST_SKIP() << test::RealServer::absence;
    int claims = 0;
    for (const LessonFile& file : loadLibrary().files) {
        if (!file.lesson || file.lesson->setup.profile->name != GetParam())
            continue;
        RealReplay replay(file.lesson->setup);
        EXPECT_FALSE(checkLesson(*file.lesson, {}, &replay));
        EXPECT_EQ(replay.differences().join('\n'), "") << file.path.toStdString();
        const RealReplay::Tally& tally = replay.tally();
        claims += tally.replies + tally.probes + tally.memoryReadings;
        QTextStream(stdout) << file.lesson->id << ": compared " << tally.replies << " replies, " << tally.probes
                            << " probes and " << tally.memoryReadings << " readings of used_memory; left out "
                            << tally.leftOut << '\n';
    }
    QTextStream(stdout) << claims << " claims compared\n";
    RecordProperty("claims", claims);
    EXPECT_GT(claims, 0);
}

INSTANTIATE_TEST_SUITE_P(Profiles, OnItsOwnServer, testing::Values("redis-7.2", "redis-8.8", "valkey-9.1"));

TEST_F(OnARealServer, AWrongClaimIsNoticed)
{
    RealReplay replay;
    Scope scope({}, &replay);
    scope.run({"SET", "k", "hello"});
    replay.onProbe({"MEMORY", "USAGE", "k"}, Reply::integer(56));
    EXPECT_TRUE(mentions(replay.differences().join('\n'), "the lesson has 56, the server 64"));
}

TEST_F(OnARealServer, WhatDependsOnTimingIsLeftOutUntilTheNextReset)
{
    RealReplay replay;
    Scope scope({}, &replay);
    for (const char* line : {"SET a 1 PX 100", "GET a", "SIM RESET", "SIM FILL 100 TTL 1h", "SIM TICK 3", "DBSIZE"})
        scope.run(spelledCommand(line));
    evaluate(parseExpression("used_memory", 1), scope);
    EXPECT_EQ(replay.differences().join('\n'), "");
    EXPECT_EQ(replay.tally().leftOut, 2);
    EXPECT_EQ(replay.tally().replies + replay.tally().memoryReadings, 2);
}

} // namespace
} // namespace keyglass::lessons
