#include "app/gui/views/chains.h"

#include "app/gui/views/pager.h"
#include "app/narration/figures.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

constexpr qreal labelWidth = 114;
constexpr qreal bucketHeight = 20;
constexpr std::uint64_t probesPerSegment = 16;

class ChainPicture {
    Q_DECLARE_TR_FUNCTIONS(ChainPicture)

public:
    ChainPicture(Canvas& canvas, const Chains& chains, const ChainStyle& style)
        : m_canvas(canvas), m_theme(canvas.theme), m_chains(chains), m_style(style), m_rehashing(chains.buckets[1] > 0)
    {
    }

    void draw(const QRectF& area)
    {
        const int arrays = m_rehashing ? 2 : 1;
        const qreal height = area.height() / arrays;
        for (int array = 0; array < arrays && bucketsIn(array) > 0; ++array)
            drawArray(array, {area.left(), area.top() + array * height, area.width(), height - 4});
    }

private:
    std::uint32_t bucketsIn(int array) const { return m_chains.buckets[static_cast<std::size_t>(array)]; }

    void drawArray(int array, QRectF area)
    {
        const std::uint32_t buckets = bucketsIn(array);
        const QString id = m_style.id + QString::number(buckets);
        QString label = buckets == 1 ? tr("%1 bucket") : tr("%1 buckets");
        if (m_rehashing)
            label = array == 0 ? tr("old: %1") : tr("new: %1");
        m_canvas
            .text(id + u".label"_s, {area.topLeft(), QSizeF(labelWidth - 2, bucketHeight)},
                  label.arg(numberText(buckets)), Type::Small, m_theme.text)
            .overflowing(Shape::Overflow::CutEnd);
        m_canvas.note(id + u".bytes"_s, area.topLeft() + QPointF(0, bucketHeight - 2), labelWidth,
                      sizeText(buckets * m_chains.type->bucketBytes));
        area.setLeft(area.left() + labelWidth);

        const std::uint32_t count = std::min(buckets, hasSlots() ? rowsIn(area, buckets) : m_style.shownBuckets);
        const std::uint32_t first = static_cast<std::uint32_t>(m_style.centre % buckets) / count * count;
        if (buckets > count) {
            drawPager(m_canvas, id, area.topLeft(), area.width() - 2,
                      {m_style.id, first, count, buckets,
                       [&](std::uint64_t start, std::uint64_t span) { return fullness(array, start, span); }});
            area.setTop(area.top() + pagerHeight + 3);
        }
        if (hasSlots())
            drawRows(id, {array, first}, count, area);
        else
            drawColumns(id, {array, first}, count, area);
    }

    bool hasSlots() const { return m_chains.type->linking == Linking::Buckets; }

    std::uint32_t rowsIn(const QRectF& area, std::uint32_t buckets) const
    {
        const qreal pitch = m_style.lowestEntry + 5;
        if (buckets * pitch <= area.height())
            return buckets;
        return std::bit_floor(static_cast<std::uint32_t>(std::max((area.height() - pagerHeight - 3) / pitch, 1.0)));
    }

    void drawColumns(const QString& id, BucketRef bucket, std::uint32_t count, const QRectF& area)
    {
        const qreal pitch = std::min(area.width() / count, 170.0);
        for (std::uint32_t column = 0; column < count; ++column, ++bucket.index) {
            const QRectF cell(area.left() + column * pitch, area.top(), pitch - 2, bucketHeight);
            drawChain(drawBucket(id, bucket, cell), bucket,
                      {cell.bottomLeft() + QPointF(1, 0), QPointF(cell.right() - 1, area.bottom())});
        }
    }

    // A bucket has the left half of its row, and its first child the right. With no child in sight it has more.
    void drawRows(const QString& arrayId, BucketRef first, std::uint32_t count, const QRectF& area)
    {
        constexpr qreal indexWidth = 46;
        constexpr qreal gap = 22;
        std::vector<BucketLines> rows;
        rows.reserve(count);
        for (std::uint32_t row = 0; row < count; ++row)
            rows.push_back(linesOf(m_chains.chain({first.array, first.index + row}), *m_chains.type));
        const bool children = std::ranges::any_of(rows, [](const BucketLines& lines) { return lines.size() > 1; });
        const qreal width = children ? (area.width() - indexWidth - gap) / 2 : area.width() - indexWidth - 2;
        const qreal pitch = std::min(area.height() / count, m_style.lowestEntry + 23);
        for (std::uint32_t row = 0; row < count; ++row) {
            const QRectF cell(area.left(), area.top() + row * pitch, indexWidth - 2, pitch - std::min(pitch / 7, 6.0));
            const QString id = drawBucket(arrayId, {first.array, first.index + row}, cell);
            const QRectF line(cell.right() + 1, cell.top(), width, cell.height());
            drawLine(id, rows[row], 0, line);
            if (rows[row].size() == 1)
                continue;
            drawLine(id + u".child"_s, rows[row], 1, line.translated(width + gap, 0));
            m_canvas.arrow(id + u".link"_s, {line.right() - 8, line.center().y()}, {},
                           {line.right() + gap - 1, line.center().y()}, {}, m_theme.muted);
        }
    }

    void drawLine(const QString& id, const BucketLines& lines, std::size_t depth, const QRectF& line)
    {
        const std::uint32_t slots = m_chains.type->slots;
        const qreal pitch = line.width() / slots;
        m_canvas.box(id + u".line"_s, line, m_theme.neutral)
            .explain((depth == 0
                          ? tr("A bucket of %1, one cache line: a byte of flags, and 7 slots with a hash byte each.")
                          : tr("A child bucket of %1, allocated when its parent overflowed."))
                         .arg(bytesText(m_chains.type->bucketBytes)));
        for (std::uint32_t slot = 0; slot < slots; ++slot) {
            const QRectF place(line.left() + slot * pitch + 1, line.top() + 1, pitch - 2, line.height() - 2);
            const QString slotId = id + u".slot"_s + QString::number(slot);
            if (slot < lines[depth].size())
                m_style.drawEntry(lines[depth][slot], place);
            else if (depth + 1 == lines.size())
                m_canvas.box(slotId, place, m_theme.card).explain(tr("A free slot. It is paid for all the same."));
            else
                m_canvas.box(slotId, place, m_theme.header)
                    .label(depth == 0 ? tr("child") : u'+' + numberText(lines.size() - 2), Type::Small, m_theme.text,
                           Qt::AlignCenter)
                    .overflowing(Shape::Overflow::CutEnd)
                    .explain(tr("The last slot points to a child bucket."));
        }
    }

    qreal fullness(int array, std::uint64_t start, std::uint64_t span) const
    {
        const std::uint64_t probes = std::min(span, probesPerSegment);
        qreal occupied = 0;
        for (std::uint64_t index = start; index < start + probes; ++index)
            occupied += m_chains.head({array, static_cast<std::uint32_t>(index)}) != noEntry ? 1 : 0;
        return occupied / static_cast<qreal>(probes);
    }

    // Returns its id.
    QString drawBucket(const QString& arrayId, BucketRef bucket, const QRectF& cell)
    {
        const bool old = bucket.array == 0 && m_rehashing;
        const bool next = old && bucket.index == m_chains.rehashIndex;
        const bool marked = m_style.markedHash && *m_style.markedHash % bucketsIn(bucket.array) == bucket.index;
        QString id = arrayId + u'.' + QString::number(bucket.index);
        const QString tip = hasSlots() ? tr("Bucket %1.") : tr("Bucket %1: an 8-byte pointer to its chain.");
        const QColor& fill = m_chains.head(bucket) != noEntry ? m_theme.neutral : m_theme.card;
        Shape& shape = m_canvas.box(id, cell, marked ? m_theme.accent : fill);
        shape.outline(next ? m_theme.accent : m_theme.line, next ? 2 : 1)
            .label(QString::number(bucket.index), Type::SmallCode, marked ? m_theme.onAccent : m_theme.muted)
            .overflowing(Shape::Overflow::CutStart)
            .explain(next ? tr("The rehash goes on from this bucket.") : tip.arg(numberText(bucket.index)));
        shape.hatched = old && bucket.index < m_chains.rehashIndex && !marked;
        return id;
    }

    void drawChain(const QString& id, BucketRef bucket, const QRectF& room)
    {
        const std::vector<EntryId> chain = m_chains.chain(bucket);
        const qreal pitch = std::clamp(room.height() / 3, m_style.lowestEntry + 4, m_style.lowestEntry + 21);
        const auto rows = std::max<std::size_t>(static_cast<std::size_t>(room.height() / pitch + 0.01), 1);
        const qreal link = pitch > m_style.lowestEntry + 13 ? 12 : 4;
        QRectF place(room.left(), room.top() + link, room.width(), pitch - link);
        for (std::size_t depth = 0; depth < std::min(rows, chain.size()); ++depth, place.translate(0, pitch)) {
            const QPointF door(place.center().x(), place.top());
            const QString linkId = id + u".link"_s + QString::number(depth);
            if (link > 8)
                m_canvas.arrow(linkId, door - QPointF(0, link), {}, door, {}, m_theme.muted);
            else
                m_canvas.line(linkId, door - QPointF(0, link), door, m_theme.muted);
            if (depth + 1 == rows && chain.size() > rows)
                m_canvas.box(id + u".more"_s, place, m_theme.neutral)
                    .label(u'+' + numberText(chain.size() - depth), Type::Small, m_theme.text);
            else
                m_style.drawEntry(chain[depth], place);
        }
    }

    Canvas& m_canvas;
    const Theme& m_theme;
    const Chains& m_chains;
    const ChainStyle& m_style;
    bool m_rehashing;
};

} // namespace

void drawChains(Canvas& canvas, const QRectF& area, const Chains& chains, const ChainStyle& style)
{
    ChainPicture(canvas, chains, style).draw(area);
}

} // namespace keyglass
