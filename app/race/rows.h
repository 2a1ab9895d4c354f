#pragma once

#include "app/race/linestream.h"

namespace keyglass {

using Row = std::vector<std::string>;

// What a delimited file's opening lines show.
struct Sheet {
    Sheet(std::span<const std::string> opening, std::optional<char> chosenDelimiter);

    char delimiter = ',';
    // Of most rows, without empty columns at the right.
    std::size_t width = 1;
    // Those that are not empty.
    std::vector<Row> rows;
};

// Reads delimited text as spreadsheets write it. Rows without content are skipped, and spaces around a field dropped.
class RowReader {
public:
    RowReader(LineStream& lines, char delimiter) : m_lines(lines), m_delimiter(delimiter) {}

    // Null at the end. Valid until the next call.
    const Row* next();

private:
    LineStream& m_lines;
    char m_delimiter;
    Row m_row;
};

// Without empty fields at the right.
std::size_t widthOf(const Row& row);

} // namespace keyglass
