#include "app/core/script.h"
#include "app/gui/sandbox/scenarios.h"
#include "app/gui/scene/typesetter.h"
#include "app/gui/widgets/console.h"
#include "app/gui/widgets/look.h"
#include "app/gui/widgets/picturereader.h"
#include "app/gui/widgets/transcript.h"
#include "engine/timeline/timeline.h"
#include "tests/gui/access/accessfixture.h"

#include <QRegularExpression>
#include <QTextBlock>

#include <set>

namespace keyglass::test {
namespace {

QColor colourAt(const Shape& shape, QPointF point)
{
    if (shape.kind != Shape::Kind::Mosaic)
        return shape.fill;
    const qsizetype rows = (shape.tiles.size() + shape.columns - 1) / shape.columns;
    const auto row =
        static_cast<qsizetype>((point.y() - shape.rect.top()) / shape.rect.height() * static_cast<qreal>(rows));
    const auto column = static_cast<qsizetype>((point.x() - shape.rect.left()) / shape.rect.width() * shape.columns);
    const qsizetype tile = row * shape.columns + column;
    return tile < shape.tiles.size() ? QColor(shape.tiles[tile]) : QColor(Qt::transparent);
}

// Both ends and the middle of the text itself, which may cover only part of its shape.
std::array<QPointF, 3> pointsUnder(const Shape& shape)
{
    QRectF ink = shape.rect;
    ink.setWidth(std::min(textWidth(shape.text, shape.type), shape.rect.width()));
    if (shape.alignment.testFlag(Qt::AlignHCenter))
        ink.moveCenter(shape.rect.center());
    else if (shape.alignment.testFlag(Qt::AlignRight))
        ink.moveRight(shape.rect.right());
    const QPointF reach(ink.width() / 2 - 2, 0);
    return {ink.center() - reach, ink.center(), ink.center() + reach};
}

// The steps of each kind in each view, in both themes.
class Survey {
public:
    void play(const Script& script)
    {
        Timeline timeline(script.setup);
        for (const ScriptLine& line : script.lines) {
            const RecordingPtr recording = timeline.record({line.arguments}).recording;
            look(*recording, recording->moments.size() - 1);
            for (std::size_t position = 0; position < recording->moments.size(); ++position) {
                if (m_seen.insert(recording->moments[position].step.detail.index()).second)
                    look(*recording, position);
            }
        }
    }

    Faults faults;
    int texts = 0;

private:
    void look(const Recording& recording, std::size_t position)
    {
        for (const Theme* theme : {&Theme::light(), &Theme::night()}) {
            for (const View& view : views()) {
                Canvas canvas(Canvas::minimumSize, *theme);
                view.layOut(canvas, {recording, position, recording.moments[position].sim, {}});
                texts += checkContrast(canvas.takeScene(), *theme, faults);
            }
        }
    }

    std::set<std::size_t> m_seen;
};

TEST(Contrast, IsWcagsRatio)
{
    EXPECT_DOUBLE_EQ(contrastOf(Qt::black, Qt::white), 21);
    EXPECT_NEAR(contrastOf(QColor(0x767676), Qt::white), 4.54, 0.005);
    EXPECT_NEAR(contrastOf(Qt::white, QColor(0x0000ff)), 8.59, 0.005);
}

TEST(Contrast, AnInkChangesOnlyIfItIsUnreadable)
{
    const QColor ink = Theme::light().accent;
    EXPECT_EQ(readableInk(ink, Qt::white), ink);
    for (int grey = 0; grey < 256; ++grey)
        EXPECT_GE(contrastOf(readableInk(ink, {grey, grey, grey}), {grey, grey, grey}), readableContrast) << grey;
}

TEST(Contrast, TextOnAnotherShapeIsJudgedAgainstThatShape)
{
    Canvas canvas(Canvas::minimumSize, Theme::light());
    canvas.box("panel", {0, 0, 200, 40}, Theme::light().accent);
    canvas.note("note", {10, 10}, 100, "faint");
    Faults faults;
    checkContrast(canvas.takeScene(), Theme::light(), faults);
    EXPECT_EQ(faults.size(), 1);
}

TEST(Contrast, EveryTextInEveryScenarioIsReadable)
{
    Survey survey;
    for (const Scenario& scenario : scenarios())
        survey.play(loadScript(scenario.path()));
    EXPECT_GT(survey.texts, 10'000);
    EXPECT_EQ(listed(survey.faults), "");
}

TEST(Contrast, EachServersOwnPicturesAreReadable)
{
    Script script =
        parseScript("SET a 1\nSET b hello EX 9\nAPPEND b !\nSIM FILL 60\nGET b\nHSET h f v\nSIM ADVANCE 10s\n"
                    "CONFIG SET maxmemory-policy allkeys-lfu\nGET a\nDEL h\n");
    for (const Profile& profile : profiles()) {
        Survey survey;
        script.setup = SetupChanges{.profile = &profile}.appliedTo({});
        survey.play(script);
        EXPECT_GT(survey.texts, 1000);
        EXPECT_EQ(listed(survey.faults), "") << profile.title;
    }
}

// These cover the states that a walk through the window does not meet, such as hovering, menus and tips.
TEST_F(AccessTest, EachRuleOfTheStyleSheetIsReadable)
{
    const auto colourIn = [](const QString& rule, const QString& property) {
        return QColor(QRegularExpression("[{;] " + property + ": (#\\w+);").match(rule).captured(1));
    };
    Faults faults;
    for (const Theme* theme : {&Theme::light(), &Theme::night()}) {
        setTheme(*theme);
        const QStringList rules = qApp->styleSheet().split('\n').filter(" color: ");
        EXPECT_GT(rules.size(), 20);
        for (const QString& rule : rules) {
            QList<QColor> backgrounds{theme->card, theme->window, theme->accentSoft};
            if (colourIn(rule, "background").isValid())
                backgrounds = {colourIn(rule, "background")};
            else if (rule.contains("#console") || rule.contains("#transcript"))
                backgrounds = {theme->console};
            for (const QColor& background : std::as_const(backgrounds))
                checkContrast(colourIn(rule, "color"), background, rule, faults);
        }
    }
    EXPECT_EQ(listed(faults), "");
}

TEST_F(AccessTest, EachToneOfTheConsoleIsReadableMarkedOrNot)
{
    using enum Transcript::Tone;
    Transcript& lines = page().console().transcript();
    run("SET a 1");
    run("GET a");
    press(Qt::Key_PageUp, Qt::ControlModifier);
    for (const Transcript::Tone tone : {Command, Reply, Error, Hint, Note, Client})
        lines.addLine("text", tone);
    const QColor mark = lines.extraSelections().at(0).format.background().color();
    Faults faults;
    for (QTextBlock block = lines.document()->begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange& range : block.textFormats()) {
            for (const QColor& background : {Theme::light().console, Theme::night().console, mark})
                checkContrast(range.format.foreground().color(), background, block.text(), faults);
        }
    }
    EXPECT_EQ(listed(faults), "");
}

} // namespace

int checkContrast(const Scene& scene, const Theme& theme, Faults& faults)
{
    int texts = 0;
    std::vector<const Shape*> painted;
    for (const Shape& shape : scene) {
        if (shape.fill.alpha() > 0 || shape.kind == Shape::Kind::Mosaic)
            painted.push_back(&shape);
        // WCAG exempts what is switched off, such as a pager's button on its last page.
        if (shape.text.isEmpty() || (shape.opacity < 1 && !isClickable(shape)))
            continue;
        ++texts;
        for (const QPointF point : pointsUnder(shape)) {
            QColor background = theme.card;
            for (const Shape* below : painted) {
                if (below->rect.contains(point))
                    background = over(background, colourAt(*below, point), below->opacity);
            }
            checkContrast(over(background, shape.ink, shape.opacity), background, shape.id + ": " + shape.text, faults);
        }
    }
    return texts;
}

} // namespace keyglass::test
