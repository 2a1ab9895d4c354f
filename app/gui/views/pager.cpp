#include "app/gui/views/pager.h"

#include "app/narration/figures.h"

#include <QCoreApplication>

#include <cmath>
#include <utility>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

constexpr std::uint64_t mostSegments = 128;
constexpr qreal buttonPitch = 24;

struct PagerText {
    Q_DECLARE_TR_FUNCTIONS(PagerText)
};

void drawButton(Canvas& canvas, const QString& id, QPointF topLeft, const QString& label, const Page& page,
                qint64 stride)
{
    const bool possible = stride > 0 ? page.first + page.shown != page.total : page.first != 0;
    // The next page starts where this one ends, since pages of a listpack differ in length.
    const bool nextPage = std::cmp_equal(stride, page.shown);
    const auto furthest = static_cast<qint64>(page.total - (nextPage ? 1 : page.shown));
    const qint64 target = qBound(qint64{0}, static_cast<qint64>(page.first) + stride, furthest);
    Shape& button = canvas.button(id + label, {topLeft, QSizeF(buttonPitch - 3, pagerHeight)}, label,
                                  possible ? Action(SetKnob{page.knob, target}) : Action());
    button.opacity = possible ? 1 : 0.35;
    button.explain(possible ? PagerText::tr("Go to %1.").arg(numberText(target)) : QString());
}

void drawStrip(Canvas& canvas, const QString& id, const QRectF& strip, const Page& page)
{
    const Theme& theme = canvas.theme;
    const std::uint64_t segments = std::min(page.total, mostSegments);
    const qreal width = strip.width() / static_cast<qreal>(segments);
    for (std::uint64_t segment = 0; segment < segments; ++segment) {
        const std::uint64_t start = segment * page.total / segments;
        const qreal fullness = page.fullness ? page.fullness(start, page.total / segments) : 0.15;
        canvas
            .box(id + u".map"_s + QString::number(segment),
                 {strip.left() + static_cast<qreal>(segment) * width, strip.top(), width - 1, strip.height()},
                 mix(theme.neutral, theme.muted, 0.7 * fullness))
            .round(0)
            .explain(canvas.clickable ? PagerText::tr("All %1 in one strip. Click to go to %2.")
                                            .arg(numberText(page.total), numberText(start))
                                      : QString())
            .onClick(SetKnob{page.knob, static_cast<qint64>(start)});
    }
    const qreal scale = strip.width() / static_cast<qreal>(page.total);
    canvas
        .box(id + u".window"_s, {strip.left() + scale * static_cast<qreal>(page.first), strip.top() - 1,
                                 std::max(scale * static_cast<qreal>(page.shown), 4.0), strip.height() + 2})
        .outline(theme.accent, 2);
}

} // namespace

void drawPager(Canvas& canvas, const QString& id, QPointF topLeft, qreal width, const Page& page)
{
    const auto one = static_cast<qint64>(page.shown);
    // Halfway, as ratios go, between a page and a segment, so that any place is a few clicks away.
    const auto pagesPerSegment = static_cast<double>(page.total) / mostSegments / static_cast<double>(page.shown);
    const qint64 many = one * std::max<qint64>(10, std::llround(std::sqrt(pagesPerSegment)));
    const QPointF right = topLeft + QPointF(width - 2 * buttonPitch + 3, 0);
    drawButton(canvas, id, topLeft, u"«"_s, page, -many);
    drawButton(canvas, id, topLeft + QPointF(buttonPitch, 0), u"‹"_s, page, -one);
    drawButton(canvas, id, right, u"›"_s, page, one);
    drawButton(canvas, id, right + QPointF(buttonPitch, 0), u"»"_s, page, many);
    drawStrip(canvas, id, {topLeft + QPointF(2 * buttonPitch + 2, 2), right + QPointF(-5, pagerHeight - 2)}, page);
}

} // namespace keyglass
