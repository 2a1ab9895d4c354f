#pragma once

#include "app/gui/views/collections/inside.h"

#include <functional>

// Elements that lie back to back in one block, as a listpack's and an intset's do, wrapped into rows like text.
namespace keyglass {

// Neighbouring cells with one caption. Their weights are widths, and their ids are whole.
struct Run {
    std::vector<Field> cells;
    QString caption;
};

struct PackedBlock {
    QString id;
    std::uint64_t count = 0;
    // The index of the first element in the whole collection.
    std::uint64_t firstIndex = 0;
    std::uint64_t usedBytes = 0;
    std::uint64_t blockBytes = 0;
    std::vector<Run> head;
    std::vector<Run> tail;
    // The runs of one element stay in one row. The id is the element's.
    std::function<Bytes(std::uint64_t)> nameAt;
    std::function<std::vector<Run>(std::uint64_t, const QString&)> runsAt;
    // One element, byte by byte, and where in the block it starts.
    std::function<std::vector<Field>(std::uint64_t)> bytesAt;
    std::function<std::uint64_t(std::uint64_t)> offsetAt;
};

// A run of one cell that is the block's own.
Run headerRun(const QString& id, const QString& text, const QString& caption, const QString& tip, const QColor& fill);
// The low bytes of the number, lowest first, in hexadecimal.
QString littleEndianText(std::uint64_t number, std::uint64_t bytes);

void drawPackedBlock(Inside& inside, const QRectF& area, const PackedBlock& block);

} // namespace keyglass
