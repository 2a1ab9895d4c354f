#include "app/gui/export/pdfhandout.h"

#include "app/gui/export/bands.h"
#include "app/gui/export/pdffile.h"
#include "app/gui/scene/canvas.h"
#include "app/gui/scene/scenepainter.h"

#include <QPainter>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

// In the pictures' units.
constexpr qreal width = Canvas::minimumSize.width();
constexpr qreal margin = 56;
constexpr qreal paperWidth = width + 2 * margin;
constexpr qreal footerTop = paperWidth * 297 / 210 - 2 * margin - 8;
constexpr qreal roomOnPage = footerTop - 2;
constexpr qreal inset = 14;

// Keeps the last few lines with what follows.
Bands leading(Bands bands)
{
    constexpr qsizetype keptLines = 6;
    for (qsizetype index = std::max<qsizetype>(bands.size() - keptLines, 0); index < bands.size(); ++index)
        bands[index].keepsWithNext = true;
    return bands;
}

Bands prose(const QString& text, const Theme& theme)
{
    Bands bands;
    for (const QString& paragraph : text.split(u'\n'))
        bands += textBands(paragraph, {Type::Body, 18, theme.text, 10}, width);
    return bands;
}

Band consoleBand(const Chapter& chapter, const QString& reply, const Theme& theme)
{
    const Bands lines =
        textBands(chapter.command, {Type::Code, 17, theme.text, 0, inset}, width) +
        textBands(reply, {Type::Code, 15, chapter.failed ? theme.victim : theme.ideal, 0, inset}, width);
    return panelOf(lines, theme.window, width, 10);
}

Bands predictionBands(const Chapter& chapter, const Theme& theme)
{
    const QString question = ExportText::tr("Predict: %1").arg(chapter.annotation.question);
    Bands bands = leading(Bands{consoleBand(chapter, {}, theme)} +
                          textBands(question, {Type::Strong, 18, theme.accent, 10}, width));
    bands += textBands(ExportText::tr("Write your prediction down before you go on to the next page."),
                       {Type::Body, 15, theme.muted, 4}, width);
    bands.back().endsPage = true;
    return bands;
}

Bands openingBands(const Chapter& chapter, const Theme& theme)
{
    const Annotation& said = chapter.annotation;
    Bands bands =
        leading(textBands(said.bookmark, {Type::Heading, 22, theme.text}, width) + prose(said.caption, theme));
    if (!said.question.isEmpty())
        bands += predictionBands(chapter, theme);
    bands += leading(Bands{consoleBand(chapter, chapter.reply, theme)} + prose(said.answer, theme));
    bands.front().gapAbove = 24;
    return bands;
}

// The frame runs on behind the caption, which would otherwise seem to head the next picture.
Band framedPicture(const Slide& slide, const Theme& theme)
{
    Band band = pictureBand(slide);
    band.gapAbove = 8;
    band.paint = [&slide, &theme](QPainter& painter) {
        paintScene(painter,
                   {Shape{.rect = {0.5, 0, width - 1, slide.size.height() + 24}}.outline(theme.line).round(7)});
        paintScene(painter, slide.scene);
    };
    return band;
}

Bands bandsOf(const Handout& handout, const Pulse& pulse)
{
    const Theme& theme = *handout.theme;
    Bands bands = leading(textBands(handout.title, {Type::Heading, 30, theme.text}, width));
    const Scene* previous = nullptr;
    for (const Chapter& chapter : handout.chapters) {
        pulse(0);
        bands += openingBands(chapter, theme);
        for (const Slide& slide : chapter.slides) {
            // A picture that has not changed is not worth its paper.
            if (!slide.minor && !slide.scene.empty() && (previous == nullptr || slide.scene != *previous)) {
                bands += framedPicture(slide, theme);
                previous = &slide.scene;
            }
            bands += captionBand(slide, theme);
            bands.back().gapAbove = 2;
        }
    }
    return bands + prose(handout.closing, theme);
}

// What must stay together does, unless it is more than a page.
std::vector<Bands> paginate(const Bands& bands)
{
    std::vector<Bands> pages(1);
    const auto makeRoomFor = [&pages](const Bands& next) {
        const Bands& page = pages.back();
        if (!page.isEmpty() && (page.back().endsPage || heightOf(page + next) > roomOnPage))
            pages.emplace_back();
    };
    Bands group;
    for (const Band& band : bands) {
        group += band;
        if (band.keepsWithNext && &band != &bands.back())
            continue;
        if (heightOf(group) <= roomOnPage)
            makeRoomFor(group);
        for (const Band& member : std::exchange(group, {})) {
            makeRoomFor({member});
            pages.back() += member;
        }
    }
    return pages;
}

Scene footer(const Handout& handout, std::size_t page, std::size_t pages)
{
    Canvas canvas({}, *handout.theme);
    const QColor& ink = handout.theme->muted;
    canvas.text({}, {0, footerTop + 6, width - 140, 20}, handout.title + u" · "_s + handout.origin, Type::Body, ink)
        .overflowing(Shape::Overflow::CutStart);
    canvas.text({}, {0, footerTop + 6, width, 20}, ExportText::tr("Page %1 of %2").arg(page).arg(pages), Type::Body,
                ink, flushRight);
    return canvas.takeScene();
}

} // namespace

QByteArray pdfOf(const Handout& handout, const Pulse& pulse)
{
    const std::vector<Bands> pages = paginate(bandsOf(handout, pulse));
    return pdfFile(handout.title, paperWidth, pages.size(), [&](QPainter& painter, std::size_t index) {
        pulse(static_cast<double>(index) / static_cast<double>(pages.size()));
        painter.translate(margin, margin);
        paintBands(painter, pages[index]);
        paintScene(painter, footer(handout, index + 1, pages.size()));
    });
}

} // namespace keyglass
