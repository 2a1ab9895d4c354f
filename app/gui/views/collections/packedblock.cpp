#include "app/gui/views/collections/packedblock.h"

#include "app/gui/scene/typesetter.h"
#include "app/gui/views/pager.h"
#include "app/gui/views/stringfields.h"
#include "app/narration/figures.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

constexpr qreal cellHeight = 26;
constexpr qreal rowPitch = 45;
constexpr qreal detailHeight = 48;
constexpr qreal detailLabelWidth = 176;
constexpr qreal runGap = 3;
// A block that fits at this size is drawn at it.
constexpr qreal largeScale = 1.4;

qreal widthOf(const std::vector<Run>& runs)
{
    qreal width = 0;
    for (const Run& run : runs)
        width += weightOf(run.cells) + runGap;
    return width;
}

class PackedPicture {
    Q_DECLARE_TR_FUNCTIONS(PackedPicture)

public:
    PackedPicture(Inside& inside, const QRectF& area, const PackedBlock& block)
        : m_inside(inside), m_canvas(inside.canvas), m_block(block), m_area(area),
          m_rows(area.adjusted(0, 2, 0, -detailHeight)), m_tail(block.tail), m_pageKnob(valueKnob(block.id)),
          m_openKnob(m_pageKnob + u".open"_s)
    {
        if (const std::uint64_t slack = block.blockBytes - block.usedBytes; slack > 0)
            m_tail.push_back(headerRun(block.id + u".slack"_s, tr("unused"), sizeText(slack),
                                       tr("jemalloc rounded the block up to a size class. Elements can grow into it."),
                                       {}));
    }

    void draw()
    {
        if (placesFrom(0).size() < m_block.count || m_rows.height() < rowPitch * largeScale)
            m_scale = 1;
        const bool paged = placesFrom(0).size() < m_block.count;
        if (paged)
            m_rows.setTop(m_rows.top() + pagerHeight + 3);
        const std::uint64_t first = paged ? firstShown() : 0;
        const std::vector<QPointF> places = placesFrom(first);
        if (paged)
            drawPager(m_canvas, m_block.id, m_area.topLeft(), m_area.width(),
                      {m_pageKnob, first, places.size(), m_block.count});

        QPointF end = first == 0 ? drawRuns(m_block.head, m_rows.topLeft(), {}) : QPointF();
        const std::uint64_t open = opened(first, places.size());
        for (std::uint64_t index = first; index < first + places.size(); ++index)
            end = drawElement(index, places[index - first], index == open);
        if (first + places.size() == m_block.count)
            drawRuns(m_tail, end, {});
        if (m_block.count == 0)
            return;
        const QRectF detail = drawDetail(open);
        // From any row but the last, the lines would cross other elements.
        if (m_open.top() == end.y()) {
            const QPointF below(0, 18);
            m_canvas.line(u"inside.zoom.left"_s, m_open.bottomLeft() + below, detail.topLeft(), m_inside.theme.line)
                .dash();
            m_canvas.line(u"inside.zoom.right"_s, m_open.bottomRight() + below, detail.topRight(), m_inside.theme.line)
                .dash();
        }
    }

private:
    // Where the elements from the first on start, as many as fit. The last brings the tail with it.
    std::vector<QPointF> placesFrom(std::uint64_t first) const
    {
        std::vector<QPointF> places;
        QPointF place = m_rows.topLeft() + QPointF(first == 0 ? widthOf(m_block.head) * m_scale : 0, 0);
        for (std::uint64_t index = first; index < m_block.count; ++index) {
            const qreal width = widthOf(m_block.runsAt(index, {})) + (index + 1 == m_block.count ? widthOf(m_tail) : 0);
            if (place.x() + width * m_scale > m_rows.right() + runGap)
                place = {m_rows.left(), place.y() + rowPitch * m_scale};
            if (place.y() + rowPitch * m_scale > m_rows.bottom() + 4 && !places.empty())
                break;
            places.push_back(place);
            place.rx() += width * m_scale;
        }
        return places;
    }

    std::optional<std::uint64_t> wanted() const
    {
        // One past the end is where an element is about to be added, or has just been removed.
        const std::uint64_t index = m_inside.interest.index - m_block.firstIndex;
        return index <= m_block.count ? std::optional(std::min(index, m_block.count - 1)) : std::nullopt;
    }

    std::uint64_t firstShown() const
    {
        if (const auto chosen = m_inside.knob(m_pageKnob, m_block.count))
            return *chosen;
        const std::uint64_t index = wanted().value_or(0);
        const std::uint64_t perPage = placesFrom(0).size();
        if (index < perPage)
            return 0;
        // Whole half pages, so that the neighbours stay in sight and the page seldom moves.
        const std::uint64_t stride = std::max<std::uint64_t>(perPage / 2, 1);
        std::uint64_t first = (index - stride / 2) / stride * stride;
        while (first + placesFrom(first).size() <= index)
            first += (index - first + 1) / 2;
        return first;
    }

    std::uint64_t opened(std::uint64_t first, std::uint64_t shown) const
    {
        if (shown == 0)
            return 0;
        for (const auto index : {m_inside.knob(m_openKnob, m_block.count), wanted()}) {
            if (index && *index - first < shown)
                return *index;
        }
        return first;
    }

    // Returns where the next run starts.
    QPointF drawRuns(const std::vector<Run>& runs, QPointF place, const Action& action)
    {
        for (const Run& run : runs) {
            m_canvas.text(run.cells.front().id + u".caption"_s,
                          {place.x() - 1, place.y() + cellHeight * m_scale + 2, weightOf(run.cells) * m_scale + 2, 14},
                          run.caption, Type::Small, m_inside.theme.muted, Qt::AlignCenter);
            for (const Field& cell : run.cells) {
                Shape& shape =
                    m_inside.drawText(cell.id, {place, QSizeF(cell.weight * m_scale - 1, cellHeight * m_scale)},
                                      cell.text, cell.fill.isValid() ? cell.fill : m_inside.theme.card);
                shape.round(2).explain(cell.tip).onClick(action).type =
                    m_scale > 1 && cell.type == Type::SmallCode ? Type::Code : cell.type;
                if (!cell.fill.isValid())
                    shape.hatch(m_inside.theme.line);
                place.rx() += cell.weight * m_scale;
            }
            place.rx() += runGap * m_scale;
        }
        return place;
    }

    QPointF drawElement(std::uint64_t index, QPointF place, bool open)
    {
        const QPointF end = drawRuns(m_block.runsAt(index, m_inside.idFor(m_block.nameAt(index))), place,
                                     SetKnob{m_openKnob, static_cast<qint64>(index)});
        const QRectF bounds(place, end + QPointF(-runGap * m_scale - 1, cellHeight * m_scale));
        if (open)
            m_open = bounds;
        const Interest& interest = m_inside.interest;
        if (interest.current && interest.present && interest.index == m_block.firstIndex + index)
            m_inside.mark(bounds);
        else if (open)
            m_canvas.box(u"inside.open"_s, bounds.adjusted(-1, -1, 1, 1)).outline(m_inside.theme.muted).dash();
        return end;
    }

    QRectF drawDetail(std::uint64_t index)
    {
        const QPointF corner(m_area.left(), m_area.bottom() - detailHeight + 4);
        m_canvas.title(u"inside.detail"_s, corner, detailLabelWidth,
                       tr("Index %1 in bytes").arg(numberText(m_block.firstIndex + index)));
        m_canvas.note(u"inside.detail.offset"_s, corner + QPointF(0, 18), detailLabelWidth,
                      tr("at offset %1 of the block").arg(numberText(m_block.offsetAt(index))));
        const std::vector<Field> fields = m_block.bytesAt(index);
        const qreal width = std::min(m_area.width() - detailLabelWidth, weightOf(fields) * widthPerWeight * 1.2);
        const QRectF row(corner + QPointF(detailLabelWidth, 0), QSizeF(width, cellHeight));
        m_canvas.fields(u"inside.detail"_s, row, fields);
        return row;
    }

    Inside& m_inside;
    Canvas& m_canvas;
    const PackedBlock& m_block;
    QRectF m_area;
    QRectF m_rows;
    std::vector<Run> m_tail;
    QString m_pageKnob;
    QString m_openKnob;
    QRectF m_open;
    qreal m_scale = largeScale;
};

} // namespace

Run headerRun(const QString& id, const QString& text, const QString& caption, const QString& tip, const QColor& fill)
{
    const qreal width = std::max(textWidth(text, Type::Small) + 12, textWidth(caption, Type::Small) + 4);
    return {{{id, text, {}, width, fill, tip, Type::Small}}, caption};
}

QString littleEndianText(std::uint64_t number, std::uint64_t bytes)
{
    QByteArray raw;
    for (; bytes > 0; --bytes, number >>= 8)
        raw.append(static_cast<char>(number & 255));
    return QString::fromLatin1(raw.toHex(' '));
}

void drawPackedBlock(Inside& inside, const QRectF& area, const PackedBlock& block)
{
    PackedPicture(inside, area, block).draw();
}

} // namespace keyglass
