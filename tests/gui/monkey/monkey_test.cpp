#include "app/gui/access/access.h"
#include "app/gui/program/pages.h"
#include "app/gui/widgets/console.h"
#include "engine/timeline/timeline.h"
#include "tests/engine/support/statechecks.h"
#include "tests/gui/monkey/monkey.h"
#include "tests/gui/support/windowfixture.h"

#include <QApplication>

namespace keyglass::test {
namespace {

constexpr int actionsPerRun = 1000;

// NOLINTNEXTLINE(misc-multiple-inheritance): how GoogleTest gives a fixture a parameter
class MonkeyTest : public WindowTest, public testing::WithParamInterface<int> {
protected:
    static void failOnWarning(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message)
    {
        // The offscreen platform lacks some features of a desktop, and says so.
        if (type > QtDebugMsg && type != QtInfoMsg && !message.startsWith("This plugin does not support"))
            ADD_FAILURE() << message.toStdString();
    }

    void SetUp() override { qInstallMessageHandler(failOnWarning); }
    void TearDown() override { qInstallMessageHandler(nullptr); }

    // Without those that pass time, as which a journal also writes the running clock.
    std::vector<Arguments> commandsRun() const
    {
        std::vector<Arguments> commands;
        player().sandbox().readRun(&window(), [&](const Timeline& timeline, const Comments& /*comments*/) {
            for (const Input& input : timeline.inputs()) {
                if (input.isCommand() && !scriptLine(input).startsWith("SIM ADVANCE"))
                    commands.push_back(input.arguments);
            }
        });
        settle();
        return commands;
    }

    void returnToTheSandbox()
    {
        for (QWidget* other : QApplication::topLevelWidgets()) {
            if (other != &window())
                other->close();
        }
        window().activateWindow();
        for (int level = 0; level < 3; ++level)
            press(Qt::Key_Escape);
        window().showPage("sandbox");
        player().setClockOn(false);
        settle();
        press(Qt::Key_End, Qt::ControlModifier);
    }
};

TEST_P(MonkeyTest, RandomUseOfEveryPageLeavesASandboxThatTheNextWindowContinues)
{
    addPages(window(), {}, dataFolder());
    addAccess(window());
    {
        Monkey monkey(window(), static_cast<std::uint64_t>(GetParam()));
        for (int count = 0; count < actionsPerRun; ++count)
            monkey.act();
    }
    returnToTheSandbox();
    page().console().run("SET last word");
    settle();
    EXPECT_EQ(findInconsistency(player().present()), "");

    bool isFromARace = false;
    player().sandbox().read(&window(), [&](const Script& script) { isFromARace = !script.error.isEmpty(); });
    const std::vector<Arguments> commands = commandsRun();
    const keyglass::Setup setup = player().present().setup;
    const std::uint64_t state = fingerprint(player().present());
    reopen();
    click("resume");
    EXPECT_EQ(commandsRun(), commands);
    EXPECT_EQ(scriptHeader(player().present().setup), scriptHeader(setup));
    // A journal cannot hold a race's end state. It has the settings and the later commands, and opens by saying so.
    if (isFromARace)
        EXPECT_EQ(commands.front().front(), "ECHO");
    else
        EXPECT_EQ(fingerprint(player().present()), state);
}

// KEYGLASS_SCALE=100 makes it 100,000 actions.
INSTANTIATE_TEST_SUITE_P(Seeds, MonkeyTest,
                         testing::Range(0, std::max(1, qEnvironmentVariableIntValue("KEYGLASS_SCALE"))));

} // namespace
} // namespace keyglass::test
