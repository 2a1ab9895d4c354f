#include "app/core/language.h"
#include "app/core/textfile.h"
#include "app/gui/planner/plannerpage.h"
#include "app/gui/widgets/look.h"
#include "app/gui/widgets/sceneview.h"
#include "app/planner/form.h"
#include "app/planner/fragment.h"
#include "tests/gui/support/windowfixture.h"
#include "tests/planner/planning.h"
#include "tests/race/pagechecks.h"

#include <QAbstractScrollArea>
#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QScrollBar>

namespace keyglass::test {
namespace {

class PlannerPageTest : public WindowTest {
protected:
    PlannerPageTest() { openPlanner(dataFolder()); }

    void openPlanner(const QString& folder) const
    {
        window().resize(1276, 684);
        planner::addPlannerPage(window(), {}, folder);
        settle();
        click("planner");
        awaitAnswer();
    }

    planner::PlannerPage& planner() const { return *window().findChild<planner::PlannerPage*>(); }
    SceneView& view() const { return *planner().findChild<SceneView*>(); }
    QString shown(const QString& id) const { return shapeWithId(view().scene(), id)->text; }

    void awaitAnswer() const
    {
        settle();
        while (planner().isBusy())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        settle();
    }

    void tabTo(const QString& name) const
    {
        for (int presses = 0; presses < 40 && QApplication::focusWidget()->objectName() != name; ++presses)
            press(Qt::Key_Tab);
        ASSERT_EQ(QApplication::focusWidget()->objectName(), name);
    }

    void fill(const QString& name, const QString& text) const
    {
        tabTo(name);
        press(Qt::Key_A, Qt::ControlModifier);
        type(text);
        awaitAnswer();
    }

    void expectNothingCut() const
    {
        EXPECT_EQ(findFlaw(view().scene(), view().logicalSize()), "");
        EXPECT_EQ(window().size(), QSize(1276, 684));
        for (const QLabel* label : planner().findChildren<QLabel*>())
            EXPECT_TRUE(label->wordWrap() || label->sizeHint().width() <= label->width())
                << label->text().toStdString();
        for (const auto* area : planner().findChildren<QAbstractScrollArea*>())
            EXPECT_FALSE(area->verticalScrollBar()->isVisible()) << area->objectName().toStdString();
    }
};

TEST_F(PlannerPageTest, ItOpensWithAnAnswerAndFollowsTheTyping)
{
    EXPECT_EQ(QApplication::focusWidget()->objectName(), "ram");
    EXPECT_TRUE(textOf("sentence").startsWith("It fits"));
    EXPECT_EQ(shapeWithId(view().scene(), "described.excess"), nullptr);
    type("8 gb");
    awaitAnswer();
    EXPECT_EQ(textOf("ram.meaning"), "8,589,934,592 bytes");
    EXPECT_TRUE(textOf("sentence").startsWith("It does not fit"));
    EXPECT_NE(shapeWithId(view().scene(), "described.excess"), nullptr);
}

TEST_F(PlannerPageTest, CopyGivesWhatTheCommandLineDoes)
{
    fill("ttl", "100%");
    tabTo("copy");
    press(Qt::Key_Return);
    EXPECT_EQ(QApplication::clipboard()->text(), runPlan("--ttl 100% --fragment").text);
}

TEST_F(PlannerPageTest, AMistakeIsExplainedAndNothingStaleCanBeCopied)
{
    QApplication::clipboard()->clear();
    fill("keys", "1,5m");
    EXPECT_EQ(textOf("sentence"), "Check “Keys”");
    EXPECT_TRUE(textOf("detail").contains("ambiguous"));
    click("copy");
    EXPECT_EQ(QApplication::clipboard()->text(), "");
    click("language");
    awaitAnswer();
    EXPECT_FALSE(textOf("detail").contains("ambiguous"));
    fill("keys", "1.5m");
    click("copy");
    EXPECT_TRUE(QApplication::clipboard()->text().contains("\nmaxmemory "));
}

TEST_F(PlannerPageTest, GroupsAreAddedEditedAndRemoved)
{
    const QString alone = shown("figure.0");
    click("addGroup");
    press(Qt::Key_End);
    fill("elements", "500");
    EXPECT_TRUE(shown("key").contains("zset key (skiplist)"));
    EXPECT_NE(shown("figure.0"), alone);

    tabTo("groups");
    press(Qt::Key_Up);
    EXPECT_TRUE(shown("key").contains("string key (raw)"));
    press(Qt::Key_Down);
    EXPECT_EQ(textOf("elements.meaning"), "500 in each key");
    click("removeGroup");
    awaitAnswer();
    EXPECT_EQ(shown("figure.0"), alone);
}

TEST_F(PlannerPageTest, NothingIsCutInEitherLanguageOrTheme)
{
    const auto checkBoth = [this] {
        for (int turn = 0; turn < 2; ++turn) {
            expectNothingCut();
            click("language");
            click("theme");
            awaitAnswer();
        }
    };
    checkBoth();
    fill("ram", "512mb");
    fill("churn", "60%");
    fill("keys", "4b");
    fill("ttl", "30%");
    checkBoth();
    click("addGroup");
    fill("keys", "3");
    fill("elements", "500M");
    fill("save-time", "off");
    checkBoth();
}

TEST_F(PlannerPageTest, InputsOutlastTheWindowEvenIfJustTyped)
{
    click("addGroup");
    fill("keys", "7k");
    const QString used = shown("figure.0");
    tabTo("ram");
    type("8 gb");
    reopen();
    openPlanner(dataFolder());
    EXPECT_EQ(textOf("ram.meaning"), "8,589,934,592 bytes");
    EXPECT_EQ(shown("figure.0"), used);

    reopen();
    openPlanner({});
    EXPECT_EQ(textOf("ram.meaning"), "34,359,738,368 bytes");
}

TEST_F(PlannerPageTest, AFullDiskIsToldAndLeavesTheSavedInputsWhole)
{
    fill("ram", "8gb");
    const QByteArray saved = readFile(dataFolder() + "/planner.json").bytes;
    {
        const FullDisk full;
        fill("ram", "16gb");
    }
    EXPECT_TRUE(textOf("warning").startsWith("Cannot save"));
    EXPECT_EQ(readFile(dataFolder() + "/planner.json").bytes, saved);
}

TEST_F(PlannerPageTest, DamagedSavedInputsGiveTheExample)
{
    for (const char* content : {R"({"machine": {"ram)", R"({"machine": 3, "groups": [7], "later": 1})"}) {
        reopen();
        writeFile(dataFolder() + "/planner.json", content);
        openPlanner(dataFolder());
        EXPECT_TRUE(textOf("sentence").startsWith("It fits"));
    }
}

TEST_F(PlannerPageTest, EachServerReachesThePlan)
{
    for (const Profile& profile : profiles()) {
        click("copy");
        const planner::Plan plan = planner::makePlan({.profile = &profile}, planner::readForm({}, profile).workload);
        EXPECT_EQ(QApplication::clipboard()->text(), planner::fragmentOf(plan));
        tabTo("server");
        press(Qt::Key_Down);
        awaitAnswer();
    }
}

TEST_F(PlannerPageTest, TabVisitsEveryControlInOrderAndThePictureIsDescribed)
{
    click("addGroup");
    for (const Language language : {Language::Chinese, Language::English}) {
        setLanguage(language);
        awaitAnswer();
        tabTo("ram");
        EXPECT_EQ(tabThrough(planner()).join(' '),
                  "ram reserve writes hot save-time churn policy server groups addGroup removeGroup type keys elements "
                  "field-size key-size value-size ttl picture copy fragment");
        EXPECT_FALSE(view().accessibleName().isEmpty());
        EXPECT_TRUE(view().accessibleDescription().contains(shown("figure.2")));
    }
}

TEST_F(PlannerPageTest, ItReopensOnItsServer)
{
    tabTo("server");
    press(Qt::Key_End);
    reopen();
    openPlanner(dataFolder());
    EXPECT_EQ(planner().findChild<QWidget*>("server")->property("currentText"), "Valkey 9.1");
}

TEST_F(PlannerPageTest, APolicySavedWithoutItsServerReopensOnOneThatHasIt)
{
    reopen();
    writeFile(dataFolder() + "/planner.json", R"({"version": 1, "machine": {"policy": "allkeys-lrm"}})");
    openPlanner(dataFolder());
    click("copy");
    EXPECT_TRUE(QApplication::clipboard()->text().contains("\nmaxmemory-policy allkeys-lrm\n"));
}

TEST_F(PlannerPageTest, TheVerdictGrowsWithThePicture)
{
    const QLabel& verdict = *planner().findChild<QLabel*>("sentence");
    const int small = verdict.font().pixelSize();
    window().resize(1920, 1080);
    settle();
    EXPECT_GT(verdict.font().pixelSize(), small * 5 / 4);
}

} // namespace
} // namespace keyglass::test
