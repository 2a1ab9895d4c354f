#include "app/gui/scene/typesetter.h"
#include "app/gui/views/collections/packedblock.h"
#include "app/gui/views/stringfields.h"
#include "app/narration/figures.h"
#include "engine/store/collections/elements.h"
#include "engine/store/collections/listpack.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

constexpr qreal widestContent = 112;
// The count field holds this for any count that it cannot.
constexpr std::uint64_t unknownCount = 65535;

// The first bits say what follows, and the rest hold a length or a small integer.
QString headerBytesText(const Listpack::Layout& layout, std::int64_t number)
{
    const auto twoBytes = [](std::uint64_t bits) { return littleEndianText(bits >> 8 | (bits & 255) << 8, 2); };
    const auto bits = static_cast<std::uint64_t>(number);
    if (layout.isInteger && layout.content > 0)
        return littleEndianText(layout.content == 8 ? 0xf4 : 0xef + layout.content, 1);
    if (layout.isInteger)
        return layout.header == 1 ? littleEndianText(bits, 1) : twoBytes(0xc000 | (bits & 0x1fff));
    if (layout.header == 5)
        return littleEndianText(0xf0 | layout.content << 8, 5);
    return layout.header == 1 ? littleEndianText(0x80 | layout.content, 1) : twoBytes(0xe000 | layout.content);
}

class ListpackPicture {
    Q_DECLARE_TR_FUNCTIONS(ListpackPicture)

public:
    ListpackPicture(Inside& inside, const Listpack& pack)
        : m_inside(inside), m_theme(inside.theme), m_pack(pack),
          m_stride(inside.value.encoding == Encoding::HashListpack || inside.value.encoding == Encoding::SortedListpack
                       ? 2
                       : 1)
    {
    }

    Request draw(const QRectF& area, std::uint64_t firstItem) const
    {
        // A quicklist's nodes each keep their own page.
        const QString id = u"pack"_s + QString::number(firstItem);
        if (m_pack.isPlain())
            return drawPlain(area, id, firstItem);
        drawPackedBlock(
            m_inside, area,
            {.id = id,
             .count = m_pack.size() / m_stride,
             .firstIndex = firstItem,
             .usedBytes = m_pack.bytes(),
             .blockBytes = m_pack.allocatedBytes(m_inside.sim.heap),
             .head = {headerRun(id + u".bytes"_s, QString::number(m_pack.bytes()), tr("bytes"),
                                tr("4 bytes: the length of the whole listpack."), m_theme.header),
                      headerRun(id + u".count"_s, QString::number(std::min<std::uint64_t>(m_pack.size(), unknownCount)),
                                tr("entries"), tr("2 bytes: the number of entries. A pair is two."), m_theme.header)},
             .tail = {headerRun(id + u".end"_s, u"ff"_s, tr("end"), tr("1 byte that marks the end."), m_theme.header)},
             .nameAt = [this](std::uint64_t index) { return m_pack.at(index * m_stride); },
             .runsAt = [this](std::uint64_t index, const QString& element) { return runsAt(index, element); },
             .bytesAt = [this](std::uint64_t index) { return bytesAt(index); },
             .offsetAt = [this](std::uint64_t index) { return m_pack.layoutAt(index * m_stride).offset; }});
        m_inside.drawLegend(legend());
        return {m_pack.bytes(), tr("for the listpack")};
    }

private:
    Request drawPlain(const QRectF& area, const QString& id, std::uint64_t index) const
    {
        const Bytes item = m_pack.at(0);
        const auto runs = [&](std::uint64_t /*index*/, const QString& element) {
            const QString tip = tr("An item too long for a listpack: its bytes, with no header.");
            return std::vector<Run>{
                {{{element, nameText(item), {}, 3 * widestContent, m_theme.payload, tip, Type::SmallCode}},
                 sizeText(item.size())}};
        };
        drawPackedBlock(m_inside, area,
                        {.id = id,
                         .count = 1,
                         .firstIndex = index,
                         .usedBytes = m_pack.bytes(),
                         .blockBytes = m_pack.allocatedBytes(m_inside.sim.heap),
                         .nameAt = [&](std::uint64_t /*index*/) { return Bytes(item); },
                         .runsAt = runs,
                         .bytesAt = [&](std::uint64_t /*index*/) { return contentFields(item, m_theme.payload, 28); },
                         .offsetAt = [](std::uint64_t /*index*/) { return 0; }});
        m_inside.drawLegend({{tr("content"), m_theme.payload}});
        return {m_pack.bytes(), tr("for the plain item")};
    }

    std::vector<LegendItem> legend() const
    {
        std::vector<LegendItem> items{{tr("header"), m_theme.header}};
        if (m_stride == 1)
            items.push_back({tr("content"), m_theme.payload});
        else if (m_inside.value.encoding == Encoding::HashListpack)
            items.insert(items.end(), {{tr("field"), m_theme.name}, {tr("value"), m_theme.payload}});
        else
            items.insert(items.end(), {{tr("member"), m_theme.name}, {tr("score"), m_theme.payload}});
        items.push_back({tr("back-length"), m_theme.neutral});
        return items;
    }

    QColor fillOf(std::size_t entry) const { return m_stride == 2 && entry % 2 == 0 ? m_theme.name : m_theme.payload; }

    static QString headerTip(const Listpack::Layout& layout)
    {
        if (!layout.isInteger)
            return tr("Header, %1: a string of length %2 follows.")
                .arg(bytesText(layout.header), numberText(layout.content));
        if (layout.content > 0)
            return tr("Header, 1 byte: an integer of %1 follows.").arg(bytesText(layout.content));
        return tr("An integer this small lies within its header of %1.").arg(bytesText(layout.header));
    }

    static QString backLengthTip(const Listpack::Layout& layout)
    {
        return tr("Back-length, %1: the length of header and content, so that the listpack can be walked backwards.")
            .arg(bytesText(layout.backLength));
    }

    Run runOf(std::size_t entry, const QString& id) const
    {
        const auto cell = [](const QString& cellId, const QString& text, const QColor& fill, const QString& tip) {
            const qreal width = std::min(textWidth(text, Type::SmallCode) + 9, widestContent);
            return Field{cellId, text, {}, width, fill, tip, Type::SmallCode};
        };
        const Listpack::Layout layout = m_pack.layoutAt(entry);
        const QString text = nameText(m_pack.at(entry));
        const bool inHeader = layout.isInteger && layout.content == 0;
        Run run{.caption = sizeText(layout.bytes())};
        if (!inHeader)
            run.cells.push_back(cell(id + u".header"_s, layout.isInteger ? u"int"_s : QString::number(layout.content),
                                     m_theme.header, headerTip(layout)));
        if (inHeader || layout.content > 0)
            run.cells.push_back(cell(id, text, fillOf(entry), inHeader ? headerTip(layout) : text));
        run.cells.push_back(cell(id + u".back"_s, QString::number(layout.header + layout.content), m_theme.neutral,
                                 backLengthTip(layout)));
        return run;
    }

    std::vector<Run> runsAt(std::uint64_t index, const QString& id) const
    {
        std::vector<Run> runs{runOf(index * m_stride, id)};
        if (m_stride == 2)
            runs.push_back(runOf(index * 2 + 1, id + u".value"_s));
        return runs;
    }

    std::vector<Field> entryBytes(std::size_t entry) const
    {
        const Listpack::Layout layout = m_pack.layoutAt(entry);
        const Bytes text = m_pack.at(entry);
        const std::int64_t number = integerOf(text).value_or(0);
        const bool inHeader = layout.isInteger && layout.content == 0;
        std::vector<Field> fields{sized(
            {u"header"_s, headerBytesText(layout, number), inHeader ? tr("header = %1").arg(number) : tr("header"), 1,
             inHeader ? fillOf(entry) : m_theme.header, headerTip(layout), Type::SmallCode})};
        if (!layout.isInteger) {
            const std::vector<Field> content = contentFields(text, fillOf(entry), m_stride == 2 ? 10 : 28);
            fields.insert(fields.end(), content.begin(), content.end());
        } else if (!inHeader) {
            fields.push_back(sized({u"number"_s,
                                    littleEndianText(static_cast<std::uint64_t>(number), layout.content),
                                    QString::number(number),
                                    1,
                                    fillOf(entry),
                                    {},
                                    Type::SmallCode}));
        }
        fields.push_back(sized({u"back"_s, QString::number(layout.header + layout.content), tr("back-length"), 1,
                                m_theme.neutral, backLengthTip(layout), Type::SmallCode}));
        return fields;
    }

    std::vector<Field> bytesAt(std::uint64_t index) const
    {
        std::vector<Field> fields;
        for (std::size_t part = 0; part < m_stride; ++part) {
            for (Field& field : entryBytes(index * m_stride + part)) {
                field.id += u'.' + QString::number(part);
                fields.push_back(std::move(field));
            }
        }
        return fields;
    }

    Inside& m_inside;
    const Theme& m_theme;
    const Listpack& m_pack;
    // Entries to an element.
    std::size_t m_stride;
};

} // namespace

Request drawListpack(Inside& inside, const QRectF& area, const Listpack& pack, std::uint64_t firstItem)
{
    return ListpackPicture(inside, pack).draw(area, firstItem);
}

} // namespace keyglass
