#pragma once

#include "app/gui/scene/canvas.h"
#include "engine/base/bytes.h"
#include "engine/store/sds.h"

namespace keyglass {

struct SdsBlock {
    const Bytes& text;
    SdsType type;
    std::uint64_t capacity;
    // What the allocation leaves for the sds.
    std::uint64_t room;
};

// Wide enough for its text and its caption.
Field sized(Field field);
// A cell for each character, with its UTF-8 bytes below if it has several, in at most so much weight.
std::vector<Field> contentFields(const Bytes& text, const QColor& fill, qreal weight);
// The header, content, closing zero and unused room, in at most so much weight. A weight of 1 is about 19 wide.
std::vector<Field> sdsFields(const SdsBlock& block, const Theme& theme, const QColor& fill, qreal weight);

// The end of a block that its size class added.
Field wasteField(std::uint64_t bytes);

constexpr qreal widthPerWeight = 19;
qreal weightOf(const std::vector<Field>& fields);
// Short content is drawn larger, but not stretched over the whole row.
QRectF sizedFor(const std::vector<Field>& fields, const QRectF& row);
QString sdsName(SdsType type);

} // namespace keyglass
