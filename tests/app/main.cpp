#include <QCoreApplication>
#include <QTemporaryDir>

#include <gtest/gtest.h>

int main(int argc, char** argv)
{
    testing::InitGoogleTest(&argc, argv);
    // The programs under test inherit these: English, a plain terminal, and a history of their own.
    const QTemporaryDir dataFolder;
    qputenv("XDG_DATA_HOME", dataFolder.path().toUtf8());
    qputenv("LC_ALL", "C.UTF-8");
    qputenv("INPUTRC", "/dev/null");
    qputenv("TERM", "xterm");
    qputenv("NO_COLOR", "1");
    qunsetenv("LANGUAGE");
    const QCoreApplication application(argc, argv);
    return RUN_ALL_TESTS();
}
