#include "app/race/rows.h"

#include "app/race/racetext.h"

#include <map>

namespace keyglass {
namespace {

constexpr int mostLinesPerRow = 100;

// Takes a quoted field off the front of the text. Returns false if its quote is not closed.
bool takeQuoted(std::string_view& text, std::string& field)
{
    field.clear();
    do {
        const std::size_t close = text.find('"', 1);
        if (close == std::string_view::npos)
            return false;
        field += text.substr(1, close - 1);
        text.remove_prefix(close + 1);
        if (text.starts_with('"'))
            field += '"';
    } while (text.starts_with('"'));
    return true;
}

// Returns false if a quote is left open.
bool split(std::string_view text, char delimiter, Row& row)
{
    for (std::size_t count = 1;; ++count) {
        row.resize(std::max(row.size(), count));
        std::string& field = row[count - 1];
        while (text.starts_with(' '))
            text.remove_prefix(1);
        field.clear();
        if (text.starts_with('"') && !takeQuoted(text, field))
            return false;
        const std::size_t end = text.find(delimiter);
        field += trimmed(text.substr(0, end));
        if (end == std::string_view::npos) {
            row.resize(count);
            return true;
        }
        text.remove_prefix(end + 1);
    }
}

std::vector<Row> splitAll(std::span<const std::string> lines, char delimiter)
{
    std::vector<Row> rows;
    std::string text;
    for (const std::string& line : lines) {
        text += line;
        if (Row row; split(text, delimiter, row)) {
            text.clear();
            if (widthOf(row) > 0)
                rows.push_back(std::move(row));
        }
    }
    return rows;
}

// How many rows have the commonest count of fields, and that count.
std::pair<std::size_t, std::size_t> agreementOf(const std::vector<Row>& rows)
{
    std::map<std::size_t, std::size_t> rowsBySize;
    std::pair<std::size_t, std::size_t> best;
    for (const Row& row : rows)
        best = std::max(best, {++rowsBySize[row.size()], row.size()});
    return best;
}

// The comma comes last, as it also stands in numbers.
char guessDelimiter(std::span<const std::string> opening)
{
    char delimiter = ',';
    std::size_t mostAgreeing = 0;
    for (const char candidate : {'\t', ';', ','}) {
        const auto [agreeing, size] = agreementOf(splitAll(opening, candidate));
        if (size > 1 && agreeing > mostAgreeing) {
            delimiter = candidate;
            mostAgreeing = agreeing;
        }
    }
    // Keys often hold bars, so these count only where nothing else divides the rows.
    const auto [agreeing, size] = agreementOf(splitAll(opening, '|'));
    return mostAgreeing == 0 && size > 1 && agreeing == opening.size() ? '|' : delimiter;
}

} // namespace

Sheet::Sheet(std::span<const std::string> opening, std::optional<char> chosenDelimiter)
    : delimiter(chosenDelimiter ? *chosenDelimiter : guessDelimiter(opening)), rows(splitAll(opening, delimiter))
{
    const std::size_t size = agreementOf(rows).second;
    for (const Row& row : rows)
        width = std::max(width, row.size() == size ? widthOf(row) : 0);
}

const Row* RowReader::next()
{
    while (const std::optional<std::string_view> line = m_lines.next()) {
        if (!split(*line, m_delimiter, m_row)) {
            const std::uint64_t first = m_lines.number();
            std::string text(*line);
            for (int joined = 0; !split(text, m_delimiter, m_row); ++joined) {
                const std::optional<std::string_view> more = m_lines.next();
                if (!more || joined == mostLinesPerRow)
                    m_lines.fail(RaceText::tr("The quote that opens on line %1 is not closed.").arg(first));
                text.append("\n").append(*more);
            }
        }
        if (widthOf(m_row) > 0)
            return &m_row;
    }
    return nullptr;
}

std::size_t widthOf(const Row& row)
{
    std::size_t width = row.size();
    while (width > 0 && row[width - 1].empty())
        --width;
    return width;
}

} // namespace keyglass
