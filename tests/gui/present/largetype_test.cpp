#include "app/core/language.h"
#include "app/core/script.h"
#include "app/gui/sandbox/scenarios.h"
#include "app/gui/scene/largetype.h"
#include "app/gui/scene/typesetter.h"
#include "engine/timeline/timeline.h"
#include "tests/engine/support/commandgenerator.h"
#include "tests/gui/support/scenechecks.h"

#include <gtest/gtest.h>

#include <iostream>
#include <set>

namespace keyglass::test {
namespace {

// The canvas of a talk on a screen of 1280x720, and of 1024x768.
constexpr std::array stageSizes{QSizeF(1058, 410), QSizeF(980, 470)};

int sizeOf(const Shape& shape)
{
    return typeSize(shape.type, shape.lettering);
}

QRectF shownInk(const Shape& shape)
{
    return shape.text.isEmpty() ? QRectF() : inkOf(shape, shape.lettering) & shape.rect;
}

// Empty unless a label has come to cover another, or a box that it used to keep clear of.
QString findNewOverlap(const Scene& plain, const Scene& large)
{
    std::vector<std::pair<QRectF, QRectF>> inks;
    inks.reserve(plain.size());
    for (std::size_t index = 0; index < plain.size(); ++index)
        inks.emplace_back(shownInk(plain[index]), shownInk(large[index]));
    for (std::size_t label = 0; label < plain.size(); ++label) {
        const auto& [before, after] = inks[label];
        for (std::size_t other = 0; other < plain.size() && after != before; ++other) {
            if ((after.intersects(inks[other].second) && !before.intersects(inks[other].first)) ||
                (plain[other].hasBody() && after.intersects(large[other].rect) &&
                 !before.intersects(plain[other].rect)))
                return plain[label].id + " covers " + plain[other].id;
        }
    }
    return {};
}

class LargeType : public testing::TestWithParam<Language> {
protected:
    void SetUp() override { setLanguage(GetParam()); }
    void TearDown() override { setLanguage(Language::English); }

    void look(const View& view, const Recording& recording, std::size_t position)
    {
        for (const QSizeF size : stageSizes) {
            const Scene plain = sceneOf(view, recording, position, {}, size);
            const Scene large = inLargeType(plain, size);
            EXPECT_EQ(findFlaw(large, size), "") << view.name;
            EXPECT_EQ(findNewOverlap(plain, large), "") << view.name;
            for (const Shape& shape : large) {
                if (!shape.text.isEmpty())
                    sizes.push_back(sizeOf(shape));
            }
        }
    }

    // The first step of each kind and each command's last, in the view that the stage would follow to.
    void play(const Script& script)
    {
        Timeline timeline(script.setup);
        const View* view = &views().front();
        std::set<std::size_t> kinds;
        for (const ScriptLine& line : script.lines) {
            const RecordingPtr recording = timeline.record({line.arguments}).recording;
            for (std::size_t position = 0; position < recording->moments.size(); ++position) {
                if (const View* best = viewFor(*recording, position))
                    view = best;
                if (kinds.insert(recording->moments[position].step.detail.index()).second ||
                    position + 1 == recording->moments.size())
                    look(*view, *recording, position);
            }
        }
    }

    double shareFrom(int size) const
    {
        return static_cast<double>(std::ranges::count_if(sizes, [size](int each) { return each >= size; })) /
               static_cast<double>(sizes.size());
    }

    std::vector<int> sizes;
};

TEST_P(LargeType, NearlyEveryLabelOfTheScenariosGetsLarge)
{
    for (const Scenario& scenario : scenarios())
        play(loadScript(scenario.path()));
    ASSERT_GT(sizes.size(), 10'000U);
    std::cout << sizes.size() << " labels: " << shareFrom(17) << " from size 17, " << shareFrom(15) << " from 15, "
              << shareFrom(14) << " from 14\n";
    EXPECT_GT(shareFrom(15), 0.9);
    EXPECT_GT(shareFrom(14), 0.98);
}

TEST_P(LargeType, NoLabelIsCutOrCoveredAfterRandomCommands)
{
    for (const Profile& profile : profiles()) {
        Timeline timeline({.profile = &profile});
        CommandGenerator generator(GetParam() == Language::English ? 4 : 5);
        for (std::size_t count = 0; count < 120 && !HasFailure(); ++count) {
            const RecordingPtr recording = timeline.record({generator.next().arguments}).recording;
            for (const View& view : views())
                look(view, *recording, count % recording->moments.size());
        }
    }
    EXPECT_GT(shareFrom(15), 0.9);
}

INSTANTIATE_TEST_SUITE_P(InBothLanguages, LargeType, testing::Values(Language::English, Language::Chinese),
                         [](const auto& test) { return test.param == Language::English ? "English" : "Chinese"; });

TEST(LargeTypeRules, ALegendFlowsOnAndStopsAtTheNextShape)
{
    const auto legendBefore = [](qreal wall) {
        Canvas canvas(Canvas::minimumSize, Theme::light());
        canvas.legend("legend", {10, 10}, {{"the first item", Qt::red}, {"the second item", Qt::blue}});
        canvas.box("wall", {wall, 0, 10, 100}, Qt::black);
        return inLargeType(canvas.takeScene(), Canvas::minimumSize);
    };
    const Scene roomy = legendBefore(900);
    EXPECT_EQ(sizeOf(*shapeWithId(roomy, "legend.0.text")), 17);
    EXPECT_GT(shapeWithId(roomy, "legend.1")->rect.left(), shownInk(*shapeWithId(roomy, "legend.0.text")).right());
    const Scene tight = legendBefore(230);
    EXPECT_LT(sizeOf(*shapeWithId(tight, "legend.1.text")), 17);
    EXPECT_LT(shownInk(*shapeWithId(tight, "legend.1.text")).right(), 230);
}

TEST(LargeTypeRules, ATextThatIsCutAnywayHoldsNoOtherBack)
{
    Canvas canvas(Canvas::minimumSize, Theme::light());
    for (const auto& [top, text] : {std::pair{10.0, QString("short")}, {40.0, QString(70, 'x')}})
        canvas.box(text, {10.3, top, 141.7, 20}, Qt::white)
            .label(text, Type::SmallCode, Qt::black)
            .overflowing(Shape::Overflow::CutEnd);
    canvas.box("beside", {0, 25, 9.3, 50}, Qt::white).label("1", Type::SmallCode, Qt::black);
    EXPECT_GE(sizeOf(inLargeType(canvas.takeScene(), Canvas::minimumSize).front()), 16);
}

TEST(LargeTypeRules, CellsOfOneSizeKeepOneTypeAndNoFigureIsCut)
{
    Canvas canvas(Canvas::minimumSize, Theme::light());
    for (const auto& [left, figure] : {std::pair{10.0, "1"}, {60.0, "12345"}})
        canvas.box(figure, {left, 10, 40, 30}, Qt::white)
            .label(figure, Type::SmallCode, Qt::black)
            .overflowing(Shape::Overflow::CutEnd);
    const Scene scene = inLargeType(canvas.takeScene(), Canvas::minimumSize);
    EXPECT_GT(scene[0].lettering.growth, 0);
    EXPECT_EQ(scene[0].lettering, scene[1].lettering);
    EXPECT_LT(inkOf(scene[1], scene[1].lettering).width(), 40);
}

} // namespace
} // namespace keyglass::test
