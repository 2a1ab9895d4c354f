#include "app/core/language.h"
#include "app/gui/interview/cheatsheet.h"
#include "app/gui/interview/round.h"
#include "app/gui/interview/theatre.h"
#include "tests/gui/interview/interviewfixture.h"

#include <QFile>

namespace keyglass::test {
namespace {

using MockInterview = InterviewTest;
using Review = InterviewTest;
using TheBigOne = InterviewTest;
using CheatSheet = InterviewTest;

TEST_F(MockInterview, RunsByKeyboardAndLinksToTheLessonOfAMiss)
{
    hit(Qt::Key_4, Qt::AltModifier);
    hit(Qt::Key_Return);
    const interview::Item& missed = *card().item;
    for (int asked = 0; asked < 13; ++asked) {
        ASSERT_TRUE(shows("place", QString("Question %1 of 13").arg(asked + 1)));
        answer(asked > 0);
    }
    EXPECT_TRUE(shows("result", "Right: 12. Missed: 1. Not answered: 0."));
    EXPECT_TRUE(shows("topic", "Keys and strings"));
    choose("report");
    tap("lesson-" + missed.lesson);
    EXPECT_EQ(course().run()->file().lesson->id, missed.lesson);
}

TEST_F(MockInterview, EndsWhenTimeIsUpButWaitsWhileHidden)
{
    choose("mock");
    choose("main");
    const auto& round = *onScreen<interview::RoundPane>();
    answer(true);
    choose("skip");
    choose("sandbox");
    letSecondsPass(round, 2000);
    choose("interview");
    letSecondsPass(round, 1141);
    EXPECT_TRUE(shows("timeLeft", "0:"));
    letSecondsPass(round, 59);
    settle();
    EXPECT_TRUE(shows("result", "Time is up. Right: 1. Missed: 0. Not answered: 12."));
    EXPECT_EQ(coach().marks().size(), 1);
}

TEST_F(Review, BringsAMissBackInTheNextSittingAndThenPutsItOff)
{
    answer(false);
    reopen();
    addPage();
    visit();
    hit(Qt::Key_5, Qt::AltModifier);
    EXPECT_TRUE(shows("due", "Due now: 1"));
    hit(Qt::Key_Return);
    EXPECT_EQ(card().item->id, "one-key-cost");
    answer(true);
    hit(Qt::Key_Return);
    EXPECT_TRUE(shows("due", "Nothing is due until"));
}

TEST_F(Review, ReportsAProgressFileThatCannotBeRead)
{
    writeFile(dataFolder() + "/progress.json", "{ broken");
    choose("review");
    EXPECT_TRUE(shows("notice", "progress"));
}

TEST_F(TheBigOne, PlaysItsThreePartsAndTimesEach)
{
    choose("talk");
    hit(Qt::Key_Return);
    QStringList views;
    while (const auto* theatre = onScreen<interview::Theatre>()) {
        views.push_back(viewName());
        EXPECT_EQ(onScreen("narration")->visibleRegion().boundingRect().size(), onScreen("narration")->size());
        letSecondsPass(*theatre, views.size() == 5 ? 600 : 0);
        hit(Qt::Key_Return);
        ASSERT_LE(views.size(), 12);
    }
    ASSERT_EQ(views.size(), 12);
    EXPECT_EQ(views.sliced(4, 4).join(' ').toStdString(), "expiry expiry eviction eviction");
    EXPECT_TRUE(shows("part1", "you took 0:"));
    EXPECT_TRUE(shows("part2", "you took 10:"));
}

TEST_F(CheatSheet, IsOnePageWithTheEnginesFiguresInEitherLanguage)
{
    choose("cheatSheet");
    interview::Acts sections;
    coach().play(coach().deck().sheet, [&](interview::Acts played) { sections = std::move(played); });
    waitForCoach();
    for (const auto& [language, figure] :
         {std::pair(Language::English, "takes 64 B"), {Language::Chinese, "占 64 B"}}) {
        setLanguage(language);
        settle();
        EXPECT_TRUE(onScreen("sheet")->accessibleDescription().contains(figure));
        QFile file(dataFolder() + "/sheet.pdf");
        ASSERT_TRUE(interview::saveCheatSheet(sections, file.fileName()).isEmpty());
        ASSERT_TRUE(file.open(QIODevice::ReadOnly));
        const QByteArray pdf = file.readAll();
        EXPECT_EQ(pdf.count("/Type /Page\n"), 1);
        // A search finds 一 only under its own code, and not under its radical's.
        EXPECT_EQ(pdf.contains("<4E00>"), language == Language::Chinese);
    }
    EXPECT_TRUE(interview::saveCheatSheet(sections, dataFolder() + "/missing/sheet.pdf").contains("missing/sheet.pdf"));
}

} // namespace
} // namespace keyglass::test
