#include "app/gui/views/objectpanels.h"
#include "app/gui/views/stringfields.h"
#include "app/gui/views/view.h"
#include "app/gui/views/welcome.h"
#include "app/narration/figures.h"
#include "engine/store/keyspace.h"
#include "engine/store/values.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

enum class Spot : std::uint8_t {
    None,
    Bucket,
    KeyTable,
    ExpiresTable,
    Entry,
    Name,
    Value,
    LooseValue,
    Links,
    TtlEntry
};

Spot spotOf(const Step& step)
{
    if (const auto* block = step.as<step::Allocated>()) {
        if (block->part == step::Part::Name)
            return Spot::Name;
        return block->part == step::Part::Entry ? Spot::Entry : Spot::LooseValue;
    }
    if (const auto* resize = step.as<step::TableResized>())
        return resize->table == Table::Keyspace ? Spot::KeyTable : Spot::ExpiresTable;
    if (isOneOf<step::LookedUp, step::Unlinked>(step))
        return Spot::Bucket;
    if (isOneOf<step::DeadlineChecked, step::DeadlineSet>(step))
        return Spot::TtlEntry;
    if (isOneOf<step::IntegerRewritten, step::WrittenInPlace, step::SdsGrown, step::ValueSwapped>(step))
        return Spot::Value;
    if (isOneOf<step::SharedIntegerUsed>(step))
        return Spot::LooseValue;
    return isOneOf<step::Linked>(step) ? Spot::Links : Spot::None;
}

// One key, block by block: the tables and entries at the left, the value at the right.
class ObjectView {
    Q_DECLARE_TR_FUNCTIONS(ObjectView)

public:
    ObjectView(Canvas& canvas, const Shot& shot, const KeyRef& subject)
        : m_canvas(canvas), m_theme(canvas.theme), m_shot(shot), m_sim(shot.sim),
          m_db(m_sim.databases[static_cast<std::size_t>(subject.database)]), m_name(subject.name),
          m_hash(m_sim.hash(subject.name)), m_id(findKey(m_sim, subject.database, subject.name)),
          m_key(m_id == noEntry ? nullptr : &m_db.keys[m_id]),
          m_inFocus(shot.database() == subject.database && shot.step().focus.name == m_name),
          m_focus(m_inFocus ? shot.step().focus : Focus{}), m_spot(m_inFocus ? spotOf(shot.step()) : Spot::None),
          m_pitch(blockHeight + 12 + std::min((canvas.height() - Canvas::minimumSize.height()) / 4, 30.0))
    {
    }

    static void drawWelcome(Canvas& canvas)
    {
        offerCommands(canvas, canvas.area(), tr("Type a command at the left, or click one here"),
                      {{u"SET user:1 hello"_s, tr("Watch one key being built, block by block.")},
                       {u"SET visits 42"_s, tr("A small number costs less. Why?")},
                       {u"SET token abc EX 60"_s, tr("See where a TTL is kept.")},
                       {u"SIM FILL 12"_s, tr("Many keys: the table grows and rehashes.")}});
    }

    void draw()
    {
        drawValues();
        drawKey();
        drawTtl();
        drawBudget();
    }

private:
    static constexpr qreal keyColumn = 132;
    static constexpr qreal keyWidth = 280;
    static constexpr qreal valueColumn = 428;
    static constexpr qreal bucketHeight = 20;

    QRectF keyBlock(int row) const { return {keyColumn, 6 + row * m_pitch, keyWidth, blockHeight}; }
    QRectF valueBlock(int row) const
    {
        return {valueColumn, 6 + row * m_pitch, m_canvas.width() - valueColumn - 12, blockHeight};
    }
    BlockId nameBlock() const { return m_key != nullptr ? m_key->nameBlock : m_focus.looseName; }
    BlockId entryBlock() const { return m_key != nullptr ? m_key->entryBlock : m_focus.looseEntry; }
    QColor linkColour() const { return m_spot == Spot::Links ? m_theme.accent : m_theme.muted; }
    const Object* looseValue() const { return m_focus.looseValue ? &*m_focus.looseValue : nullptr; }
    const Object* mainValue() const { return m_key != nullptr ? &m_key->value : looseValue(); }

    template <typename Kind>
    const Kind* stepHere() const
    {
        return m_inFocus ? m_shot.as<Kind>() : nullptr;
    }

    // The four buckets around the key's. Returns the right edge of the key's own.
    template <typename Payload>
    QPointF drawBuckets(const QString& id, const Dict<Payload>& dict, EntryId entry, qreal top, const QString& title,
                        bool active)
    {
        const QRectF array(62, top + 22, 46, 4 * bucketHeight);
        m_canvas.text(id, {Canvas::margin, top + 2, 90, Canvas::lineHeight}, title, Type::Strong, m_theme.muted,
                      flushRight);
        if (dict.bucketCount(0) == 0) {
            m_canvas.box(id + u".none"_s, array)
                .outline(m_theme.line)
                .dash()
                .label(tr("none"), Type::Small, m_theme.muted)
                .explain(tr("A table gets its buckets with its first entry."));
            return {};
        }
        const BucketRef own = entry != noEntry ? dict.bucketOf(entry) : dict.insertionBucket(m_hash);
        const auto cellOf = [&](std::uint32_t index) {
            return QRectF(array.left(), array.top() + index % 4 * bucketHeight, array.width(), bucketHeight);
        };
        for (std::uint32_t index = own.index & ~3U; index <= (own.index | 3U); ++index) {
            int chained = 0;
            dict.forEachIn({own.array, index}, [&](EntryId /*entry*/) { ++chained; });
            const QString cellId = id + QString::number(index % 4);
            m_canvas.box(cellId, cellOf(index), chained > 0 ? m_theme.neutral : m_theme.card)
                .outline(m_theme.line)
                .round(0)
                .label(chained == 0 ? u"∅"_s : QString(std::min(chained, 5), u'•'), Type::SmallCode, m_theme.text)
                .explain(tr("Bucket %1 of %2: an 8-byte pointer to a chain of %3.")
                             .arg(numberText(index), numberText(dict.bucketCount(own.array)),
                                  keysText(static_cast<std::uint64_t>(chained))));
            m_canvas.text(cellId + u".index"_s, {2, cellOf(index).top(), 55, bucketHeight}, QString::number(index),
                          Type::SmallCode, m_theme.muted, flushRight);
        }
        if (active)
            m_canvas.box(id + u".mark"_s, m_spot == Spot::Bucket ? cellOf(own.index) : array)
                .outline(m_theme.accent, 2);
        return {array.right(), cellOf(own.index).center().y()};
    }

    // A dashed arrow passes other entries of the chain on its way.
    template <typename Payload>
    void linkBucket(const QString& id, const Dict<Payload>& dict, EntryId entry, QPointF bucket, const QRectF& row)
    {
        m_canvas.arrow(id, bucket, {18, 0}, {row.left() - 1, row.center().y()}, {-22, 0}, linkColour()).dashed =
            dict.head(dict.bucketOf(entry)) != entry;
    }

    Field nextField(EntryId next) const
    {
        return {u"next"_s,       next == noEntry ? u"∅"_s : u"•"_s,
                u"next"_s,       1,
                m_theme.neutral, tr("8 bytes: the next entry in this bucket's chain, if there is one.")};
    }

    void drawKey()
    {
        const QPointF bucket = drawBuckets(u"keyspace"_s, m_db.keys, m_id, keyBlock(0).top(), tr("keyspace"),
                                           m_spot == Spot::Bucket || m_spot == Spot::KeyTable);
        if (nameBlock() != noBlock)
            drawName();
        if (entryBlock() != noBlock) {
            drawEntry(bucket);
        } else if (const auto* freed = stepHere<step::KeyFreed>()) {
            drawFreed(m_canvas, u"entry"_s, keyBlock(0), dictEntryBytes);
            drawFreed(m_canvas, u"name"_s, keyBlock(1), freed->bytes - dictEntryBytes);
        } else if (nameBlock() == noBlock) {
            m_canvas.box(u"absent"_s, fieldRow(keyBlock(0)))
                .outline(m_theme.line)
                .dash()
                .label(tr("no key %1").arg(nameText(m_name)), Type::Body, m_theme.muted)
                .overflowing(Shape::Overflow::CutEnd);
        }
    }

    void drawName()
    {
        const SdsType type = sds::typeFor(m_name.size());
        const std::uint64_t bytes = m_sim.heap.sizeOf(nameBlock());
        QRectF row = fieldRow(keyBlock(1));
        const auto fields = sdsFields({m_name, type, sds::capacityIn(type, bytes, m_name.size()), bytes}, m_theme,
                                      m_theme.name, row.width() / widthPerWeight);
        row.setWidth(std::min(row.width(), weightOf(fields) * widthPerWeight * 1.25));
        drawBlockFrame(m_canvas, u"name"_s, keyBlock(1), tr("key name: %1").arg(sdsName(type)), m_spot == Spot::Name,
                       sizeText(bytes));
        m_canvas.fields(u"name"_s, row, fields);
    }

    void drawEntry(QPointF bucket)
    {
        const QRectF row = fieldRow(keyBlock(0));
        drawBlockFrame(m_canvas, u"entry"_s, keyBlock(0), u"dictEntry"_s, m_spot == Spot::Entry,
                       sizeText(dictEntryBytes));
        const std::vector<QRectF> rects = m_canvas.fields(
            u"entry"_s, row,
            {{u"key"_s, u"•"_s, u"key"_s, 1, m_theme.neutral,
              tr("8 bytes: points to the name, at %1.").arg(addressText(m_sim, nameBlock()))},
             {u"value"_s, u"•"_s, u"value"_s, 1, m_theme.neutral, tr("8 bytes: points to the value's robj.")},
             nextField(m_key != nullptr ? m_db.keys.next(m_id) : noEntry)});
        if (m_spot == Spot::Entry)
            return;
        m_canvas.arrow(u"entry.name"_s, rects[0].center(), {-75, 30}, nameDoor() - QPointF(0, 6), {-34, -12},
                       linkColour());
        if (mainValue() != nullptr)
            m_canvas.arrow(u"entry.value.link"_s, rects[1].center(), {30, -52}, m_valueDoor, {-50, -30},
                           m_shot.as<step::ValueSwapped>() != nullptr ? m_theme.accent : linkColour());
        if (m_key != nullptr)
            linkBucket(u"keyspace.link"_s, m_db.keys, m_id, bucket, row);
    }

    QPointF nameDoor() const { return {fieldRow(keyBlock(1)).left() - 1, fieldRow(keyBlock(1)).center().y()}; }

    void drawTtl()
    {
        const EntryId entry = m_key != nullptr ? m_key->ttl : noEntry;
        const QRectF block = keyBlock(2);
        if (stepHere<step::DeadlineRemoved>() != nullptr)
            drawFreed(m_canvas, u"ttl"_s, block, dictEntryBytes);
        if (m_db.expires.bucketCount(0) == 0)
            return;
        const QPointF bucket =
            drawBuckets(u"expires"_s, m_db.expires, entry, block.top(), tr("expires"), m_spot == Spot::ExpiresTable);
        if (entry == noEntry)
            return;
        const Milliseconds left = m_db.expires[entry].deadline - m_sim.now;
        drawBlockFrame(m_canvas, u"ttl"_s, block, u"dictEntry"_s, m_spot == Spot::TtlEntry, sizeText(dictEntryBytes));
        const std::vector<QRectF> rects = m_canvas.fields(
            u"ttl"_s, fieldRow(block),
            {{u"key"_s, u"•"_s, u"key"_s, 1, m_theme.neutral,
              tr("8 bytes: points to the same name. It is not copied.")},
             {u"deadline"_s,
              left < 0 ? tr("dead for %1").arg(durationText(-left)) : tr("in %1").arg(durationText(left)),
              tr("deadline"), 3, left < 0 ? m_theme.victimSoft : m_theme.ttl,
              tr("8 bytes: the deadline in Unix milliseconds, %1.").arg(m_db.expires[entry].deadline), Type::Body,
              Shape::Overflow::CutEnd},
             nextField(m_db.expires.next(entry))});
        m_canvas.arrow(u"ttl.name"_s, rects[0].center(), {-55, -25}, nameDoor() + QPointF(0, 6), {-34, 12},
                       m_theme.muted);
        linkBucket(u"expires.link"_s, m_db.expires, entry, bucket, fieldRow(block));
    }

    void drawValues()
    {
        const Object* value = mainValue();
        const Object* second = m_key != nullptr ? looseValue() : nullptr;
        const QRectF robjRow = fieldRow(valueBlock(1)).translated(0, -12);
        const QRectF third = valueBlock(2).translated(0, -22);
        if (value != nullptr) {
            const bool active = m_spot == Spot::Value || (m_spot == Spot::LooseValue && second == nullptr);
            drawStringDetails(m_canvas, valueBlock(0), robjRow, m_shot, *value, m_key != nullptr);
            m_valueDoor = drawStringValue(m_canvas, valueBlock(0), m_shot, *value, active);
        }
        if (second != nullptr)
            drawStringValue(m_canvas, third, m_shot, *second, m_spot == Spot::LooseValue);
        else if (const auto* freed = stepHere<step::ValueFreed>())
            drawFreed(m_canvas, u"value"_s, value != nullptr ? third : valueBlock(0), freed->bytes);
        else if (m_key != nullptr && m_sim.config.usesLfu())
            drawLfuBits(m_canvas, third, m_shot, *value);

        const qreal ladderTop = std::max(third.bottom() + 6, m_canvas.area().bottom() - 140);
        drawLadder(m_canvas, {QPointF(robjRow.left(), ladderTop), QPointF(robjRow.right(), m_canvas.area().bottom())},
                   ladderRequest());
    }

    std::uint64_t ladderRequest() const
    {
        if (const auto* block = stepHere<step::Allocated>())
            return block->requested;
        if (const auto* grown = stepHere<step::SdsGrown>())
            return grown->requested;
        if (const auto* resize = stepHere<step::TableResized>())
            return resize->to * Dict<Key>::bucketBytes;
        return mainValue() != nullptr ? mainRequest(*mainValue()) : 0;
    }

    void drawBudget()
    {
        if (m_key == nullptr)
            return;
        const Object& value = m_key->value;
        const bool holdsText = value.encoding > Encoding::Int;
        const std::uint64_t own = keyBytes(m_sim, m_db, m_id);
        const std::uint64_t data = m_name.size() + (holdsText ? value.text.size() : 0);
        const std::uint64_t textBytes = holdsText ? sds::request(value.sdsType, value.text.size()) : 0;
        const std::uint64_t unused = m_sim.heap.sizeOf(m_key->nameBlock) - sds::requestFor(m_name.size()) +
                                     (holdsText ? allocatedBytes(m_sim, value) - robjBytes - textBytes : 0);
        // With one key the buckets are all its own, and the bar adds up to used_memory.
        const std::uint64_t buckets =
            m_sim.keyCount() == 1 ? (m_db.keys.totalBuckets() + m_db.expires.totalBuckets()) * Dict<Key>::bucketBytes
                                  : 0;

        const QPointF corner(Canvas::margin, m_canvas.area().bottom() - 68);
        const qreal width = keyColumn + keyWidth - 10 - corner.x();
        m_canvas.title(
            u"budget"_s, corner, width,
            (buckets > 0 ? tr("Where the %1 go") : tr("Where this key's %1 go")).arg(bytesText(own + buckets)));
        std::vector<Field> parts;
        std::vector<LegendItem> legend;
        const auto add = [&](const QString& id, const QString& title, std::uint64_t bytes, const QColor& fill) {
            if (bytes == 0)
                return;
            const qreal share = static_cast<qreal>(bytes) / static_cast<qreal>(own + buckets);
            const QString figure = numberText(bytes);
            parts.push_back({id,
                             figure,
                             {},
                             std::max(share, 0.03 + 0.025 * static_cast<qreal>(figure.size())),
                             fill,
                             title + u": "_s + bytesText(bytes),
                             Type::Small});
            legend.push_back(fill.isValid() ? LegendItem{title, fill}
                                            : LegendItem{.text = title, .stroke = m_theme.line, .hatched = true});
        };
        add(u"data"_s, tr("your text"), data, m_theme.payload);
        add(u"headers"_s, tr("headers, entries"), own - data - unused, m_theme.header);
        add(u"buckets"_s, tr("buckets"), buckets, m_theme.neutral);
        add(u"unused"_s, tr("unused"), unused, {});
        m_canvas.fields(u"budget"_s, {corner + QPointF(0, 22), QSizeF(width, 24)}, parts);
        m_canvas.legend(u"budget.legend"_s, corner + QPointF(0, 50), legend);
    }

    Canvas& m_canvas;
    const Theme& m_theme;
    const Shot& m_shot;
    const Simulation& m_sim;
    const Database& m_db;
    Bytes m_name;
    std::uint32_t m_hash;
    KeyId m_id;
    const Key* m_key;
    bool m_inFocus;
    Focus m_focus;
    Spot m_spot;
    qreal m_pitch;
    QPointF m_valueDoor;
};

} // namespace

void layOutObject(Canvas& canvas, const Shot& shot)
{
    if (const std::optional<KeyRef> subject = shot.subject())
        ObjectView(canvas, shot, *subject).draw();
    else
        ObjectView::drawWelcome(canvas);
}

} // namespace keyglass
