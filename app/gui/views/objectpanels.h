#pragma once

#include "app/gui/views/shot.h"

// The parts of the Object view that every type of value shares.
namespace keyglass {

constexpr qreal fieldHeight = 36;
// A titled row of fields with their captions, and room for an outline.
constexpr qreal blockHeight = 88;

// The row of fields within a block's rectangle.
QRectF fieldRow(const QRectF& block);
// The block's title, with an outline if the step is about it, and a remark at the right.
void drawBlockFrame(Canvas& canvas, const QString& id, const QRectF& block, const QString& title, bool active,
                    const QString& remark = {});
// Where a block was, at the step that frees it.
void drawFreed(Canvas& canvas, const QString& id, const QRectF& block, std::uint64_t bytes);
QString addressText(const Simulation& sim, BlockId block);

// The 16 bytes of a robj, as one row of fields. Returns the rectangle of the 24 lru bits.
QRectF drawRobj(Canvas& canvas, const QRectF& row, const Shot& shot, const Object& value, bool inKeyspace,
                const QString& pointer);
// Those 24 bits as LFU reads them, with the chance of the next increment and the step's roll.
void drawLfuBits(Canvas& canvas, const QRectF& block, const Shot& shot, const Object& value);
// The size classes around the one that the request falls in.
void drawLadder(Canvas& canvas, const QRectF& area, std::uint64_t request);

// Draws the value, in the first block and the room below it. Returns where a pointer to it ends.
QPointF drawStringValue(Canvas& canvas, const QRectF& block, const Shot& shot, const Object& value, bool active);
void drawStringDetails(Canvas& canvas, const QRectF& block, const QRectF& row, const Shot& shot, const Object& value,
                       bool inKeyspace);
// What the string's largest block asked the allocator for; 0 if it has none.
std::uint64_t mainRequest(const Object& value);

} // namespace keyglass
