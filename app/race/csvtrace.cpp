#include "app/core/quoting.h"
#include "app/race/formats.h"
#include "app/race/racetext.h"
#include "app/race/rows.h"
#include "engine/base/floats.h"
#include "engine/commands/arguments.h"

#include <QDateTime>

#include <cmath>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

using Headings = std::span<const std::string_view>;
using Column = std::optional<std::size_t>;

// The likeliest first.
constexpr auto keyHeadings = std::to_array<std::string_view>(
    {"key", "keys", "keyname", "cachekey", "objid", "objectid", "object", "lbn", "url", "键"});
constexpr auto timeHeadings = std::to_array<std::string_view>({"time", "timestamp", "ts", "datetime", "时间"});
constexpr auto sizeHeadings =
    std::to_array<std::string_view>({"valuesize", "size", "objsize", "objectsize", "bytes", "大小"});
constexpr auto ttlHeadings = std::to_array<std::string_view>({"ttl"});
constexpr std::size_t mostRowsAboveData = 12;

// "# Object ID" and "object_id" are one heading.
std::string plainHeading(std::string_view text)
{
    std::string plain = lowerCase(text);
    std::erase_if(plain, [](char each) { return std::string_view(" _-#\"").find(each) != std::string_view::npos; });
    return plain;
}

Column findHeading(const Row& row, Headings headings)
{
    for (const std::string_view heading : headings) {
        if (const auto found = std::ranges::find(row, plainHeading(heading), plainHeading); found != row.end())
            return static_cast<std::size_t>(found - row.begin());
    }
    return std::nullopt;
}

// The names that the user gave, and the usual ones.
bool namesColumns(const Row& row, const TraceOptions& options)
{
    const std::array<std::string_view, 1> given{options.keyColumn};
    if (!options.keyColumn.empty() && !isDigits(options.keyColumn))
        return findHeading(row, given).has_value();
    return findHeading(row, keyHeadings) || findHeading(row, timeHeadings) || findHeading(row, sizeHeadings);
}

// Words above a column of numbers.
bool headsNumbers(const Sheet& sheet, std::size_t index)
{
    const auto below = std::span(sheet.rows).subspan(index + 1);
    for (std::size_t column = 0; column < sheet.rows[index].size() && !below.empty(); ++column) {
        const auto isNumber = [column](const Row& row) { return column < row.size() && parseDouble(row[column]); };
        if (!isNumber(sheet.rows[index]) && std::ranges::count_if(below, isNumber) * 10 >= std::ssize(below) * 9)
            return true;
    }
    return false;
}

struct Top {
    // Titles, and the header if there is one.
    std::size_t rows = 0;
    Row header;
};

Top findTop(const Sheet& sheet, const TraceOptions& options)
{
    const std::size_t limit = std::min(sheet.rows.size(), mostRowsAboveData);
    const auto isTitle = [&](const Row& row) { return sheet.width > 1 && widthOf(row) == 1; };
    for (std::size_t index = 0; index < limit && options.header != false; ++index) {
        const Row& row = sheet.rows[index];
        if (!isTitle(row) && namesColumns(row, options) &&
            (sheet.width > 1 || std::ranges::count(sheet.rows, row) == 1))
            return {index + 1, row};
    }
    std::size_t titles = 0;
    while (titles < limit && isTitle(sheet.rows[titles]))
        ++titles;
    if (titles < sheet.rows.size() && options.header.value_or(headsNumbers(sheet, titles)))
        return {titles + 1, sheet.rows[titles]};
    return {titles};
}

// A spreadsheet shows, and then saves, a long number as 1.23457E+11.
bool isRoundedNumber(std::string_view key)
{
    const std::size_t exponent = key.find("E+");
    return exponent != std::string_view::npos && isDigits(key.substr(exponent + 2)) &&
           key.find_first_not_of("0123456789.,") == exponent;
}

// A data frame writes the number 42 as 42.0.
std::string_view withoutZeroFraction(std::string_view key)
{
    return key.ends_with(".0") && isDigits(key.substr(0, key.size() - 2)) ? key.substr(0, key.size() - 2) : key;
}

bool isTotalLabel(std::string_view text)
{
    return isKeyword(text, "total") || text == "合计" || text == "总计";
}

// Only a Unix time is this large in a finer unit than seconds.
double guessTimeUnit(double first)
{
    double milliseconds = 1000;
    for (const double threshold : {1e11, 1e14, 1e17})
        milliseconds /= first >= threshold ? 1000 : 1;
    return milliseconds;
}

class CsvTrace final : public TextTrace {
public:
    CsvTrace(LineStreamPtr reader, const TraceOptions& options)
        : TextTrace(std::move(reader)), m_sheet(lines().opening(), options.delimiter), m_top(findTop(m_sheet, options)),
          m_rows(lines(), m_sheet.delimiter), m_timeUnit(options.millisecondsPerTimeUnit)
    {
        for (std::size_t skipped = 0; skipped < m_top.rows; ++skipped)
            m_rows.next();
        m_key = m_sheet.width == 1 && options.keyColumn.empty() ? 0 : choose(options.keyColumn, keyHeadings);
        if (!m_key)
            lines().stream().fail(
                RaceText::tr("Say which column holds the keys (--key-column). The columns are: %1").arg(columnList()));
        m_time = choose(options.timeColumn, timeHeadings);
        m_size = choose(options.sizeColumn, sizeHeadings);
        m_ttl = choose(options.ttlColumn, ttlHeadings);
    }

    bool isTimed() const override { return m_time.has_value(); }

    QStringList notes() const override
    {
        const auto nameOf = [this](Column column) { return column ? columnName(*column) : RaceText::tr("none"); };
        return {RaceText::tr("Columns read: key %1; time %2; size %3; TTL %4.")
                    .arg(nameOf(m_key), nameOf(m_time), nameOf(m_size), nameOf(m_ttl))};
    }

    void read(Batch& batch) override
    {
        while (!batch.isFull()) {
            const Row* row = m_rows.next();
            if (row == nullptr)
                return;
            // Joined exports repeat their header.
            if (*row != m_top.header)
                addRow(batch, *row);
        }
    }

private:
    QString columnName(std::size_t column) const
    {
        const QString number = QString::number(column + 1);
        return column < m_top.header.size() ? number + u' ' + excerpt(m_top.header[column]) : number;
    }

    QString columnList() const
    {
        const Row shown =
            m_top.header.empty() && m_top.rows < m_sheet.rows.size() ? m_sheet.rows[m_top.rows] : m_top.header;
        QStringList names;
        for (std::size_t column = 0; column < std::min<std::size_t>(widthOf(shown), 30); ++column)
            names += QString::number(column + 1) + u' ' + excerpt(shown[column]);
        return names.join(u", "_s);
    }

    Column choose(const std::string& given, Headings usual) const
    {
        if (given.empty() || given == "none")
            return given.empty() ? findHeading(m_top.header, usual) : std::nullopt;
        if (const qulonglong number = QByteArray::fromStdString(given).toULongLong();
            number > 0 && number <= m_sheet.width)
            return number - 1;
        const Column named = findHeading(m_top.header, std::array<std::string_view, 1>{given});
        if (!named)
            lines().stream().fail(
                RaceText::tr("There is no column %1. The columns are: %2").arg(excerpt(given), columnList()));
        return named;
    }

    void addRow(Batch& batch, const Row& row)
    {
        if (row.size() <= std::max({m_key, m_time, m_size, m_ttl}) ||
            (!m_top.header.empty() && widthOf(row) > std::max(m_top.header.size(), m_sheet.width)) ||
            (m_sheet.width == 1 && widthOf(row) > 1))
            lines().fail(
                RaceText::tr("The row has %1 fields, where the others have %2.").arg(row.size()).arg(m_sheet.width));
        if (m_key != 0U && isTotalLabel(row.front()))
            lines().fail(RaceText::tr("This is a row of totals, not a request. Delete it."));
        const std::string_view key = withoutZeroFraction(row[*m_key]);
        if (key.empty())
            lines().fail(RaceText::tr("The key, in column %1, is empty.").arg(columnName(*m_key)));
        if (isRoundedNumber(key))
            lines().fail(
                RaceText::tr("The key %1 was rounded by a spreadsheet. Save that column as text.").arg(excerpt(key)));
        Event& event = batch.add(lines().checkedName(key));
        if (m_time)
            event.time = timeOf(row[*m_time]);
        if (m_size && !row[*m_size].empty())
            event.valueSize = lines().valueSize(row[*m_size]);
        if (m_ttl && !row[*m_ttl].empty() && row[*m_ttl] != "-1")
            event.ttl = lines().ttl(row[*m_ttl]);
    }

    Milliseconds timeOf(const std::string& text)
    {
        if (const std::optional<double> number = parseDouble(text); number && std::isfinite(*number)) {
            m_timeUnit = m_timeUnit.value_or(guessTimeUnit(*number));
            if (const double time = *number * *m_timeUnit; std::abs(time) < 0x1p61)
                return std::llround(time);
        }
        QDateTime moment = QDateTime::fromString(QString::fromStdString(text), Qt::ISODateWithMs);
        if (!moment.isValid())
            lines().fail(RaceText::tr("The time must be a plain number or look like 2025-01-31 23:59:59, not %1. To do "
                                      "without times, give the time column as none.")
                             .arg(excerpt(text)));
        if (moment.timeSpec() == Qt::LocalTime)
            moment = QDateTime::fromString(QString::fromStdString(text + 'Z'), Qt::ISODateWithMs);
        return moment.toMSecsSinceEpoch();
    }

    Sheet m_sheet;
    Top m_top;
    RowReader m_rows;
    std::optional<double> m_timeUnit;
    Column m_key;
    Column m_time;
    Column m_size;
    Column m_ttl;
};

} // namespace

bool isKeyHeading(std::string_view text)
{
    return findHeading({std::string(text)}, keyHeadings).has_value();
}

bool looksLikeCsv(Opening opening)
{
    const Sheet sheet(opening, std::nullopt);
    return sheet.width > 1 && findHeading(findTop(sheet, {}).header, keyHeadings);
}

std::unique_ptr<TraceFile> readCsv(LineStreamPtr lines, const TraceOptions& options)
{
    return std::make_unique<CsvTrace>(std::move(lines), options);
}

} // namespace keyglass
