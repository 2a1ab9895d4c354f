#include "app/core/language.h"
#include "app/gui/widgets/look.h"
#include "tests/gui/interview/interviewfixture.h"

#include <QListWidget>
#include <QScrollArea>
#include <QScrollBar>

namespace keyglass::test {
namespace {

using Questions = InterviewTest;
using Drills = InterviewTest;

TEST_F(Questions, HideTheirAnswerUntilAskedAndCountTheTickedPoints)
{
    EXPECT_TRUE(shows("ask", "SET k hello"));
    EXPECT_EQ(onScreen("modelAnswer"), nullptr);
    hit(Qt::Key_Return);
    EXPECT_TRUE(shows("modelAnswer", "64 bytes for 6 bytes"));
    hit(Qt::Key_1);
    EXPECT_TRUE(shows("main", "Add to my review"));
    choose("point3");
    EXPECT_TRUE(shows("tally", "2 of 3"));
    EXPECT_EQ(onScreen("reply"), nullptr);
    hit(Qt::Key_F);
    EXPECT_TRUE(shows("reply", "1 GiB more"));
    hit(Qt::Key_Return);
    EXPECT_TRUE(coach().marks().at("one-key-cost").right);
    EXPECT_TRUE(shows("ask", "redisObject"));
    EXPECT_TRUE(shows("known", "You know 1 of"));
}

TEST_F(Questions, AreFoundByTheListAndBySearch)
{
    hit(Qt::Key_Escape);
    hit(Qt::Key_Down);
    EXPECT_EQ(card().item->id, "robj-fields");
    search("skip balanced");
    EXPECT_EQ(card().item->id, "why-skiplist");
    search("<b>zebra");
    EXPECT_TRUE(shows("known", "Nothing matches"));
}

TEST_F(Questions, ShowTheirProofOnASandboxOfTheirOwn)
{
    choose("sandbox");
    run("SET mine 1");
    choose("interview");
    search("encodings string each");
    hit(Qt::Key_Return);
    hit(Qt::Key_2);
    hit(Qt::Key_S);
    EXPECT_TRUE(shows("narration", "44 bytes share one block of 64"));
    EXPECT_EQ(viewName(), "object");
    hit(Qt::Key_Return);
    EXPECT_EQ(player().present().keyCount(), 2);
    click("commandEdit");
    run("FLUSHALL");
    EXPECT_EQ(player().present().keyCount(), 0);
    choose("back");
    EXPECT_EQ(player().present().keyCount(), 1);
    hit(Qt::Key_Escape);
    hit(Qt::Key_3);
    EXPECT_TRUE(shows("tally", "2 of 3"));
    choose("sandbox");
    EXPECT_EQ(player().present().keyCount(), 1);
    EXPECT_FALSE(transcript().contains("short"));
}

TEST_F(Questions, OutsideTheModelSaySoAndOfferNoProof)
{
    search("who replica");
    hit(Qt::Key_Return);
    EXPECT_TRUE(shows("outside", "Replication is not simulated"));
    EXPECT_EQ(onScreen("showMe"), nullptr);
}

TEST_F(Questions, LeadToTheirLesson)
{
    hit(Qt::Key_Return);
    hit(Qt::Key_L);
    wait();
    EXPECT_TRUE(course().isVisible());
    EXPECT_EQ(course().run()->file().lesson->id, "one-key");
}

TEST_F(Questions, KeepTheirTicksThroughAChangeOfLanguageAndTheme)
{
    hit(Qt::Key_Return);
    hit(Qt::Key_1);
    choose("language");
    choose("theme");
    hit(Qt::Key_2);
    EXPECT_TRUE(shows("modelAnswer", "实际却占 64 字节"));
    EXPECT_TRUE(shows("tally", "2 / 3"));
}

TEST_F(Questions, AllFitTheSmallestWindowWithoutScrollingInBothLanguages)
{
    const auto questions = std::ranges::count(coach().deck().items, false, &interview::Item::isDrill);
    for (const Language language : {Language::English, Language::Chinese}) {
        setLanguage(language);
        for (int asked = 0; asked < questions; ++asked) {
            hit(Qt::Key_Return);
            const auto* scroll = onScreen<interview::CardPane>()->findChild<QScrollArea*>();
            EXPECT_EQ(scroll->verticalScrollBar()->maximum(), 0) << card().ask.plain().toStdString();
            hit(Qt::Key_Return);
        }
    }
    EXPECT_EQ(window().size(), QSize(1280, 720));
    EXPECT_EQ(std::ssize(coach().marks()), questions);
}

TEST_F(Drills, AskAgainForANumberAndThenExplain)
{
    choose("drills");
    search("bytes key");
    type("many");
    hit(Qt::Key_Return);
    EXPECT_TRUE(shows("verdict", "Answer with a number"));
    EXPECT_TRUE(coach().marks().empty());
    hit(Qt::Key_A, Qt::ControlModifier);
    type("1 byte");
    hit(Qt::Key_Return);
    const QString bytes = lessons::answerText(*card().drill);
    EXPECT_TRUE(shows("verdict", "The answer is " + bytes));
    EXPECT_TRUE(shows("explanation", "The entry takes 24"));
    EXPECT_EQ(onScreen("review")->accessibleName().toStdString(), "Review (1 due)");
    hit(Qt::Key_S);
    EXPECT_EQ(player().present().usedMemory(), bytes.toUInt() + 32);
}

TEST_F(Drills, TakeOneChoiceAndThenDrawAnother)
{
    hit(Qt::Key_3, Qt::AltModifier);
    const int right = lessons::answerText(*card().drill).toInt();
    choose("choice" + QString::number(right));
    hit(right == 1 ? Qt::Key_2 : Qt::Key_1);
    EXPECT_TRUE(shows("verdict", "Right"));
    hit(Qt::Key_Return);
    EXPECT_EQ(onScreen("verdict"), nullptr);
    EXPECT_EQ(card().item->id, "drill-string-encoding");
}

} // namespace
} // namespace keyglass::test
