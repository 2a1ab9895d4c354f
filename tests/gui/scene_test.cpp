#include "app/core/language.h"
#include "app/gui/scene/scenepainter.h"
#include "app/gui/scene/tween.h"
#include "engine/timeline/timeline.h"
#include "tests/engine/support/commandgenerator.h"
#include "tests/engine/support/replies.h"
#include "tests/gui/support/scenechecks.h"

#include <QPainter>
#include <gtest/gtest.h>

namespace keyglass::test {
namespace {

class SceneTest : public testing::TestWithParam<std::tuple<Language, const Profile*>> {
protected:
    void SetUp() override { setLanguage(std::get<Language>(GetParam())); }
    void TearDown() override { setLanguage(Language::English); }

    void expectFlawless(const Arguments& command)
    {
        EXPECT_EQ(findFlaw(*timeline.record({command}).recording), "") << describe(command);
    }

    void expectFlawless(std::initializer_list<std::string> lines)
    {
        for (const std::string& line : lines)
            expectFlawless(wordsOf(line));
    }

    const Profile& profile = *std::get<const Profile*>(GetParam());
    Timeline timeline{{.profile = &profile}};
};

TEST_P(SceneTest, RandomCommandsAreDrawnWholeInEveryView)
{
    EXPECT_EQ(findFlaw(*timeline.recall(0)), "");
    CommandGenerator generator(currentLanguage() == Language::English ? 1 : 2);
    for (int count = 0; count < 500 && !HasFailure(); ++count)
        expectFlawless(generator.next().arguments);
}

TEST_P(SceneTest, EveryPolicyAndBothCyclesAreDrawnWholeAtEverySize)
{
    for (const int keys : {12, 200, 3000}) {
        expectFlawless({std::string("SIM RESET"), "SIM FILL " + std::to_string(keys) + " TTL 100s-1h OVER 90s"});
        for (const EvictionPolicy& policy : profile.policies) {
            const std::string limit = std::to_string(timeline.present().usedMemory() - 1);
            expectFlawless(
                {"CONFIG SET maxmemory-policy " + std::string(policy.name) + " maxmemory " + limit, "GET key:3"});
        }
        expectFlawless({"CONFIG SET maxmemory 0", "SIM TICK", "CONFIG SET sim-expire-cycle classic", "SIM TICK"});
    }
}

TEST_P(SceneTest, FragmentationDefragAndAFatalForkAreDrawnWhole)
{
    expectFlawless({"SIM FILL 6000 SIZE 10-20000", "SIM DROP 75%", "MEMORY PURGE", "CONFIG SET activedefrag yes",
                    "CONFIG SET active-defrag-ignore-bytes 1kb", "SIM ADVANCE 1s", "SIM ADVANCE 20s",
                    "CONFIG SET rdb-key-save-delay 1000", "BGSAVE", "SET key:1 x", "RPUSH list x", "SIM ADVANCE 5s",
                    "SIM RESET", "DEBUG POPULATE 5000 key 1000",
                    "CONFIG SET sim-machine-memory 8mb rdb-key-save-delay 9000", "BGREWRITEAOF",
                    "SIM TRAFFIC 9000 UNIFORM KEYS 5000 WRITES 100% SIZE 1000", "GET key:1"});
    EXPECT_TRUE(timeline.present().killed);
}

TEST_P(SceneTest, LongNamesCrowdedBucketsAndCollectionsAreDrawnWhole)
{
    const std::string name(200, 'n');
    expectFlawless({"SET " + name + " 1", "PEXPIRE " + name + " 999999999999", "APPEND " + name + " text",
                    "RENAME " + name + " k", "SET k " + std::string(100, 'v'), "EXPIRE k 60", "HSET h f v",
                    "EXPIRE h 9", "SADD s 1", "RENAME s h", "SIM BUILD z ZSET 300", "PERSIST z",
                    "SIM BUILD big LIST 9000"});
    for (int key = 0; key < 60; ++key)
        expectFlawless({"SET key:" + std::to_string(key) + " v EX 100"});
    for (int key = 0; key < 60; ++key)
        expectFlawless({"DEL key:" + std::to_string(key)});
}

INSTANTIATE_TEST_SUITE_P(Everywhere, SceneTest,
                         testing::Combine(testing::Values(Language::English, Language::Chinese),
                                          testing::Values(findProfile("redis-7.2"), findProfile("redis-8.8"),
                                                          findProfile("valkey-9.1"))),
                         [](const auto& test) {
                             std::string name(std::get<1>(test.param)->title);
                             std::erase_if(name, [](char letter) { return letter == ' ' || letter == '.'; });
                             return name + (std::get<0>(test.param) == Language::English ? "English" : "Chinese");
                         });

TEST(Scenes, TheComparisonShowsEachServersTotalAndTheSaving)
{
    Timeline timeline;
    const RecordingPtr set = timeline.record({{"SET", std::string(16, 'k'), std::string(20, 'v')}}).recording;
    const Scene scene = sceneOf(*findView("servers"), *set, set->moments.size() - 1);
    EXPECT_EQ(shapeWithId(scene, "redis-7.2.total")->text, "98.5 B");
    EXPECT_EQ(shapeWithId(scene, "redis-8.8.total")->text, "79.3 B");
    EXPECT_EQ(shapeWithId(scene, "valkey-9.1.total")->text, "69.4 B");
    EXPECT_TRUE(shapeWithId(scene, "valkey-9.1.saving")->text.startsWith("saves 29.1"));
}

TEST(Scenes, ARecalledStepGivesTheSamePictureAsItDidLive)
{
    Timeline timeline;
    CommandGenerator generator(3);
    std::vector<RecordingPtr> live(150);
    for (RecordingPtr& recording : live)
        recording = timeline.record({generator.next().arguments}).recording;
    for (const RecordingPtr& original : live) {
        const RecordingPtr recalled = timeline.recall(original->number);
        ASSERT_EQ(recalled->moments.size(), original->moments.size());
        for (std::size_t position = 0; position < original->moments.size(); ++position) {
            for (const View& view : views())
                ASSERT_TRUE(sceneOf(view, *recalled, position) == sceneOf(view, *original, position)) << view.name;
        }
    }
}

TEST(Scenes, StayBoundedHoweverManyKeysThereAre)
{
    Timeline timeline;
    timeline.run({wordsOf("CONFIG SET maxmemory-policy allkeys-lru maxmemory 10mb")});
    const RecordingPtr filled = timeline.record({wordsOf("SIM FILL 100000 TTL 1h")}).recording;
    for (const View& view : views())
        EXPECT_LT(sceneOf(view, *filled, filled->moments.size() - 1).size(), 1500U) << view.name;
}

TEST(ScenePainter, AFadingBoxIsOneEvenColourWithRoundCorners)
{
    QImage image(200, 200, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(1.37, 1.37);
    paintScene(painter, {{.rect = {10.2, 10.6, 100, 100}, .fill = Qt::black, .radius = 8, .opacity = 0.5}});
    painter.end();
    for (int row = 15; row < 151; ++row)
        ASSERT_NEAR(qGray(image.pixel(80, row)), 128, 2) << row;
    for (const QPoint outside : {QPoint(80, 13), {80, 153}, {15, 16}, {149, 16}, {15, 150}, {149, 150}})
        EXPECT_EQ(image.pixelColor(outside), Qt::white);
}

TEST(Tween, MovesWhatStaysAndFadesTheRest)
{
    const Scene from{{.id = "stays", .rect = {0, 0, 10, 10}}, {.id = "goes", .rect = {50, 0, 10, 10}}};
    const Scene to{{.id = "stays", .rect = {100, 0, 10, 10}},
                   {.id = "fades in"},
                   {.id = "flies in", .rect = {50, 100, 10, 10}, .origin = "goes"}};
    const Tween tween(from, to);
    const Scene early = tween.at(0.25);
    EXPECT_EQ(shapeWithId(early, "stays")->rect.left(), 25);
    EXPECT_EQ(shapeWithId(early, "goes")->opacity, 0.5);
    EXPECT_EQ(shapeWithId(early, "fades in")->opacity, 0.25);
    EXPECT_EQ(shapeWithId(early, "flies in")->rect.topLeft(), QPointF(50, 25));
    EXPECT_TRUE(tween.at(1) == to);
}

} // namespace
} // namespace keyglass::test
