#include "app/gui/widgets/linechart.h"
#include "app/gui/widgets/look.h"
#include "app/gui/widgets/metricspanel.h"
#include "app/gui/widgets/sceneview.h"
#include "app/gui/widgets/stage.h"
#include "tests/gui/support/windowfixture.h"

#include <QComboBox>
#include <QHelpEvent>
#include <QLabel>
#include <QLineEdit>
#include <QTest>
#include <QToolTip>

namespace keyglass::test {
namespace {

class StageTest : public WindowTest {
protected:
    void show(std::string_view name) const
    {
        press(static_cast<Qt::Key>(Qt::Key_1 + (findView(name) - views().data())), Qt::ControlModifier);
    }

    const Plot& plot(const char* name) const
    {
        page().metrics().redrawCharts();
        return dynamic_cast<const LineChart&>(*page().findChild<QWidget*>(name)).plot();
    }
};

TEST_F(StageTest, EveryEmptyViewOffersCommandsThatWork)
{
    for (const View& view : views()) {
        for (std::ptrdiff_t offer = 0;; ++offer) {
            press(Qt::Key_N, Qt::ControlModifier);
            show(view.name);
            std::vector<Shape> offers;
            std::ranges::copy_if(scene(), std::back_inserter(offers), [](const Shape& shape) {
                return shape.id.startsWith("try ") && shape.action != Action();
            });
            ASSERT_FALSE(offers.empty()) << view.name;
            if (offer == std::ssize(offers))
                break;
            click(&offers[static_cast<std::size_t>(offer)]);
            EXPECT_TRUE(transcript().startsWith("> "));
            EXPECT_FALSE(transcript().contains("(error)")) << transcript().toStdString();
        }
    }
}

TEST_F(StageTest, FollowsTheStepsUnlessPinned)
{
    run("SIM FILL 3");
    run("CONFIG SET maxmemory 1");
    run("SET k v");
    EXPECT_EQ(viewName(), "eviction");
    EXPECT_NE(shapeWithText(scene(), "OOM: the write is refused"), nullptr);
    run("GET key:0");
    EXPECT_EQ(viewName(), "object");
    click("follow");
    run("SET k v");
    EXPECT_EQ(viewName(), "object");
}

TEST_F(StageTest, ClickingAKeySelectsItInEveryView)
{
    run("MSET apple red pear green");
    show("keyspace");
    click(shapeWithText(scene(), "apple"));
    show("object");
    EXPECT_NE(shapeWithText(scene(), "l"), nullptr);
    EXPECT_EQ(shapeWithText(scene(), "g"), nullptr);
}

TEST_F(StageTest, HoveringExplainsABoxInPlainText)
{
    run("SET <i>k v");
    show("keyspace");
    SceneView& view = page().stage().sceneView();
    const QPoint point = view.placeOf(*shapeWithText(scene(), "<i>k")).center().toPoint();
    QHelpEvent hover(QEvent::ToolTip, point, view.mapToGlobal(point));
    QCoreApplication::sendEvent(&view, &hover);
    EXPECT_EQ(QToolTip::text(), "<qt>&lt;i&gt;k<br>56 bytes</qt>");
}

TEST_F(StageTest, ThePolicyMatrixAndTheCycleSwitchTypeTheirCommands)
{
    run("SIM FILL 12 TTL 1h");
    show("eviction");
    click(shapeWithId(scene(), "volatile-lfu"));
    show("expiry");
    click(shapeWithId(scene(), "cycle.classic"));
    click(shapeWithId(scene(), "tick"));
    EXPECT_TRUE(transcript().endsWith("> CONFIG SET maxmemory-policy volatile-lfu\nOK\n"
                                      "> CONFIG SET sim-expire-cycle classic\nOK\n> SIM TICK\nOK"));
    EXPECT_TRUE(textOf("sentence").contains("classic"));
}

TEST_F(StageTest, TheExactLruListMovesAUsedKeyToItsHead)
{
    run("CONFIG SET maxmemory-policy allkeys-lru");
    run("SIM FILL 5 OVER 50s");
    show("eviction");
    click("follow");
    click(shapeWithId(scene(), "exact.toggle"));
    const auto head = [this] {
        return std::ranges::find_if(scene(), [](const Shape& shape) { return shape.id.startsWith("node"); })->text;
    };
    EXPECT_EQ(head(), "key:4");
    run("GET key:1");
    EXPECT_EQ(head(), "key:1");
}

TEST_F(StageTest, TheHeapOpensFromClassToSlabToTheKeyThatOwnsABlock)
{
    run("DEBUG POPULATE 100 key 200");
    show("heap");
    click(shapeWithText(scene(), "224 B"));
    click(&*std::ranges::find_if(scene(), [](const Shape& shape) { return shape.id.endsWith(".regions"); }));
    click(shapeWithText(scene(), "key:42"));
    EXPECT_TRUE(shapeWithId(scene(), "slab.detail")->text.startsWith("The content of key:42"));
    EXPECT_TRUE(shapeWithId(scene(), "slab.detail")->text.endsWith("asked 204 B, given 224 B"));
}

TEST_F(StageTest, IdleDefragNamesTheConditionThatIsUnmet)
{
    run("DEBUG POPULATE 6000 key 200");
    run("SIM DROP 75%");
    ASSERT_EQ(viewName(), "heap");
    click(shapeWithId(scene(), "defrag"));
    EXPECT_TRUE(shapeWithId(scene(), "defrag.status")->text.contains("under active-defrag-ignore-bytes"));
    click(shapeWithId(scene(), "defrag.lower"));
    run("SIM ADVANCE 3s");
    EXPECT_NE(textOf("figure3"), "0");
}

TEST_F(StageTest, OverwritingDuringASaveEndsInAKillThatSteppingBackUndoes)
{
    for (const char* line :
         {"DEBUG POPULATE 5000 key 1000", "CONFIG SET sim-machine-memory 7mb rdb-key-save-delay 9000", "BGSAVE"})
        run(line);
    for (int clicks = 0; clicks < 20 && !player().present().killed; ++clicks)
        click(shapeWithId(scene(), "overwrite"));
    press(Qt::Key_End, Qt::ControlModifier);
    EXPECT_TRUE(textOf("sentence").contains("OOM killer"));
    press(Qt::Key_PageUp, Qt::ControlModifier);
    run("DBSIZE");
    EXPECT_TRUE(transcript().endsWith("(integer) 5000"));
}

TEST_F(StageTest, ASettingTypesItsCommandOnceAndShowsTheServersValue)
{
    click("settings");
    auto* limit = page().findChild<QComboBox*>("maxmemory");
    for (const char* value : {"3 kb", "2kb"}) {
        limit->lineEdit()->selectAll();
        QTest::keyClicks(limit, value);
        QTest::keyClick(limit, Qt::Key_Return);
        settle();
    }
    EXPECT_EQ(transcript(), "> CONFIG SET maxmemory 3kb\nOK\n> CONFIG SET maxmemory 2kb\nOK");
    EXPECT_EQ(limit->currentText(), "2048");
}

TEST_F(StageTest, LanguageAndThemeSwitchLive)
{
    enter("SET k v");
    click("language");
    EXPECT_EQ(textOf("position"), "第 1/6 步");
    EXPECT_TRUE(textOf("sentence").startsWith("Redis 查找 k"));
    EXPECT_NE(shapeWithText(scene(), "jemalloc 规格"), nullptr);
    click("theme");
    EXPECT_EQ(shapeWithText(scene(), "jemalloc 规格")->ink, Theme::night().text);
    click("language");
    EXPECT_EQ(textOf("position"), "Step 1 of 6");
}

TEST_F(StageTest, TheMemoryChartEndsAtTheStepOnScreen)
{
    run("SET user:1 hello");
    EXPECT_EQ(plot("memoryChart").points.back().y(), 96);
    player().showStep(1);
    EXPECT_EQ(plot("memoryChart").points.back().y(), 32);
}

TEST_F(StageTest, TheDeadKeysChartShowsThemAppearAndBeReclaimed)
{
    for (const char* line : {"SIM FILL 1900 PREFIX long: TTL 1d", "SIM FILL 100 TTL 1s", "SIM ADVANCE 20s"})
        run(line);
    const QList<QPointF> points = plot("topicChart").points;
    const auto peak = std::ranges::max_element(points, {}, &QPointF::y);
    EXPECT_GT(peak->y(), 90);
    EXPECT_LT(peak->x(), 1500);
    EXPECT_EQ(points.back().y(), 0);
}

TEST_F(StageTest, TheStageStaysWithTheHeapWhileDefragReleasesSlabs)
{
    for (const char* line :
         {"DEBUG POPULATE 1536 key 200", "SIM DROP 75%", "CONFIG SET activedefrag yes active-defrag-ignore-bytes 1"})
        run(line);
    enter("SIM ADVANCE 1s");
    while (player().moment().step.as<step::SlabReleased>() == nullptr && !player().isAtEnd())
        press(Qt::Key_PageDown);
    EXPECT_FALSE(player().isAtEnd());
    EXPECT_EQ(viewName(), "heap");
}

TEST_F(StageTest, ANarrowChartDropsWholeClausesOfItsScale)
{
    LineChart chart(nullptr);
    chart.setPlot({.title = "dead", .scale = "peak 70,940 (12.99 MiB), in 100 ms"});
    chart.show();
    QStringList shown;
    for (int width = 400; width > 40; width -= 10) {
        chart.resize(width, 100);
        QCoreApplication::processEvents();
        shown << chart.findChild<QLabel*>("chartScale")->text();
    }
    shown.removeDuplicates();
    EXPECT_EQ(shown.join('|'), "peak 70,940 (12.99 MiB), in 100 ms|peak 70,940 (12.99 MiB)|peak 70,940|");
}

TEST_F(StageTest, TheHitRatioChartFollowsTraffic)
{
    for (const char* line :
         {"CONFIG SET maxmemory-policy allkeys-random maxmemory 100kb", "SIM TRAFFIC 30000 UNIFORM KEYS 2000 SIZE 40"})
        run(line);
    const QList<QPointF> points = plot("topicChart").points;
    ASSERT_GT(points.size(), 20);
    EXPECT_NEAR(points.back().y(), static_cast<double>(player().present().keyCount()) / 2000, 0.08);
}

} // namespace
} // namespace keyglass::test
