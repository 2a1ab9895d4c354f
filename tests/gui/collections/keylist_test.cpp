#include "app/gui/keylist/keylist.h"
#include "app/gui/widgets/stage.h"
#include "tests/gui/support/windowfixture.h"

#include <QHeaderView>
#include <QTreeView>
#include <QtTest/qtestmouse.h>

namespace keyglass::test {
namespace {

class KeyListTest : public WindowTest {
protected:
    KeyList& list() const { return *page().findChild<KeyList*>(); }
    QTreeView& table() const { return *list().findChild<QTreeView*>(); }

    void catchUp() const
    {
        while (!list().isUpToDate())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }

    void openList() const
    {
        press(Qt::Key_2, Qt::ControlModifier);
        click("keyList");
        catchUp();
    }

    void clickHeading(KeyColumn column) const
    {
        const QHeaderView* header = table().header();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                          {header->sectionViewportPosition(static_cast<int>(column)) + 40, 8});
        catchUp();
    }

    QModelIndex cell(int row, KeyColumn column) const { return table().model()->index(row, static_cast<int>(column)); }
    QString text(int row, KeyColumn column = KeyColumn::Name) const { return cell(row, column).data().toString(); }
    QPoint centreOf(int row) const { return table().visualRect(cell(row, KeyColumn::Name)).center(); }
};

TEST_F(KeyListTest, TheBiggestOfManyKeysComeFirst)
{
    for (const char* line : {"SIM BUILD middling SET 200", "DEBUG POPULATE 50000", "SIM BUILD big HASH 1000"})
        run(line);
    openList();
    EXPECT_EQ(table().model()->rowCount(), 1000);
    EXPECT_EQ(text(0), "big");
    EXPECT_EQ(text(0, KeyColumn::Encoding), "hashtable");
    EXPECT_EQ(text(0, KeyColumn::Elements), "1,000");
    EXPECT_EQ(text(1), "middling");
    EXPECT_TRUE(textOf("keySummary").contains("50,002 keys"));
}

TEST_F(KeyListTest, HeadingsSortBothWaysAndKeysWithoutATtlComeLast)
{
    for (const char* line : {"SET <b>old</b> 1", "SIM ADVANCE 5s", "SET late 1 EX 90", "SET soon 1 EX 10"})
        run(line);
    openList();
    const auto names = [this] { return QStringList{text(0), text(1), text(2)}.join(' '); };
    clickHeading(KeyColumn::Ttl);
    EXPECT_EQ(names(), "soon late <b>old</b>");
    clickHeading(KeyColumn::Ttl);
    EXPECT_EQ(names(), "late soon <b>old</b>");
    clickHeading(KeyColumn::Name);
    EXPECT_EQ(names(), "<b>old</b> late soon");
}

TEST_F(KeyListTest, TheLastColumnIsIdleTimeOrFrequencyAsThePolicyHasIt)
{
    for (const char* line : {"SET idle a", "SIM ADVANCE 7s", "SET fresh a"})
        run(line);
    openList();
    clickHeading(KeyColumn::Use);
    EXPECT_EQ(text(0), "idle");
    EXPECT_EQ(text(0, KeyColumn::Use), "7 s");

    click("follow");
    for (const char* line : {"CONFIG SET maxmemory-policy allkeys-lfu", "FLUSHALL", "SET hot a", "GET hot"})
        run(line);
    catchUp();
    EXPECT_EQ(table().model()->headerData(static_cast<int>(KeyColumn::Use), Qt::Horizontal).toString(), "↓ frequency");
    EXPECT_EQ(text(0, KeyColumn::Use), "6");
}

TEST_F(KeyListTest, AClickSelectsTheKeyInEveryViewAndADoubleClickOpensIt)
{
    for (const char* line : {"SIM BUILD big ZSET 500", "RPUSH queue first second", "SET last x"})
        run(line);
    openList();
    QTest::mouseClick(table().viewport(), Qt::LeftButton, {}, centreOf(1));
    press(Qt::Key_1, Qt::ControlModifier);
    EXPECT_NE(shapeWithText(scene(), "second"), nullptr);

    press(Qt::Key_2, Qt::ControlModifier);
    catchUp();
    QTest::mouseClick(table().viewport(), Qt::LeftButton, {}, centreOf(0));
    QTest::mouseDClick(table().viewport(), Qt::LeftButton, {}, centreOf(0));
    EXPECT_EQ(viewName(), "object");
    EXPECT_NE(shapeWithText(scene(), "member:0"), nullptr);
}

TEST_F(WindowTest, ATurnedPageGivesWayToTheNextCommandsElement)
{
    run("SIM BUILD board ZSET 500");
    click(shapeWithText(scene(), "›"));
    EXPECT_NE(shapeWithText(scene(), "member:8"), nullptr);
    run("ZSCORE board member:300");
    EXPECT_NE(shapeWithText(scene(), "member:300"), nullptr);
}

} // namespace
} // namespace keyglass::test
