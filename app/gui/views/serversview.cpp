#include "app/gui/scene/typesetter.h"
#include "app/gui/views/view.h"
#include "app/gui/views/welcome.h"
#include "app/narration/collections/elementtext.h"
#include "app/narration/figures.h"
#include "engine/store/objects.h"
#include "engine/store/values.h"
#include "engine/timeline/keycomparison.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

constexpr qreal labelWidth = 150;
constexpr qreal barHeight = 32;
constexpr qreal blockGap = 12;

// One key on each profile: a row of its blocks, all rows to one scale.
class ServersView {
    Q_DECLARE_TR_FUNCTIONS(ServersView)

public:
    explicit ServersView(Canvas& canvas) : m_canvas(canvas), m_theme(canvas.theme) {}

    void draw(const Shot& shot)
    {
        // Exports lay out on other threads.
        thread_local KeyComparer comparer;
        const KeyId id = shot.subjectId();
        const std::vector<StoredKey> stored =
            id == noEntry ? std::vector<StoredKey>() : comparer.store(shot.sim, shot.database(), id);
        if (stored.empty()) {
            drawWelcome(id != noEntry && elementCount(shot.sim, shot.db().keys[id].value) > 0);
            return;
        }
        const QRectF area = m_canvas.area();
        m_canvas
            .title(u"compare"_s, area.topLeft(), 440,
                   tr("%1, written afresh on each server").arg(nameText(shot.db().keys[id].name)))
            .overflowing(Shape::Overflow::CutEnd);
        m_canvas.text(u"compare.note"_s, {area.topLeft(), QSizeF(area.width(), Canvas::lineHeight)},
                      tr("in bytes; a table's share is the mean among %1").arg(keysText(comparedTableKeys)),
                      Type::Small, m_theme.muted, flushRight);
        const qreal pitch = (area.height() - 30) / static_cast<qreal>(stored.size());
        const qreal scale = commonScale(stored, area.width() - labelWidth);
        QRectF row(area.left(), area.top() + 30, area.width(), pitch);
        for (const StoredKey& each : stored) {
            drawRow(row, each, stored.front(), scale, each.sim.setup.profile == shot.sim.setup.profile);
            row.translate(0, pitch);
        }
    }

private:
    struct Part {
        QString id;
        QString title;
        double bytes = 0;
        QColor fill;
    };

    struct Block {
        QString id;
        QString title;
        std::vector<Part> parts;
    };

    void drawWelcome(bool tooBig)
    {
        offerCommands(m_canvas, m_canvas.area(),
                      tooBig ? tr("Only collections of up to %1 elements and %2 are compared")
                                   .arg(numberText(mostComparedElements), sizeText(mostComparedBytes))
                             : tr("Write a key, and see what it costs on each server"),
                      {{u"SET user:1 hello"_s, tr("Three blocks on one server are one block on another.")},
                       {u"SET session:42 0123456789abcdef0123456789abcdef EX 60"_s, tr("Where does the TTL go?")},
                       {u"SET visits 42"_s, tr("Newer servers share no integers. Does that cost more?")}});
    }

    static double real(std::uint64_t bytes) { return static_cast<double>(bytes); }
    static QString figure(double bytes)
    {
        if (bytes >= 100'000)
            return sizeText(static_cast<std::uint64_t>(bytes));
        return bytes == std::floor(bytes) || bytes >= 1000 ? numberText(std::llround(bytes))
                                                           : QString::number(bytes, 'f', 1);
    }

    // What is left of the block after its parts is unused.
    static Block allocation(const QString& id, const QString& title, std::uint64_t bytes, std::vector<Part> parts)
    {
        double unused = real(bytes);
        for (const Part& part : parts)
            unused -= part.bytes;
        parts.push_back({u"unused"_s, tr("unused"), unused, {}});
        std::erase_if(parts, [](const Part& part) { return part.bytes <= 0; });
        return {id, u"%1 · %2"_s.arg(title, figure(real(bytes))), parts};
    }

    Block objectBlock(const StoredKey& stored) const
    {
        const Key& key = stored.key();
        const Heap& heap = stored.sim.heap;
        const std::uint64_t text =
            key.value.encoding == Encoding::Embstr ? sds::request(SdsType::Sds8, key.value.text.size()) : 0;
        const ObjectShape shape = key.nameBlock == noBlock ? shapeOf(stored.sim, key.value, key.name.size())
                                                           : ObjectShape{.header = robjBytes, .value = text};
        std::vector<Part> parts{{u"header"_s, tr("header"), real(shape.header), m_theme.header},
                                {u"expiry"_s, u"TTL"_s, stored.hasTtl() ? real(shape.expiry) : 0, m_theme.ttl},
                                {u"name"_s, tr("name"), real(shape.name), m_theme.name},
                                {u"text"_s, tr("value"), real(text), m_theme.payload}};
        if (stored.sim.profile().keys->expiryComesFirst)
            std::swap(parts[0], parts[1]);
        return allocation(u"object"_s, tr("object"), heap.sizeOf(key.value.header), parts);
    }

    std::vector<Block> blocksOf(const StoredKey& stored) const
    {
        const Key& key = stored.key();
        const Heap& heap = stored.sim.heap;
        const double entry = key.nameBlock == noBlock ? 0 : real(heap.sizeOf(key.entryBlock));
        const double share = stored.tableShare() - entry;
        std::vector<Block> blocks{{u"keyspace"_s, {}, {{u"share"_s, tr("table"), share, m_theme.neutral}}}};
        if (entry > 0) {
            blocks.push_back({u"entry"_s, {}, {{u"entry"_s, u"dictEntry"_s, entry, m_theme.header}}});
            blocks.push_back(allocation(u"name"_s, u"sds"_s, heap.sizeOf(key.nameBlock),
                                        {{u"name"_s, tr("name"), real(heap.requestOf(key.nameBlock)), m_theme.name}}));
        }
        if (key.value.header != noBlock)
            blocks.push_back(objectBlock(stored));
        if (const std::uint64_t rest = allocatedBytes(stored.sim, key.value) - heap.sizeOf(key.value.header);
            rest > 0) {
            const std::uint64_t used = isString(key.value) ? sds::requestFor(key.value.text.size()) : rest;
            blocks.push_back(allocation(u"body"_s, isString(key.value) ? u"sds"_s : encodingText(key.value.encoding),
                                        rest, {{u"text"_s, tr("value"), real(std::min(used, rest)), m_theme.payload}}));
        }
        if (stored.hasTtl() && entry > 0)
            blocks.push_back({u"ttl"_s, {}, {{u"entry"_s, tr("TTL entry"), entry, m_theme.ttl}}});
        if (stored.hasTtl())
            blocks.push_back({u"expires"_s, {}, {{u"share"_s, tr("expires"), share, m_theme.neutral}}});
        return blocks;
    }

    // No part is narrower than its words.
    static qreal widthOf(const Part& part, qreal scale)
    {
        return std::max({part.bytes * scale, textWidth(part.title, Type::Small) + 8,
                         textWidth(figure(part.bytes), Type::Small) + 10});
    }

    static qreal widthOf(const Block& block, qreal scale)
    {
        qreal width = 0;
        for (const Part& part : block.parts)
            width += widthOf(part, scale);
        return std::max(width, textWidth(block.title, Type::Small));
    }

    qreal commonScale(const std::vector<StoredKey>& stored, qreal room) const
    {
        qreal scale = room / stored.front().totalBytes();
        for (const StoredKey& each : stored) {
            const std::vector<Block> blocks = blocksOf(each);
            const auto widthAt = [&] {
                qreal width = -blockGap;
                for (const Block& block : blocks)
                    width += widthOf(block, scale) + blockGap;
                return width;
            };
            for (int attempt = 0; attempt < 200 && widthAt() > room; ++attempt)
                scale *= 0.97;
        }
        return scale;
    }

    void drawBlock(const QString& id, QPointF corner, const Block& block, qreal scale)
    {
        const qreal width = widthOf(block, scale);
        std::vector<Field> fields;
        fields.reserve(block.parts.size());
        for (const Part& part : block.parts)
            fields.push_back(
                {part.id, figure(part.bytes), part.title, widthOf(part, scale), part.fill, {}, Type::Small});
        m_canvas.note(id, corner, width + blockGap, block.title);
        m_canvas.fields(id, {corner + QPointF(0, Canvas::lineHeight), QSizeF(width, barHeight)}, fields);
    }

    void drawRow(const QRectF& row, const StoredKey& stored, const StoredKey& first, qreal scale, bool current)
    {
        const Profile& profile = stored.sim.profile();
        const QString id = QString::fromUtf8(profile.name);
        m_canvas.line(id + u".rule"_s, row.topLeft() - QPointF(0, 4), row.topRight() - QPointF(0, 4), m_theme.line);
        m_canvas.text(id, {row.topLeft(), QSizeF(labelWidth, Canvas::lineHeight)}, QString::fromUtf8(profile.title),
                      Type::Strong, current ? m_theme.accent : m_theme.text);
        m_canvas.text(id + u".total"_s, {row.left(), row.top() + 18, labelWidth - 4, barHeight},
                      figure(stored.totalBytes()) + (stored.totalBytes() < 100'000 ? u" B"_s : QString()),
                      Type::Heading, m_theme.text);
        if (&stored != &first)
            m_canvas.note(id + u".saving"_s, row.topLeft() + QPointF(0, 50), labelWidth - 4, saving(stored, first));

        QPointF corner = row.topLeft() + QPointF(labelWidth, 0);
        for (const Block& block : blocksOf(stored)) {
            drawBlock(id + u'.' + block.id, corner, block, scale);
            corner.rx() += widthOf(block, scale) + blockGap;
        }
        m_canvas.paragraph(id + u".why"_s, row.adjusted(labelWidth, 72, 0, -4), reasons(stored, first));
    }

    static QString saving(const StoredKey& stored, const StoredKey& first)
    {
        const double saved = std::round((first.totalBytes() - stored.totalBytes()) * 10) / 10;
        return (saved >= 0 ? tr("saves %1 (%2)") : tr("%1 more (%2)"))
            .arg(figure(std::abs(saved)), percentText(std::abs(saved) / first.totalBytes()));
    }

    static QString reasons(const StoredKey& stored, const StoredKey& first)
    {
        QString text;
        for (const QString& sentence : {aboutTheKey(stored), aboutTheTtl(stored), aboutTheValue(stored, first)}) {
            if (!sentence.isEmpty())
                text = text.isEmpty() ? sentence : tr("%1 %2", "two sentences").arg(text, sentence);
        }
        return text;
    }

    static QString aboutTheKey(const StoredKey& stored)
    {
        switch (stored.sim.profile().table->linking) {
        case Linking::Entries:
            return tr("An entry points to the name and to the object.");
        case Linking::Entryless:
            return tr("The name lies in the object, and only keys that share a bucket need an entry.");
        default:
            return tr("The name lies in the object, and one bucket holds seven keys with no entries.");
        }
    }

    static QString aboutTheTtl(const StoredKey& stored)
    {
        if (!stored.hasTtl())
            return {};
        return stored.key().value.hasExpirySlot ? tr("The TTL is 8 bytes of the object.")
                                                : tr("The TTL takes a second entry.");
    }

    static QString aboutTheValue(const StoredKey& stored, const StoredKey& first)
    {
        const Object& value = stored.key().value;
        const Encoding classic = first.key().value.encoding;
        if (classic == Encoding::SharedInt)
            return value.encoding == classic ? tr("The number is a shared object, at no cost.")
                                             : tr("No number is shared: the name needs an object anyway.");
        if (value.encoding == Encoding::Raw && classic == Encoding::Embstr)
            return tr("Beside the name, the text no longer fits in the object.");
        if (value.encoding == Encoding::Embstr && stored.key().nameBlock == noBlock &&
            shapeOf(stored.sim, value, stored.key().name.size()).header < robjBytes)
            return classic == Encoding::Raw ? tr("Longer text still fits in the object, which then needs no pointer.")
                                            : tr("The header has no pointer, as the text is right there.");
        const auto contentOf = [](const StoredKey& key) {
            return allocatedBytes(key.sim, key.key().value) - key.sim.heap.sizeOf(key.key().value.header);
        };
        if (!isString(value) && contentOf(stored) < contentOf(first))
            return tr("Its elements take fewer blocks too.");
        return {};
    }

    Canvas& m_canvas;
    const Theme& m_theme;
};

} // namespace

void layOutServers(Canvas& canvas, const Shot& shot)
{
    ServersView(canvas).draw(shot);
}

} // namespace keyglass
