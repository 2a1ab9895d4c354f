#include "app/core/quoting.h"
#include "app/gui/widgets/console.h"
#include "app/gui/widgets/filemenu.h"
#include "app/gui/widgets/sceneview.h"
#include "app/gui/widgets/stage.h"
#include "tests/engine/support/commandgenerator.h"
#include "tests/engine/support/statechecks.h"
#include "tests/gui/support/windowfixture.h"

#include <QAbstractButton>
#include <QTest>

namespace keyglass::test {
namespace {

// Acts without waiting for the sandbox or for animations, as an impatient user does.
class MonkeyTest : public WindowTest {
protected:
    void act()
    {
        constexpr std::array keys{Qt::Key_PageUp, Qt::Key_PageDown, Qt::Key_Left, Qt::Key_Right, Qt::Key_Space,
                                  Qt::Key_F7,     Qt::Key_F8,       Qt::Key_F9,   Qt::Key_Escape};
        constexpr std::array controlKeys{Qt::Key_PageUp, Qt::Key_PageDown, Qt::Key_End, Qt::Key_End,
                                         Qt::Key_1,      Qt::Key_2,        Qt::Key_3,   Qt::Key_4,
                                         Qt::Key_5,      Qt::Key_6,        Qt::Key_7};
        const std::uint64_t choice = m_random.below(200);
        if (choice < 70)
            page().console().run(formatCommand(m_generator.next().arguments).left(2000));
        else if (choice < 130)
            QTest::keyClick(window().windowHandle(), keys[m_random.below(keys.size())]);
        else if (choice < 165)
            QTest::keyClick(window().windowHandle(), controlKeys[m_random.below(controlKeys.size())],
                            Qt::ControlModifier);
        else if (choice < 185)
            clickAnywhere();
        else if (choice < 195)
            player().showStep(m_random.below(12));
        else if (choice < 198)
            window().resize(1024 + number(500), 680 + number(300));
        else
            window().findChild<QAbstractButton*>(choice == 198 ? "language" : "theme")->click();
        QCoreApplication::processEvents();
    }

private:
    int number(int bound) { return static_cast<int>(m_random.below(static_cast<std::uint64_t>(bound))); }

    // Offers in empty views start long commands, which would only slow the test.
    void clickAnywhere()
    {
        SceneView& view = page().stage().sceneView();
        if (shapeWithId(scene(), "welcome") == nullptr)
            QTest::mouseClick(&view, Qt::LeftButton, {}, {number(view.width()), number(view.height())});
    }

    Random m_random{1};
    CommandGenerator m_generator{1};
};

TEST_F(MonkeyTest, RandomUseLeavesASandboxThatItsJournalReproduces)
{
    const int actions = 1000 * std::max(1, qEnvironmentVariableIntValue("KEYGLASS_SCALE"));
    for (int count = 0; count < actions; ++count)
        act();
    player().setClockOn(false);
    settle();
    page().console().run("SET last word");
    settle();
    EXPECT_EQ(findInconsistency(player().present()), "");

    const std::uint64_t state = fingerprint(player().present());
    reopen();
    click("resume");
    EXPECT_EQ(fingerprint(player().present()), state);
}

} // namespace
} // namespace keyglass::test
