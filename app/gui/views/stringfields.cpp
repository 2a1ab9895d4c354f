#include "app/gui/views/stringfields.h"

#include "app/core/quoting.h"
#include "app/gui/scene/typesetter.h"
#include "app/narration/figures.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

struct SdsText {
    Q_DECLARE_TR_FUNCTIONS(SdsText)
};

// The character at the start: its bytes if they are printable UTF-8, else one byte.
std::string_view firstCharacter(std::string_view bytes)
{
    const auto length = static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(bytes.front())));
    const std::string_view character = bytes.substr(0, std::max<std::size_t>(length, 1));
    return displayText(character).startsWith(u'\\') ? bytes.substr(0, 1) : character;
}

Field characterField(std::string_view character, std::size_t offset, const QColor& fill)
{
    const QString hex = QString::fromLatin1(QByteArrayView(character).toByteArray().toHex(' '));
    const QString shown = displayText(character);
    const bool escaped = shown.startsWith(u"\\x");
    return sized({.id = u"byte"_s + QString::number(offset),
                  .text = escaped ? hex : shown,
                  .caption = character.size() > 1 ? hex : QString(),
                  .fill = fill,
                  .tip = SdsText::tr("Content at offset %1, in hexadecimal: %2").arg(numberText(offset), hex),
                  .type = escaped ? Type::SmallCode : Type::Code});
}

std::vector<Field> headerFields(const SdsBlock& block, const Theme& theme)
{
    if (block.type == SdsType::Sds5)
        return {sized({u"flags"_s, numberText(block.text.size()), u"flags"_s, 1, theme.header,
                       SdsText::tr("One byte: 3 bits for the header's type, and 5 for the length.")})};
    const QString width = bytesText(static_cast<std::uint64_t>(sds::lengthBits(block.type) / 8));
    return {sized({u"len"_s, QString::number(block.text.size()), u"len"_s, 1, theme.header,
                   SdsText::tr("The length, in %1. STRLEN just reads it, and the text may hold any byte.").arg(width)}),
            sized({u"alloc"_s, QString::number(block.capacity), u"alloc"_s, 1, theme.header,
                   SdsText::tr("How long the text may grow without a new allocation, in %1.").arg(width)}),
            sized({u"flags"_s, QString::number(static_cast<int>(block.type)), u"flags"_s, 1, theme.header,
                   SdsText::tr("One byte that says which kind of header this is: %1.").arg(sdsName(block.type))})};
}

std::vector<Field> tailFields(const SdsBlock& block, const Theme& theme)
{
    std::vector<Field> fields{sized({u"zero"_s,
                                     u"\\0"_s,
                                     {},
                                     1,
                                     theme.neutral,
                                     SdsText::tr("A closing zero byte, so that C functions can read the text.")})};
    if (const std::uint64_t spare = block.capacity - block.text.size(); spare > 0)
        fields.push_back(sized({u"spare"_s,
                                SdsText::tr("spare"),
                                sizeText(spare),
                                1,
                                {},
                                SdsText::tr("Unused, but recorded in alloc: an APPEND can grow into it."),
                                Type::Small}));
    if (const std::uint64_t waste = block.room - sds::request(block.type, block.capacity); waste > 0)
        fields.push_back(wasteField(waste));
    return fields;
}

} // namespace

Field sized(Field field)
{
    const qreal width = std::max(textWidth(field.text, field.type) + 8, textWidth(field.caption, Type::Small) + 4);
    field.weight = std::max(1.0, width / widthPerWeight);
    return field;
}

std::vector<Field> contentFields(const Bytes& text, const QColor& fill, qreal weight)
{
    const std::string start = text.read(0, static_cast<std::size_t>(std::max(weight, 0.0)) * 2 + 4);
    std::vector<Field> fields;
    std::vector<std::size_t> offsets{0};
    while (offsets.back() < start.size()) {
        const std::string_view character = firstCharacter(std::string_view(start).substr(offsets.back()));
        fields.push_back(characterField(character, offsets.back(), fill));
        offsets.push_back(offsets.back() + character.size());
    }
    if (offsets.back() == text.size() && weightOf(fields) <= weight)
        return fields;

    for (;; fields.pop_back()) {
        const std::size_t rest = text.size() - offsets[fields.size()];
        const Field more = sized({u"more"_s, u"…"_s, u'+' + sizeText(rest), 1, fill, nameText(text)});
        if (fields.empty() || weightOf(fields) + more.weight <= weight) {
            fields.push_back(more);
            return fields;
        }
    }
}

std::vector<Field> sdsFields(const SdsBlock& block, const Theme& theme, const QColor& fill, qreal weight)
{
    std::vector<Field> fields = headerFields(block, theme);
    const std::vector<Field> tail = tailFields(block, theme);
    const std::vector<Field> content = contentFields(block.text, fill, weight - weightOf(fields) - weightOf(tail));
    fields.insert(fields.end(), content.begin(), content.end());
    fields.insert(fields.end(), tail.begin(), tail.end());
    return fields;
}

Field wasteField(std::uint64_t bytes)
{
    return sized({u"waste"_s,
                  SdsText::tr("wasted"),
                  sizeText(bytes),
                  1,
                  {},
                  SdsText::tr("jemalloc rounded the block up to a size class. It counts in used_memory."),
                  Type::Small});
}

qreal weightOf(const std::vector<Field>& fields)
{
    qreal weight = 0;
    for (const Field& field : fields)
        weight += field.weight;
    return weight;
}

QRectF sizedFor(const std::vector<Field>& fields, const QRectF& row)
{
    return {row.topLeft(), QSizeF(std::min(row.width(), weightOf(fields) * widthPerWeight * 1.35), row.height())};
}

QString sdsName(SdsType type)
{
    return u"sds"_s + QString::number(sds::lengthBits(type));
}

} // namespace keyglass
