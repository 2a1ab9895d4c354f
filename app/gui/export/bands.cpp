#include "app/gui/export/bands.h"

#include "app/gui/scene/scenepainter.h"
#include "app/gui/scene/typesetter.h"

#include <QPainter>
#include <QTextLayout>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

constexpr qreal lineSpacing = 1.4;

QFont fontOf(const TextStyle& style)
{
    QFont font = fontOfSize(style.face, style.pixels);
    // A ligature would hide what was typed, and cannot be copied out of a PDF.
    font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

} // namespace

Bands textBands(const QString& text, const TextStyle& style, qreal width)
{
    if (text.isEmpty())
        return {};
    const auto layout =
        std::make_shared<QTextLayout>(QString(text).replace(u'\n', QChar::LineSeparator), fontOf(style));
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setTextDirection(Qt::LeftToRight);
    layout->setTextOption(option);
    layout->setCacheEnabled(true);
    layout->beginLayout();
    Bands bands;
    for (QTextLine line = layout->createLine(); line.isValid(); line = layout->createLine()) {
        line.setLineWidth(width - 2 * style.inset);
        // On a fixed baseline: Chinese text comes from a taller font.
        const QPointF corner(style.inset, style.pixels * 1.06 - line.ascent());
        bands.push_back({style.pixels * lineSpacing, [layout, line, corner, ink = style.ink](QPainter& painter) {
                             painter.setPen(ink);
                             line.draw(&painter, corner);
                         }});
    }
    layout->endLayout();
    bands.front().gapAbove = style.gapAbove;
    return bands;
}

Band panelOf(const Bands& bands, const QColor& fill, qreal width, qreal gapAbove)
{
    constexpr qreal padding = 6;
    const qreal height = heightOf(bands) + 2 * padding;
    const auto paint = [=](QPainter& painter) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(fill);
        painter.drawRoundedRect(QRectF(0, 0, width, height), 7, 7);
        painter.translate(0, padding);
        paintBands(painter, bands);
    };
    return {height, paint, gapAbove};
}

Band pictureBand(const Slide& slide)
{
    return {.height = slide.size.height(),
            .paint = [&slide](QPainter& painter) { paintScene(painter, slide.scene); },
            .keepsWithNext = true};
}

Band captionBand(const Slide& slide, const Theme& theme)
{
    constexpr qreal inset = 14;
    constexpr qreal placeWidth = 130;
    const qreal width = slide.size.width();
    Bands lines = textBands(slide.sentence, {Type::Strong, 16, theme.text, 0, inset}, width - placeWidth) +
                  textBands(slide.reason, {Type::Body, 14, theme.muted, 0, inset}, width);
    const Shape place = Shape{.rect = {0, 0, width - inset, 22}}.label(slide.place, Type::Body, theme.muted,
                                                                       Qt::AlignRight | Qt::AlignVCenter);
    lines.prepend({0, [place](QPainter& painter) { paintScene(painter, {place}); }});
    return panelOf(lines, theme.accentSoft, width, 0);
}

qreal heightOf(const Bands& bands)
{
    qreal height = bands.isEmpty() ? 0 : -bands.front().gapAbove;
    for (const Band& band : bands)
        height += band.gapAbove + band.height;
    return height;
}

void paintBands(QPainter& painter, const Bands& bands)
{
    qreal top = bands.isEmpty() ? 0 : -bands.front().gapAbove;
    for (const Band& band : bands) {
        painter.save();
        painter.translate(0, top + band.gapAbove);
        band.paint(painter);
        painter.restore();
        top += band.gapAbove + band.height;
    }
}

Drawing stepDrawing(const Still& still, const Theme& theme)
{
    constexpr qreal margin = 12;
    constexpr qreal inset = 14;
    constexpr qsizetype replyLines = 8;
    qreal width = 0;
    for (const Still::Part& part : still.parts)
        width = std::max(width, part.slide.size.width());
    Bands bands = textBands(still.words, {Type::Body, 19, theme.text, 0, inset}, width) +
                  textBands(still.command, {Type::Code, 15, theme.text, 6, inset}, width);
    for (const Still::Part& part : still.parts) {
        bands += textBands(part.heading, {Type::Strong, 16, theme.text, 14, inset}, width);
        const TextStyle style{Type::Code, 15, theme.muted, 0, inset};
        const Bands reply = textBands(part.reply, style, width);
        bands += reply.size() <= replyLines ? reply : reply.first(replyLines - 1) + textBands(u"…"_s, style, width);
        bands += pictureBand(part.slide);
        if (!part.slide.sentence.isEmpty())
            bands += captionBand(part.slide, theme);
    }
    const QString& sentence = still.parts.front().slide.sentence;
    return {.size = {width + 2 * margin, heightOf(bands) + 2 * margin},
            .background = theme.card,
            .title = sentence.isEmpty() ? still.words : sentence,
            .paint = [bands](QPainter& painter) {
                painter.translate(margin, margin);
                paintBands(painter, bands);
            }};
}

} // namespace keyglass
