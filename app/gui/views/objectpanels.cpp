#include "app/gui/views/objectpanels.h"

#include "app/gui/scene/typesetter.h"
#include "app/narration/figures.h"
#include "engine/store/accessclock.h"
#include "engine/store/values.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

struct ObjectText {
    Q_DECLARE_TR_FUNCTIONS(ObjectText)
};

constexpr qreal blockInset = 10;

} // namespace

qreal blockTop(const Canvas& canvas, int row)
{
    return 6 + row * (blockHeight + 12 + std::min((canvas.height() - Canvas::minimumSize.height()) / 4, 30.0));
}

QRectF fieldRow(const QRectF& block)
{
    return {block.left() + blockInset, block.top() + 28, block.width() - 2 * blockInset, fieldHeight};
}

void drawBlockFrame(Canvas& canvas, const QString& id, const QRectF& block, const QString& title, bool active,
                    const QString& remark)
{
    Shape& frame = canvas.box(id + u".frame"_s, block).round(10);
    if (active)
        frame.outline(canvas.theme.accent, 2);
    const QRectF line(block.left() + blockInset, block.top() + 7, block.width() - 2 * blockInset, Canvas::lineHeight);
    canvas.title(id + u".title"_s, line.topLeft(), line.width(), title);
    canvas
        .text(id + u".remark"_s, line.adjusted(textWidth(title, Type::Strong) + 10, 0, 0, 0), remark, Type::Strong,
              active ? canvas.theme.accent : canvas.theme.muted)
        .trailing();
}

void drawFreed(Canvas& canvas, const QString& id, const QRectF& block, std::uint64_t bytes)
{
    canvas.box(id + u".freed"_s, fieldRow(block))
        .outline(canvas.theme.victim, 1.5)
        .dash()
        .label(bytes > 0 ? ObjectText::tr("%1 freed").arg(sizeText(bytes)) : ObjectText::tr("nothing to free"),
               Type::Strong, canvas.theme.victim);
}

QString valueId(const Object& value)
{
    if (value.encoding == Encoding::SharedInt)
        return u"shared"_s + nameText(value.text);
    return u"value"_s + QString::number(static_cast<std::uint32_t>(value.header));
}

void drawRobjBox(Canvas& canvas, const QRectF& row, const Simulation& sim, const Object& value, bool pointsOn)
{
    if (value.header == noBlock && value.encoding != Encoding::SharedInt)
        return;
    const QString tip =
        value.header == noBlock
            ? ObjectText::tr("Made at start-up, and not counted for this key.")
            : ObjectText::tr("The header that every value has, at %1.").arg(addressText(sim, value.header));
    const QRectF robj(row.topLeft(), QSizeF(robjWidth, row.height()));
    canvas.fields(valueId(value), robj,
                  {{u"robj"_s, ObjectText::tr("robj header"), u"16 B"_s, 1, canvas.theme.header, tip, Type::Small}});
    if (pointsOn)
        canvas.arrow(valueId(value) + u".ptr"_s, {robj.right() - 6, row.center().y()}, {},
                     {robj.right() + pointerGap - 1, row.center().y()}, {}, canvas.theme.muted);
}

QString addressText(const Simulation& sim, BlockId block)
{
    return u"0x"_s + QString::number(sim.heap.addressOf(block), 16);
}

QString allocationRemark(const Step& step, const QString& otherwise)
{
    return std::visit(
        [&](const auto& detail) {
            if constexpr (requires { detail.requested; })
                return ObjectText::tr("asked %1, given %2").arg(sizeText(detail.requested), sizeText(detail.given));
            else
                return otherwise;
        },
        step.detail);
}

Field deadlineField(const Theme& theme, Milliseconds deadline, Milliseconds now)
{
    const Milliseconds left = deadline - now;
    return {u"deadline"_s,
            left < 0 ? ObjectText::tr("dead for %1").arg(durationText(-left))
                     : ObjectText::tr("in %1").arg(durationText(left)),
            ObjectText::tr("deadline"),
            3,
            left < 0 ? theme.victimSoft : theme.ttl,
            ObjectText::tr("8 bytes: the deadline in Unix milliseconds, %1.").arg(deadline),
            Type::Body,
            Shape::Overflow::CutEnd};
}

QString chainText(std::uint32_t keys)
{
    return keys == 0 ? u"∅"_s : QString(std::min<qsizetype>(keys, 5), u'•');
}

QString bucketTip(std::uint32_t index, std::uint32_t buckets, std::uint32_t keys)
{
    return ObjectText::tr("Bucket %1 of %2: an 8-byte pointer to a chain of %3.")
        .arg(numberText(index), numberText(buckets), keysText(keys));
}

void drawLfuBits(Canvas& canvas, const QRectF& block, const Shot& shot, const Object& value)
{
    const Theme& theme = canvas.theme;
    const auto* rolled = shot.as<step::LfuRolled>();
    const std::uint32_t bits = accessBits(shot.sim, value);
    const int stored = static_cast<int>(bits & 255);
    const int counter = lfuCounter(shot.sim, bits);
    const int decay = rolled != nullptr ? rolled->stored - rolled->decayed : stored - counter;
    QString remark;
    if (decay > 0)
        remark = ObjectText::tr("decay: %1 − %2 = %3")
                     .arg(numberText(rolled != nullptr ? rolled->stored : stored), numberText(decay),
                          numberText(rolled != nullptr ? rolled->decayed : counter));
    drawBlockFrame(canvas, u"lfu"_s, block, ObjectText::tr("The 24 lru bits under LFU"), rolled != nullptr, remark);

    const QRectF row = fieldRow(block);
    canvas.fields(
        u"lfu"_s, {row.topLeft(), QSizeF(230, row.height())},
        {{u"minute"_s, QString::number(bits >> 8), ObjectText::tr("minute · 16 bits"), 4, theme.header,
          ObjectText::tr("Unix minutes at the last use, modulo 2^16. Decay is counted from here.")},
         {u"counter"_s, QString::number(stored), ObjectText::tr("counter · 8 bits"), 3, theme.header,
          ObjectText::tr("It starts at 5, rises by chance and falls with time. OBJECT FREQ gives it after decay.")}});

    const double chance = rolled != nullptr ? rolled->chance : lfuChance(shot.sim.config, counter);
    const QRectF track(row.left() + 254, row.bottom() - 16, row.width() - 254, 16);
    canvas.bar(u"lfu.chance"_s, track, std::max(chance, chance > 0 ? 0.008 : 0.0), theme.accent);
    canvas.note(u"lfu.chance.text"_s, track.bottomLeft(), track.width(),
                ObjectText::tr("a roll in the blue %1 adds one").arg(percentText(chance)));
    if (rolled == nullptr)
        return;
    const qreal x = track.left() + track.width() * rolled->roll;
    canvas.box(u"lfu.roll"_s, {x - 1.5, track.top() - 4, 3, track.height() + 6}, theme.text).from(u"lfu.chance"_s);
    canvas.text(u"lfu.roll.text"_s,
                {std::clamp(x - 40, track.left() - 20, track.right() - 72), track.top() - 22, 80, 18},
                ObjectText::tr("roll %1").arg(rolled->roll, 0, 'f', 3), Type::Small, theme.text, Qt::AlignCenter);
}

void drawLadder(Canvas& canvas, const QRectF& area, const Heap& heap, std::uint64_t request)
{
    canvas.title(u"ladder"_s, area.topLeft(), 200, ObjectText::tr("jemalloc size classes"))
        .explain(ObjectText::tr("jemalloc hands out only these sizes. A request gets the next one up."));
    drawRungs(canvas, area, heap, request);
}

void drawRungs(Canvas& canvas, const QRectF& area, const Heap& heap, std::uint64_t request)
{
    const Theme& theme = canvas.theme;
    std::vector<std::uint64_t> sizes{0};
    while (sizes.size() < 14 || sizes[sizes.size() - 7] < request)
        sizes.push_back(heap.roundUp(sizes.back() + 1));
    const int chosen = static_cast<int>(std::ranges::lower_bound(sizes, request) - sizes.begin()) - 1;
    // Wide enough for the digits of the largest class in sight.
    const qreal narrowest = std::clamp(10.0 * static_cast<qreal>(QString::number(request * 4).size()), 41.0, 72.0);
    const int rungs = std::min(static_cast<int>(area.width() / narrowest), 12);
    const int first = chosen < rungs - 1 ? 0 : chosen - rungs / 2;
    const qreal pitch = area.width() / rungs;
    const qreal floor = area.bottom() - Canvas::lineHeight;
    const qreal rise = std::clamp(area.height() - 66, 20.0, 64.0);

    for (int rung = 0; rung < rungs; ++rung) {
        const auto below = sizes.begin() + first + rung;
        const std::uint64_t bytes = below[1];
        const bool active = first + rung == chosen;
        const qreal height = 12 + rise * rung / (rungs - 1) * 0.75;
        const QRectF step(area.left() + rung * pitch, floor - height, pitch - 6, height);
        const QString id = u"class"_s + QString::number(bytes);
        canvas.box(id, step, active ? theme.accent : theme.neutral)
            .explain(
                ObjectText::tr("Requests of %1 to %2 get this class.").arg(numberText(*below + 1), bytesText(bytes)));
        canvas.text(id + u".size"_s, {step.left() - 3, floor, pitch, Canvas::lineHeight}, QString::number(bytes),
                    Type::SmallCode, active ? theme.accent : theme.muted, Qt::AlignCenter);
        if (!active)
            continue;
        const QPointF top(step.center().x(), step.top() - 1);
        canvas.arrow(u"ladder.arrow"_s, top - QPointF(0, 13), {}, top, {}, theme.accent);
        canvas.text(u"ladder.request"_s, {top.x() - 56, top.y() - 31, 112, Canvas::lineHeight},
                    numberText(request) + u" B"_s, Type::Strong, theme.accent, Qt::AlignCenter);
    }
}

} // namespace keyglass
