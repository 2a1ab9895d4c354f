#include "app/core/textfile.h"
#include "app/gui/sandbox/workbench.h"
#include "app/gui/widgets/filemenu.h"
#include "tests/engine/support/statechecks.h"
#include "tests/gui/support/windowfixture.h"

#include <QMenu>

namespace keyglass::test {
namespace {

class ServerSwitch : public WindowTest {
protected:
    void choose(int server) const
    {
        window().findChild<QWidget*>("profile")->findChild<QMenu*>()->actions().at(server)->trigger();
        settle();
    }

    void letTheClockRun(Milliseconds duration) const
    {
        player().sandbox().letTimePass(duration, true);
        settle();
    }

    void open(const QByteArray& script) const
    {
        writeFile(dataFolder() + "/script.redis", script);
        window().fileMenu().open(dataFolder() + "/script.redis");
        settle();
    }
};

TEST_F(ServerSwitch, TheClocksTimePassesAgainWithoutBecomingACommand)
{
    run("SET a 1 EX 100");
    letTheClockRun(2500);
    run("SIM ADVANCE 1s");
    run("TTL a");
    letTheClockRun(700);
    const std::uint64_t state = fingerprint(player().present());
    const QString before = transcript();
    choose(1);
    EXPECT_EQ(player().present().profile().name, "redis-8.8");
    EXPECT_EQ(transcript(), before);
    EXPECT_EQ(player().recording().input.arguments, (Arguments{"TTL", "a"}));
    EXPECT_TRUE(player().isAtEnd());
    choose(0);
    EXPECT_EQ(fingerprint(player().present()), state);
}

TEST_F(ServerSwitch, AValueThatTheServerLacksIsNotedAndComesBack)
{
    open("# keyglass-script: 1\n# profile: redis-8.8\n# config: maxmemory-policy allkeys-lrm\n\nSET a 1\n");
    choose(0);
    EXPECT_EQ(transcript().count("Redis 7.2 does not take maxmemory-policy allkeys-lrm, so here it is allkeys-lru."),
              1);
    choose(1);
    EXPECT_FALSE(transcript().contains("does not take"));
    EXPECT_EQ(player().present().config.policy.name, "allkeys-lrm");
}

TEST_F(ServerSwitch, ATypedPolicyThatTheServerLacksIsRefusedAndExplained)
{
    choose(1);
    run("SET a 1");
    run("CONFIG SET maxmemory-policy volatile-lrm");
    choose(2);
    EXPECT_TRUE(transcript().contains("Only Redis 8.8 (the profile redis-8.8) has volatile-lrm."));
    EXPECT_TRUE(transcript().contains("so here it is noeviction."));
    EXPECT_EQ(textOf("sentence"), "CONFIG SET is refused, so maxmemory-policy is still noeviction.");
    EXPECT_FALSE(textOf("reason").contains("LFU"));
}

TEST_F(ServerSwitch, CommentsStayAboveTheirCommands)
{
    open("SET a 1\n# The second.\nSET b 2\n# The end.\n");
    choose(2);
    window().fileMenu().saveAs(dataFolder() + "/saved.redis");
    settle();
    EXPECT_TRUE(readFile(dataFolder() + "/saved.redis").bytes.endsWith("# The second.\nSET b 2\n\n# The end.\n"));
}

TEST_F(ServerSwitch, ALongReplayShowsItsProgressAndNoStateThatWouldReadAsALossOfKeys)
{
    run("SIM FILL 200000");
    run("SIM TRAFFIC 3000000 UNIFORM KEYS 200000");
    int glimpses = 0;
    QObject::connect(&player().sandbox(), &Sandbox::progressed, &window(), [&](const Sandbox::Progress& progress) {
        ++glimpses;
        EXPECT_EQ(progress.sim, nullptr);
        player().sandbox().cancel();
    });
    choose(1);
    EXPECT_GT(glimpses, 0);
}

class SwitchAfterAFlood : public testing::Test {
protected:
    static constexpr std::size_t flood = 1000;

    SwitchAfterAFlood()
    {
        workbench.submit(parseScript("SET typed 1").lines, {}, watch);
        for (std::size_t index = 0; index < flood; ++index) {
            workbench.timeline().runInBurst(1, {"SET", std::to_string(index), "v"});
            workbench.timeline().letTimePassInBurst(1);
        }
        workbench.timeline().endBurst();
        progress.clear();
    }

    const Simulation& present() { return workbench.timeline().present(); }

    Workbench workbench{{}, {}};
    std::vector<double> progress;
    ProgressHandler watch = [this](double done, const Simulation& /*sim*/) { progress.push_back(done); };
};

TEST_F(SwitchAfterAFlood, ItStaysOneInputAndReportsProgressThroughout)
{
    const Conversation conversation = workbench.switchServer(profiles().back(), watch).conversation;
    EXPECT_EQ(workbench.timeline().size(), 2U);
    EXPECT_EQ(present().keyCount(), flood + 1);
    EXPECT_EQ(present().elapsed(), 1000);
    EXPECT_EQ(conversation.omitted, 0U);
    ASSERT_EQ(conversation.exchanges.size(), 2U);
    EXPECT_EQ(conversation.exchanges[0].command, "SET typed 1");
    EXPECT_EQ(conversation.exchanges[1].command, "… a flood of 1,000 from clients");
    ASSERT_GT(progress.size(), flood);
    EXPECT_NEAR(progress[progress.size() / 2], 0.5, 0.01);
}

TEST_F(SwitchAfterAFlood, CancellingChangesNothing)
{
    const std::uint64_t state = fingerprint(present());
    const auto cancelHalfway = [](double done, const Simulation& /*sim*/) {
        if (done > 0.5)
            throw Cancelled();
    };
    EXPECT_THROW(workbench.switchServer(profiles().back(), cancelHalfway), Cancelled);
    EXPECT_EQ(fingerprint(present()), state);
}

TEST_F(SwitchAfterAFlood, WhatIsForgottenIsWrittenAfreshWithANote)
{
    workbench.timeline().forgetBeyond(0);
    EXPECT_TRUE(workbench.switchServer(profiles().back(), watch).warning.contains("written afresh"));
    EXPECT_EQ(&present().profile(), &profiles().back());
    EXPECT_EQ(present().keyCount(), flood + 1);
}

} // namespace
} // namespace keyglass::test
