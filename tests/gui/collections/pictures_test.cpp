#include "app/core/language.h"
#include "tests/collections/collectionstream.h"
#include "tests/gui/collections/fixture.h"

namespace keyglass::test {
namespace {

class RandomPictureTest : public PictureTest {
protected:
    void TearDown() override { setLanguage(Language::English); }

    // Clicks at random, as a user who pages and zooms would.
    void expectFlawlessAfterClicks(Random& random, int clicks)
    {
        for (; clicks > 0; --clicks) {
            Scene shapes = scene("object", lastStep());
            ASSERT_EQ(findFlaw(shapes), "");
            ASSERT_LT(shapes.size(), 1500U);
            // The strips' many segments would crowd out the buttons.
            const bool strips = random.below(3) == 0;
            std::erase_if(shapes, [&](const Shape& shape) {
                return !std::holds_alternative<SetKnob>(shape.action) || (!strips && shape.id.contains(".map"));
            });
            if (!shapes.empty())
                click(shapes[random.below(shapes.size())]);
        }
        viewState = {};
    }

    void playRandomCommands(std::uint64_t seed, int share = 1);
    void exploreBigValues();
};

void RandomPictureTest::playRandomCommands(std::uint64_t seed, int share)
{
    Random random(seed);
    for (const auto& [sizes, count] : {std::pair{Sizes::Reclaiming, 900}, {Sizes::Tight, 300}, {Sizes::Large, 80}}) {
        run({"SIM RESET"});
        for (const std::string& line : CollectionStream::setup())
            run({line});
        CollectionStream stream(seed, sizes);
        for (int index = 0; index < count / share; ++index) {
            const Arguments command = stream().arguments;
            recording = timeline.record({command}).recording;
            ASSERT_EQ(findFlaw(*recording), "") << describe(command);
            expectFlawlessAfterClicks(random, 3);
            ASSERT_FALSE(HasFailure()) << describe(command);
        }
    }
}

void RandomPictureTest::exploreBigValues()
{
    Random random(7);
    for (const std::string type : {"HASH", "LIST", "SET", "ZSET"}) {
        for (const std::string size : {" 100", " 70000", " 300 SIZE 20000"}) {
            run({("SIM BUILD big " + type).append(size)});
            expectFlawlessAfterClicks(random, 40);
            run({"EXPIRE big 1000", "UNLINK big", "SIM ADVANCE 1ms"});
        }
    }
}

TEST_F(RandomPictureTest, CommandsOnAllTypesAreToldAndDrawnWholeInBothLanguages)
{
    playRandomCommands(1);
    setLanguage(Language::Chinese);
    playRandomCommands(2);
}

TEST_F(RandomPictureTest, BigValuesStayBoundedWhereverOneClicksInBothLanguages)
{
    exploreBigValues();
    setLanguage(Language::Chinese);
    exploreBigValues();
}

TEST_F(RandomPictureTest, TheNewerServersAreToldAndDrawnWholeInBothLanguages)
{
    for (const Profile& profile : profiles().subspan(1)) {
        timeline = Timeline({.profile = &profile});
        for (const Language language : {Language::English, Language::Chinese}) {
            setLanguage(language);
            playRandomCommands(language == Language::English ? 3 : 4, 3);
        }
        exploreBigValues();
    }
}

TEST_F(PictureTest, ANewerServersFieldSharesAnEntryWithAShortValueAndPointsToALongOne)
{
    timeline = Timeline({.profile = findProfile("redis-8.8")});
    run({"CONFIG SET hash-max-listpack-entries 0", "HSET k name Ada"});
    EXPECT_EQ(caption(stepOf<step::ElementChanged>()).reason, "Field and value share one block, their entry.");
    EXPECT_TRUE(withText(scene("object", lastStep()), "Ada").tip.contains("One entry of 16 B"));
    run({"HSET k name " + std::string(200, 'x')});
    EXPECT_TRUE(withText(scene("object", lastStep()), "name").tip.contains("points to a value of 224 B"));
}

// The bytes are those in the real server's DUMP of such a list.
TEST_F(PictureTest, AListpackEntryShowsItsRealHeaderBytes)
{
    const std::vector<std::pair<std::string, QString>> cases{{"name", "84"},
                                                             {"36", "24"},
                                                             {"-1", "df ff"},
                                                             {"1815", "c7 17"},
                                                             {"5000", "f1"},
                                                             {"100000", "f2"},
                                                             {"2000000000", "f3"},
                                                             {"9000000000", "f4"},
                                                             {std::string(300, 'x'), "e1 2c"},
                                                             {std::string(5000, 'x'), "f0 88 13 00 00"}};
    for (const auto& [item, header] : cases) {
        run({"RPUSH list " + item});
        EXPECT_EQ(withId(scene("object", lastStep()), "inside.detail.header.0").text, header);
    }
}

TEST_F(PictureTest, AListpackShowsItsLengthItsEndAndTheSlack)
{
    run({"HSET user name Ada"});
    const Scene shapes = scene("object", lastStep());
    EXPECT_EQ(withId(shapes, "pack0.bytes").text, "18");
    EXPECT_EQ(withId(shapes, "pack0.count").text, "2");
    EXPECT_EQ(withId(shapes, "pack0.end").text, "ff");
    EXPECT_EQ(withId(shapes, "pack0.slack.caption").text, "6 B");
    EXPECT_EQ(withId(shapes, "ladder.request").text, "18 B");
}

TEST_F(PictureTest, ElementsSlideAsideForANewcomer)
{
    run({"RPUSH list b c", "LPUSH list a"});
    const Shape before = withText(scene("object", 0), "b");
    EXPECT_GT(withId(scene("object", lastStep()), before.id).rect.left(), before.rect.left());
}

TEST_F(PictureTest, AWideningDoublesEveryMember)
{
    run({"SADD ids 7 11", "SADD ids 100000"});
    const Shape before = withText(scene("object", 0), "7");
    const Shape after = withId(scene("object", stepOf<step::IntsetWidened>()), before.id);
    EXPECT_DOUBLE_EQ(after.rect.width() + 1, 2 * (before.rect.width() + 1));
}

TEST_F(PictureTest, AConversionKeepsTheElementsAndGivesBothSizes)
{
    run({"HSET user name Ada city London", "HSET user bio " + std::string(65, 'x')});
    const std::size_t position = stepOf<step::Converted>();
    const Scene before = scene("object", position - 1);
    const Scene after = scene("object", position);
    for (const QString text : {"name", "Ada", "city", "London"})
        EXPECT_EQ(withId(after, withText(before, text).id).text, text);
    EXPECT_EQ(withId(after, "inside.before.bytes").text, "48 B");
    EXPECT_EQ(withId(after, "inside.after.bytes").text, "184 B");
    EXPECT_EQ(caption(position).reason,
              "One element has 65 bytes, more than the 64 that hash-max-listpack-value allows.");
}

TEST_F(PictureTest, ThePageGoesToTheElementInHandAndCanBeTurned)
{
    run({"SIM BUILD board ZSET 50000", "ZSCORE board member:31337"});
    const Scene shapes = scene("object", lastStep());
    EXPECT_TRUE(withId(shapes, "inside.mark").rect.contains(withText(shapes, "member:31337").rect));
    click(withText(shapes, "›"));
    EXPECT_NE(shapeWithText(scene("object", lastStep()), "member:31345"), nullptr);

    run({"SIM BUILD queue LIST 50000", "LSET queue 31337 changed"});
    viewState = {};
    EXPECT_NE(shapeWithText(scene("object", lastStep()), "changed"), nullptr);
}

TEST_F(PictureTest, TheBudgetAddsUpToUsedMemoryInEveryEncoding)
{
    for (const std::string line : {"HSET k a 1", "SADD k 1000000 2000000", "SIM BUILD k HASH 600",
                                   "SIM BUILD k SET 200", "SIM BUILD k ZSET 200", "SIM BUILD k LIST 3000"}) {
        run({"FLUSHALL", line});
        std::uint64_t sum = 0;
        for (const Shape& shape : scene("object", lastStep()))
            sum += shape.id.startsWith("budget.") ? QString(shape.text).remove(',').toULongLong() : 0;
        EXPECT_EQ(sum, timeline.present().usedMemory()) << line;
    }
}

TEST_F(PictureTest, ALooseValueIsTitledNewUntilTheSwapAndOldAfterIt)
{
    run({"HSET k a 1", "SET k hello"});
    const std::size_t swap = stepOf<step::ValueSwapped>();
    EXPECT_NE(shapeWithText(scene("object", swap - 1), "new value: robj + sds8 in one block"), nullptr);
    EXPECT_NE(shapeWithText(scene("object", swap), "old value: robj, and its listpack apart"), nullptr);
}

} // namespace
} // namespace keyglass::test
