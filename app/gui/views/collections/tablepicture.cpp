#include "app/gui/views/chains.h"
#include "app/gui/views/collections/collectionvalue.h"
#include "app/gui/views/collections/inside.h"
#include "app/narration/figures.h"
#include "engine/store/collections/collectionlayout.h"
#include "engine/store/collections/elements.h"
#include "engine/store/collections/hashtable.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

constexpr qreal entryWidth = 18;

// The table of a hash, a set or a sorted set.
class DictPicture {
    Q_DECLARE_TR_FUNCTIONS(DictPicture)

public:
    explicit DictPicture(Inside& inside)
        : m_inside(inside), m_theme(inside.theme), m_heap(inside.sim.heap), m_encoding(inside.value.encoding),
          m_layout(collectionLayout(inside.sim)), m_dict(collectionOf<HashTable>(inside.sim, inside.value).dict())
    {
        if (inside.interest.name)
            m_hash = inside.sim.hash(stemOf(*inside.interest.name));
    }

    Request draw(const QRectF& area)
    {
        const QString id = valueKnob(u"buckets");
        drawChains(m_inside.canvas, area, m_dict,
                   {.id = id,
                    .centre = m_inside.knob(id, UINT32_MAX).value_or(centre()),
                    .shownBuckets = 8,
                    .lowestEntry = m_encoding == Encoding::HashTable ? 28.0 : 16.0,
                    .markedHash = m_inside.interest.current ? m_hash : std::nullopt,
                    .drawEntry = [this](EntryId entry, const QRectF& place) { drawEntry(m_dict[entry], place); }});
        m_inside.drawLegend(legend());
        return {collectionRequest(m_inside.sim, m_inside.value),
                m_dict.totalBuckets() > 0 ? tr("for the bucket array") : tr("for the table's header")};
    }

private:
    // Where the rehash is working if the step is about that, else at the element in hand.
    std::uint64_t centre() const
    {
        const bool moving = m_inside.subject.stepHere<step::ValueChainsMoved>() != nullptr;
        return m_hash && !moving ? *m_hash : std::max(m_dict.rehashIndex(), 1U) - 1;
    }

    std::vector<LegendItem> legend() const
    {
        std::vector<LegendItem> items;
        if (!hasBuckets())
            items.push_back({packsElements() ? tr("link, in bytes") : tr("entry, in bytes"), m_theme.header});
        if (m_encoding == Encoding::HashTable)
            items.insert(items.end(), {{tr("field"), m_theme.name}, {tr("value"), m_theme.payload}});
        else
            items.push_back({packsElements() ? tr("member's node") : tr("member"), nameFill()});
        if (m_encoding == Encoding::HashTable && packsElements() && !m_dict.isRehashing())
            items.push_back({tr("one entry"), Qt::transparent, m_theme.muted});
        if (m_dict.isRehashing() && m_encoding != Encoding::Skiplist)
            items.push_back({tr("moved; %1 to go").arg(numberText(m_dict.entryCount(0))), Qt::transparent, m_theme.line,
                             false, true});
        return items;
    }

    QColor nameFill() const { return m_encoding == Encoding::SetTable ? m_theme.payload : m_theme.name; }

    bool hasBuckets() const { return m_dict.type().linking == Linking::Buckets; }

    // The table points at an entry with a field and its value, or at a node with a member.
    bool packsElements() const
    {
        if (m_encoding == Encoding::HashTable)
            return m_layout.fields != FieldLayout::Apart;
        return m_encoding == Encoding::Skiplist && m_layout.skiplist.embedsMember;
    }

    QString tipFor(const HashTable::Entry& entry) const
    {
        const QString link = sizeText(m_heap.sizeOf(entry.entryBlock));
        const QString name = sizeText(m_heap.sizeOf(entry.nameBlock));
        const QString value = sizeText(m_heap.sizeOf(entry.valueBlock));
        if (packsElements()) {
            QString blocks = packedTip(entry, name, value);
            if (hasBuckets())
                return blocks;
            return entry.entryBlock == noBlock ? tr("%1 It came to an empty bucket, so it has no link.").arg(blocks)
                                               : tr("%1 A link of %2 points to it and to the next.").arg(blocks, link);
        }
        if (m_encoding == Encoding::HashTable)
            return tr("Three blocks: entry %1, field %2, value %3.").arg(link, name, value);
        if (m_encoding == Encoding::Skiplist)
            return tr("The entry (%1) points to the name (%2) and to the score in its node (%3).")
                .arg(link, name, value);
        if (hasBuckets())
            return tr("A member of %1. A slot of the bucket points straight at it.").arg(name);
        if (entry.entryBlock == noBlock)
            return tr("A bare member of %1. It came to an empty bucket, so it has no entry.").arg(name);
        return tr("A member of %1, and a 16-byte entry that points to it and to the next.").arg(name);
    }

    QString packedTip(const HashTable::Entry& entry, const QString& name, const QString& value) const
    {
        if (m_encoding == Encoding::Skiplist)
            return tr("The skiplist's node of %1, with the member inside.").arg(value);
        if (entry.valueBlock == noBlock)
            return tr("One entry of %1 holds the field and its value.").arg(name);
        return tr("An entry of %1 holds the field, and points to a value of %2.").arg(name, value);
    }

    void drawEntry(const HashTable::Entry& entry, const QRectF& place)
    {
        const Member& member = entry.member;
        const QString id = m_inside.idFor(member.name);
        const QString tip = nameText(member.name) + u'\n' + tipFor(entry);
        QRectF text = place;
        if (entry.entryBlock != noBlock && !hasBuckets()) {
            m_inside
                .drawText(id + u".header"_s, {place.topLeft(), QSizeF(entryWidth - 1, place.height())},
                          QString::number(m_heap.sizeOf(entry.entryBlock)), m_theme.header)
                .explain(tip);
            text.setLeft(place.left() + entryWidth);
        }
        const bool outlined = m_encoding == Encoding::HashTable && packsElements();
        const bool pointsOut = outlined && entry.valueBlock != noBlock;
        QRectF name = text;
        if (m_encoding == Encoding::HashTable) {
            name.setHeight(place.height() / 2);
            const QString value = nameText(member.value);
            m_inside
                .drawText(id + u".value"_s, name.translated(0, name.height()), pointsOut ? u"→ "_s + value : value,
                          m_theme.payload)
                .explain(value + u'\n' + tipFor(entry));
        }
        Shape& shape = m_inside.drawText(id, name, nameText(member.name), nameFill()).explain(tip);
        // A slot is narrow, and names mostly differ at their ends.
        if (hasBuckets())
            shape.overflowing(Shape::Overflow::CutStart);
        if (outlined)
            m_inside.canvas.box(id + u".block"_s, pointsOut ? name : text).outline(m_theme.muted).from(id);
        const Interest& interest = m_inside.interest;
        if (interest.current && interest.name && std::is_eq(compareText(*interest.name, member.name)))
            m_inside.mark(place);
    }

    Inside& m_inside;
    const Theme& m_theme;
    const Heap& m_heap;
    Encoding m_encoding;
    const CollectionLayout& m_layout;
    const Dict<HashTable::Entry>& m_dict;
    std::optional<std::uint32_t> m_hash;
};

} // namespace

Request drawHashTable(Inside& inside, const QRectF& area)
{
    return DictPicture(inside).draw(area);
}

} // namespace keyglass
