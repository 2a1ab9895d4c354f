#include "tests/gui/present/presentfixture.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

namespace keyglass::test {
namespace {

class Comparing : public PresentTest {
protected:
    void choose(int index) const
    {
        auto* choice = window().showPage("compare")->findChild<QComboBox*>("comparison");
        choice->setCurrentIndex(index);
        Q_EMIT choice->activated(index);
        key(Qt::Key_F5);
    }

    void setRightOptions(const char* options) const
    {
        auto* edit = window().findChild<QLineEdit*>("rightOptions");
        edit->setText(options);
        Q_EMIT edit->editingFinished();
        wait();
    }

    const Simulation& left() const { return onStage(0).shownState(); }
    const Simulation& right() const { return onStage(1).shownState(); }
};

TEST_F(Comparing, LfuHasMoreHitsAfterTheScan)
{
    choose(0);
    key(Qt::Key_PageDown, {}, 7);
    EXPECT_EQ(left().stats.hits + left().stats.misses, 3000U);
    EXPECT_GT(right().stats.hits, left().stats.hits + 500);
    EXPECT_TRUE(shown("summary").contains("the reply, hit ratio"));
}

TEST_F(Comparing, AFasterCronLeavesFewerDeadKeys)
{
    choose(1);
    key(Qt::Key_PageDown, {}, 5);
    EXPECT_GT(right().stats.expiredKeys, 3 * left().stats.expiredKeys);
}

TEST_F(Comparing, OnlyTheLazySideStillHoldsTheHashAfterDel)
{
    choose(2);
    key(Qt::Key_PageDown, {}, 3);
    EXPECT_LT(left().usedMemory(), 1000U);
    EXPECT_GT(right().usedMemory(), 10'000'000U);
    key(Qt::Key_PageDown);
    EXPECT_EQ(right().usedMemory(), left().usedMemory());
}

TEST_F(Comparing, TypedCommandsRunAgainUnderNewOptionsAndBadOnesChangeNothing)
{
    choose(4);
    say("HSET h a 1 b 2");
    say("OBJECT ENCODING h");
    EXPECT_FALSE(shown("summary").contains("reply,"));
    setRightOptions("hash-max-listpack-entries 1");
    EXPECT_EQ(presenter.talk()->exchange(0).reply, "\"listpack\"");
    EXPECT_EQ(presenter.talk()->exchange(1).reply, "\"hashtable\"");
    setRightOptions("hz many");
    EXPECT_TRUE(textOf("optionError").contains("hz cannot be"));
    EXPECT_EQ(presenter.talk()->exchange(1).reply, "\"hashtable\"");
}

TEST_F(Comparing, AReplyKeepsItsTypeWhenItsOutlineComesAndGoes)
{
    choose(1);
    const auto* reply = window().findChild<QLabel*>("sideReply");
    say("PING");
    const QFont before = reply->font();
    for (const char* line : {"CONFIG GET hz", "PING"}) {
        say(line);
        EXPECT_EQ(reply->font().families(), before.families());
        EXPECT_EQ(reply->font().pixelSize(), before.pixelSize());
    }
}

TEST_F(Comparing, TheChooserReplaysTheSandboxOnEachProfile)
{
    run("SET a 1");
    const auto* chooser = window().findChild<QToolButton*>("profile");
    for (qsizetype index = 0; const Profile& profile : profiles()) {
        chooser->menu()->actions().at(index++)->trigger();
        settle();
        EXPECT_EQ(&player().present().profile(), &profile);
        EXPECT_EQ(player().present().keyCount(), 1U);
        EXPECT_TRUE(chooser->text().startsWith(QString::fromUtf8(profile.title)));
    }
}

TEST_F(Comparing, OptionsSurviveAServerThatLacksThemAndANewSandboxKeepsTheServer)
{
    Script script{{.profile = findProfile("redis-8.8")}};
    script.setup.config.policy = {"allkeys-lrm", false, EvictionRule::Lrm};
    player().open(Player::Opening::ShowEnd, [script] { return script; });
    settle();
    const QList<QAction*> servers = window().findChild<QToolButton*>("profile")->menu()->actions();
    for (const auto& [server, policy] : {std::pair(2, "allkeys-lru"), std::pair(1, "allkeys-lrm")}) {
        servers.at(server)->trigger();
        settle();
        EXPECT_EQ(player().present().config.policy.name, policy);
    }
    press(Qt::Key_N, Qt::ControlModifier);
    EXPECT_EQ(player().present().profile().name, "redis-8.8");
}

TEST_F(Comparing, TheChooserLeavesARacesEndStateAlone)
{
    Simulation state;
    execute(state, {"DEBUG", "POPULATE", "10"});
    player().sandbox().adopt(std::make_shared<const Simulation>(state), "From a race.");
    settle();
    window().findChild<QToolButton*>("profile")->menu()->actions().last()->trigger();
    settle();
    EXPECT_EQ(player().present().keyCount(), 10U);
    EXPECT_TRUE(transcript().contains("cannot be run again"));
}

} // namespace
} // namespace keyglass::test
