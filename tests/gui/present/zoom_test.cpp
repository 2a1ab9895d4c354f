#include "app/gui/widgets/commandedit.h"
#include "app/gui/widgets/console.h"
#include "app/gui/widgets/sceneview.h"
#include "app/gui/widgets/stage.h"
#include "tests/gui/support/windowfixture.h"

#include <QLabel>

namespace keyglass::test {
namespace {

using Zooming = WindowTest;

TEST_F(Zooming, TypeAndPictureGrowAtOnceAndComeBackExactly)
{
    run("SET a 1");
    const auto sizes = [this] {
        return std::array{static_cast<qreal>(page().console().edit().font().pixelSize()),
                          static_cast<qreal>(window().findChild<QLabel*>("sentence")->font().pixelSize()),
                          static_cast<qreal>(window().findChild<QLabel*>("reason")->font().pixelSize()),
                          page().stage().sceneView().placeOf({.rect = {0, 0, 100, 100}}).width()};
    };
    const auto usual = sizes();
    for (int notch = 0; notch < 3; ++notch) {
        const auto before = sizes();
        press(Qt::Key_Plus, Qt::ControlModifier);
        EXPECT_TRUE(std::ranges::equal(sizes(), before, std::greater())) << notch;
        EXPECT_EQ(window().size(), QSize(1280, 720));
    }
    press(Qt::Key_0, Qt::ControlModifier);
    settle();
    EXPECT_EQ(sizes(), usual);
}

} // namespace
} // namespace keyglass::test
