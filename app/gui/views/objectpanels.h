#pragma once

#include "app/gui/views/subject.h"

// The parts of the Object view that every type of value shares.
namespace keyglass {

constexpr qreal fieldHeight = 36;
// A titled row of fields with their captions, and room for an outline.
constexpr qreal blockHeight = 88;
constexpr qreal valueColumn = 428;
constexpr qreal robjWidth = 104;
// Between a robj and the block that it points to.
constexpr qreal pointerGap = 34;

struct ValueLook {
    // Leads its title: the value, the old value or the new one.
    QString role;
    bool active = false;
    bool inKeyspace = false;
};

qreal blockTop(const Canvas& canvas, int row);
// The row of fields within a block's rectangle.
QRectF fieldRow(const QRectF& block);
// The block's title, with an outline if the step is about it, and a remark at the right.
void drawBlockFrame(Canvas& canvas, const QString& id, const QRectF& block, const QString& title, bool active,
                    const QString& remark = {});
// Where a block was, at the step that frees it.
void drawFreed(Canvas& canvas, const QString& id, const QRectF& block, std::uint64_t bytes);
// The same in every scene, so that a value moves as it is swapped.
QString valueId(const Object& value);
// The robj as one field at the start of the row, if the value has one, and the pointer to a block apart from it.
void drawRobjBox(Canvas& canvas, const QRectF& row, const Simulation& sim, const Object& value, bool pointsOn);
QString addressText(const Simulation& sim, BlockId block);

// What the step asked the allocator for and was given, if it did ask.
QString allocationRemark(const Step& step, const QString& otherwise);
Field deadlineField(const Theme& theme, Milliseconds deadline, Milliseconds now);
// A dict's bucket with so many keys, in a small cell and in its tip.
QString chainText(std::uint32_t keys);
QString bucketTip(std::uint32_t index, std::uint32_t buckets, std::uint32_t keys);

// An object's header, as one row of fields.
void drawRobj(Canvas& canvas, const QRectF& row, const Shot& shot, const Object& value, bool inKeyspace,
              const QString& pointer);
// Those 24 bits as LFU reads them, with the chance of the next increment and the step's roll.
void drawLfuBits(Canvas& canvas, const QRectF& block, const Shot& shot, const Object& value);
// What the step, or else the value's largest block, asked for.
std::uint64_t ladderRequest(const Subject& subject);
// The size classes around the one that the request falls in.
void drawLadder(Canvas& canvas, const QRectF& area, const Heap& heap, std::uint64_t request);
// The same without the title, in as many rungs as fit.
void drawRungs(Canvas& canvas, const QRectF& area, const Heap& heap, std::uint64_t request);

// The tables, the key's entries and its name. The pointer to the value ends at the door.
void drawKeyBlocks(Canvas& canvas, const Subject& subject, QPointF valueDoor);

void drawStringValue(Canvas& canvas, const QRectF& block, const Shot& shot, const Object& value, const ValueLook& look);
// What the robj's ptr field holds.
QString stringPointer(const Simulation& sim, const Object& value);
// The same for an embstr whose sds starts so far into the block.
QString embeddedPointer(std::uint64_t offset);
// What the string's largest block asked the allocator for; 0 if it has none.
std::uint64_t mainRequest(const Heap& heap, const Object& value);

} // namespace keyglass
