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

QString titleOf(const Object& value, const QString& role)
{
    switch (value.encoding) {
    case Encoding::SharedInt:
        return ValueText::tr("%1: a shared integer").arg(role);
    case Encoding::Int:
        return ValueText::tr("%1: a number inside its robj").arg(role);
    case Encoding::Embstr:
        return ValueText::tr("%1: robj + sds8 in one block").arg(role);
    default:
        return ValueText::tr("%1: robj, and %2 apart").arg(role, sdsName(value.sdsType));
    }
}

QString remarkOn(const Shot& shot, const Object& value, bool active)
{
    const QString header = sizeText(shot.sim.heap.sizeOf(value.header));
    const QString sizes =
        value.body == noBlock ? header : header + u" + "_s + sizeText(shot.sim.heap.sizeOf(value.body));
    return active ? allocationRemark(shot.step(), sizes) : sizes;
}

} // namespace

void drawStringValue(Canvas& canvas, const QRectF& block, const Shot& shot, const Object& value, const ValueLook& look)
{
    const Theme& theme = canvas.theme;
    const Heap& heap = shot.sim.heap;
    const QString id = valueId(value);
    const QRectF row = fieldRow(block);
    const bool raw = value.encoding == Encoding::Raw;
    drawBlockFrame(canvas, id, block, titleOf(value, look.role), look.active, remarkOn(shot, value, look.active));
    drawRobjBox(canvas, row, shot.sim, value, raw);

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
}

QString stringPointer(const Simulation& sim, const Object& value)
{
    if (value.encoding == Encoding::Embstr)
        return embeddedPointer(robjBytes);
    if (value.encoding == Encoding::Raw)
        return u"→ 0x"_s + QString::number(sim.heap.addressOf(value.body) + sds::headerBytes(value.sdsType), 16);
    return nameText(value.text);
}

QString embeddedPointer(std::uint64_t offset)
{
    return ValueText::tr("→ this block +%1").arg(offset + sds::headerBytes(SdsType::Sds8));
}

std::uint64_t mainRequest(const Heap& heap, const Object& value)
{
    return value.encoding == Encoding::Raw ? sds::request(value.sdsType, value.capacity) : heap.requestOf(value.header);
}

} // namespace keyglass
