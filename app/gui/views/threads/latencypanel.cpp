#include "app/gui/views/threads/panels.h"
#include "app/gui/views/threads/spans.h"
#include "app/narration/collections/elementtext.h"
#include "app/narration/figures.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

struct LatencyText {
    Q_DECLARE_TR_FUNCTIONS(LatencyText)
};

constexpr qreal rowPitch = 39;
constexpr qreal figureWidth = 88;

struct Row {
    QString id;
    QString label;
    Nanoseconds blocked = 0;
    // Invalid for what did not happen.
    QColor fill;
};

Row rowOf(const QString& id, const Deletion& deletion, const QColor& fill)
{
    return {id,
            u"%1 %2 · %3"_s.arg(deletion.byUnlink ? u"UNLINK"_s : u"DEL"_s, keyText(deletion.key),
                                elementsText(deletion.encoding, deletion.elements)),
            deletion.blocked, fill};
}

std::vector<Row> rowsOf(const ThreadLog& log, const Theme& theme)
{
    std::vector<Row> rows;
    const Deletion* blocking = log.blockingDeletions.empty() ? nullptr : &log.blockingDeletions.back();
    if (blocking != nullptr)
        rows.push_back(rowOf(u"latency.blocking"_s, *blocking, theme.victim));
    if (log.backgroundDeletions.empty())
        return rows;
    const Deletion& lazy = log.backgroundDeletions.back();
    rows.push_back(rowOf(u"latency.lazy"_s, lazy, theme.ideal));
    if (blocking == nullptr || blocking->blocked != lazy.blockedIfInline)
        rows.push_back(
            {u"latency.imagined"_s, LatencyText::tr("the same, had the main thread freed it"), lazy.blockedIfInline});
    return rows;
}

void drawRow(Canvas& canvas, const QRectF& place, const Row& row, Nanoseconds longest)
{
    const Theme& theme = canvas.theme;
    canvas.note(row.id + u".label"_s, place.topLeft(), place.width(), row.label).overflowing(Shape::Overflow::CutEnd);
    const qreal share = static_cast<qreal>(row.blocked) / static_cast<qreal>(longest);
    const QRectF bar(place.left(), place.top() + 18, std::max((place.width() - figureWidth) * share, 2.0), 16);
    Shape& shape = canvas.box(row.id, bar, row.fill.isValid() ? row.fill : theme.card).round(2);
    if (!row.fill.isValid())
        shape.hatch(mix(theme.victimSoft, theme.victim, 0.5));
    canvas.title(row.id + u".figure"_s, bar.topRight() + QPointF(6, -1), figureWidth - 6, workText(row.blocked));
}

} // namespace

QString deletionLines(QStringView command)
{
    return u"SIM BUILD big HASH 1000000\n%1 big"_s.arg(command);
}

void drawLatency(Canvas& canvas, const QRectF& area, const ThreadLog& log)
{
    canvas.title(u"latency"_s, area.topLeft(), area.width(),
                 LatencyText::tr("How long clients were blocked (estimated)"));
    const std::vector<Row> rows = rowsOf(log, canvas.theme);
    if (rows.empty())
        canvas.paragraph(u"latency.none"_s, {area.topLeft() + QPointF(0, 24), QSizeF(area.width(), 80)},
                         LatencyText::tr("Delete a big value both ways, and the two appear here side by side."));
    QRectF place(area.left(), area.top() + 19, area.width(), rowPitch);
    for (const Row& row : rows) {
        drawRow(canvas, place, row, std::ranges::max(rows, {}, &Row::blocked).blocked);
        place.translate(0, rowPitch);
    }
    QRectF button(area.left(), area.top() + (rows.size() > 2 ? 138 : 110), area.width() / 2 - 4,
                  rows.size() > 2 ? 22 : 26);
    for (const QStringView command : {u"DEL", u"UNLINK"}) {
        canvas.button(u"latency.try"_s.append(command), button, LatencyText::tr("%1 a million fields").arg(command),
                      TypeCommand{deletionLines(command)});
        button.translate(button.width() + 8, 0);
    }
}

} // namespace keyglass
