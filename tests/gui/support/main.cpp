#include "app/gui/widgets/look.h"

#include <QApplication>
#include <gtest/gtest.h>

int main(int argc, char** argv)
{
    testing::InitGoogleTest(&argc, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    keyglass::setTheme(keyglass::Theme::light());
    return RUN_ALL_TESTS();
}
