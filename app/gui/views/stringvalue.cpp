#include "app/gui/views/objectpanels.h"
#include "app/gui/views/stringfields.h"
#include "app/narration/figures.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

struct ValueText {
    Q_DECLARE_TR_FUNCTIONS(ValueText)
};

constexpr qreal robjWidth = 104;
constexpr qreal pointerGap = 34;

QString valueId(const Object& value)
{
    if (value.encoding == Encoding::SharedInt)
        return u"shared"_s + nameText(value.text);
    return u"value"_s + QString::number(static_cast<std::uint32_t>(value.header));
}

Field robjField(const Simulation& sim, const Object& value, const Theme& theme)
{
    const QString tip =
        value.header == noBlock
            ? ValueText::tr("Made at start-up, and not counted for this key.")
            : ValueText::tr("The header that every value has, at %1.").arg(addressText(sim, value.header));
    return {u"robj"_s,  ValueText::tr("robj header"), u"16 B"_s, robjWidth / widthPerWeight, theme.header, tip,
            Type::Small};
}

QString titleOf(const Object& value)
{
    switch (value.encoding) {
    case Encoding::SharedInt:
        return ValueText::tr("value: a shared integer");
    case Encoding::Int:
        return ValueText::tr("value: a number inside its robj");
    case Encoding::Embstr:
        return ValueText::tr("value: robj + sds8 in one block");
    default:
        return ValueText::tr("value: robj, and %1 apart").arg(sdsName(value.sdsType));
    }
}

QString remarkOn(const Shot& shot, const Object& value, bool active)
{
    const auto askedAndGiven = [](std::uint64_t asked, std::uint64_t given) {
        return ValueText::tr("asked %1, given %2").arg(sizeText(asked), sizeText(given));
    };
    if (const auto* block = shot.as<step::Allocated>(); block != nullptr && active)
        return askedAndGiven(block->requested, block->given);
    if (const auto* grown = shot.as<step::SdsGrown>(); grown != nullptr && active)
        return askedAndGiven(grown->requested, grown->given);
    const QString header = sizeText(shot.sim.heap.sizeOf(value.header));
    return value.body == noBlock ? header : header + u" + "_s + sizeText(shot.sim.heap.sizeOf(value.body));
}

// Short content is drawn larger, but not stretched over the whole row.
QRectF sizedFor(const std::vector<Field>& fields, const QRectF& row)
{
    return {row.topLeft(), QSizeF(std::min(row.width(), weightOf(fields) * widthPerWeight * 1.35), row.height())};
}

} // namespace

QPointF drawStringValue(Canvas& canvas, const QRectF& block, const Shot& shot, const Object& value, bool active)
{
    const Theme& theme = canvas.theme;
    const Heap& heap = shot.sim.heap;
    const QString id = valueId(value);
    const QRectF row = fieldRow(block);
    const QRectF robj(row.topLeft(), QSizeF(robjWidth, row.height()));
    drawBlockFrame(canvas, id, block, titleOf(value), active, remarkOn(shot, value, active));
    if (value.header != noBlock || value.encoding == Encoding::SharedInt)
        canvas.fields(id, robj, {robjField(shot.sim, value, theme)});

    const bool raw = value.encoding == Encoding::Raw;
    const QRectF rest = row.adjusted(robjWidth + (raw ? pointerGap : 2), 0, 0, 0);
    if (value.encoding <= Encoding::Int) {
        canvas.text(id + u".number"_s, rest.adjusted(12, 0, 0, 0),
                    ValueText::tr("holds %1 in its ptr field").arg(nameText(value.text)), Type::Body, theme.muted);
    } else {
        const std::uint64_t room = raw ? heap.sizeOf(value.body) : heap.sizeOf(value.header) - robjBytes;
        const auto fields = sdsFields({value.text, value.sdsType, value.capacity, room}, theme, theme.payload,
                                      rest.width() / widthPerWeight);
        canvas.fields(id, sizedFor(fields, rest), fields);
    }
    if (raw && value.header != noBlock)
        canvas.arrow(id + u".ptr"_s, {robj.right() - 6, row.center().y()}, {}, {rest.left() - 1, row.center().y()}, {},
                     theme.muted);
    return {row.left() - 1, row.center().y()};
}

void drawStringDetails(Canvas& canvas, const QRectF& block, const QRectF& row, const Shot& shot, const Object& value,
                       bool inKeyspace)
{
    if (value.header == noBlock && value.encoding != Encoding::SharedInt)
        return;
    QString pointer = nameText(value.text);
    if (value.encoding == Encoding::Embstr)
        pointer = ValueText::tr("→ this block +%1").arg(robjBytes + sds::headerBytes(SdsType::Sds8));
    else if (value.encoding == Encoding::Raw)
        pointer =
            u"→ 0x"_s + QString::number(shot.sim.heap.addressOf(value.body) + sds::headerBytes(value.sdsType), 16);

    const QPointF corner = fieldRow(block).bottomLeft();
    canvas.line(u"zoom.left"_s, corner + QPointF(0, 2), row.topLeft(), canvas.theme.line).dash();
    canvas.line(u"zoom.right"_s, corner + QPointF(robjWidth, 19), row.topRight(), canvas.theme.line).dash();
    drawRobj(canvas, row, shot, value, inKeyspace, pointer);
}

std::uint64_t mainRequest(const Object& value)
{
    switch (value.encoding) {
    case Encoding::SharedInt:
        return 0;
    case Encoding::Int:
        return robjBytes;
    case Encoding::Embstr:
        return robjBytes + sds::request(value.sdsType, value.text.size());
    default:
        return sds::request(value.sdsType, value.capacity);
    }
}

} // namespace keyglass
