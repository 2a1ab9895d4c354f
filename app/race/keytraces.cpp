#include "app/narration/figures.h"
#include "app/race/formats.h"
#include "app/race/racetext.h"
#include "engine/lab/filler.h"

#include <QtEndian>

// The formats that list nothing but requests.
namespace keyglass {
namespace {

constexpr std::size_t recordBytes = 24;
constexpr std::size_t recordsPerRead = 512;
constexpr std::size_t mostHeadingLines = 4;
// Fewer lines than this do not show what a key looks like.
constexpr std::size_t fewestTypicalLines = 10;
constexpr std::uint64_t mostArcBlocks = 1'000'000;

// Empty unless it is four numbers.
std::vector<std::string_view> arcFields(std::string_view line)
{
    std::vector<std::string_view> fields;
    for (line = trimmed(line); !line.empty(); line = trimmed(line.substr(fields.back().size())))
        fields.push_back(line.substr(0, line.find_first_of(" \t")));
    return fields.size() == 4 && std::ranges::all_of(fields, isDigits) ? fields : std::vector<std::string_view>();
}

// The lines above the first key: a column's name, or words where all that follows is numbers or has no spaces.
std::size_t countHeadingLines(Opening opening)
{
    const Opening body = opening.subspan(std::min(opening.size(), mostHeadingLines));
    const auto isNumbers = [](std::string_view line) {
        return line.find_first_not_of("0123456789* \t") == std::string::npos;
    };
    const auto isOneWord = [](std::string_view line) { return trimmed(line).find(' ') == std::string::npos; };
    const auto standsOut = [&](const std::string& line, const auto& isTypical) {
        return body.size() >= fewestTypicalLines && !isTypical(line) && std::ranges::all_of(body, isTypical);
    };
    const auto isHeading = [&](const std::string& line) {
        return opening.size() > 1 && std::ranges::count(opening, line) == 1 &&
               (isKeyHeading(line) || standsOut(line, isNumbers) || standsOut(line, isOneWord));
    };
    return static_cast<std::size_t>(std::ranges::find_if_not(opening, isHeading) - opening.begin());
}

class KeyLines final : public TextTrace {
public:
    KeyLines(LineStreamPtr reader, TraceFormat format, std::optional<bool> header)
        : TextTrace(std::move(reader)), m_format(format)
    {
        const std::size_t found = countHeadingLines(lines().opening());
        for (std::size_t left = header == false ? 0 : std::max<std::size_t>(found, header ? 1 : 0); left > 0; --left) {
            const QString text = excerpt(lines().next().value_or(""));
            m_notes += RaceText::tr("Line %1, %2, was taken for a heading and skipped.")
                           .arg(QString::number(lines().number()), text);
        }
    }

    QStringList notes() const override { return m_notes; }

    void read(Batch& batch) override
    {
        while (!batch.isFull()) {
            const std::optional<std::string_view> line = lines().next();
            if (!line)
                return;
            if (m_format == TraceFormat::Keys)
                addKey(batch, *line);
            else if (m_format == TraceFormat::Arc)
                addArcBlocks(batch, *line);
            else if (trimmed(*line) != "*")
                batch.add(m_names.with(blockNumber(trimmed(*line))));
        }
    }

private:
    void addKey(Batch& batch, std::string_view line)
    {
        batch.add(lines().checkedName(line));
        if ((line.back() == ' ' || line.back() == '\t') && !std::exchange(m_sawTrailingSpace, true)) [[unlikely]]
            m_notes += RaceText::tr("Line %1, %2, ends in a space. The whole line is the key, so the space counts.")
                           .arg(QString::number(lines().number()), excerpt(line));
    }

    quint64 blockNumber(std::string_view text) const
    {
        return lines().whole(text, INT64_MAX, [] { return RaceText::tr("The block"); });
    }

    void addArcBlocks(Batch& batch, std::string_view line)
    {
        const std::vector<std::string_view> fields = arcFields(line);
        if (fields.empty())
            lines().fail(RaceText::tr("A line of an ARC trace is four numbers, not %1.").arg(excerpt(line)));
        const std::uint64_t first = blockNumber(fields[0]);
        const std::uint64_t count =
            lines().whole(fields[1], mostArcBlocks, [] { return RaceText::tr("The count of blocks"); });
        for (std::uint64_t block = first; block < first + count; ++block)
            batch.add(m_names.with(block));
    }

    TraceFormat m_format;
    NumberedText m_names{""};
    QStringList m_notes;
    bool m_sawTrailingSpace = false;
};

// Records of a time in seconds, a key, a size, and the next access, which is not needed.
class OracleGeneral final : public TraceFile {
public:
    explicit OracleGeneral(const QString& path) : m_stream(path) {}

    double progress() const override { return m_stream.progress(); }
    bool isTimed() const override { return true; }

    void read(Batch& batch) override
    {
        while (!batch.isFull()) {
            m_buffer.clear();
            if (m_stream.appendTo(m_buffer, recordsPerRead * recordBytes) == 0)
                return;
            if (m_buffer.size() % recordBytes != 0)
                m_stream.fail(
                    RaceText::tr("It ends inside a 24-byte record, so it is cut short or is not oracleGeneral."));
            for (std::size_t offset = 0; offset < m_buffer.size(); offset += recordBytes)
                addRecord(batch, &m_buffer[offset]);
        }
    }

private:
    void addRecord(Batch& batch, const char* record)
    {
        Event& event = batch.add(m_names.with(qFromLittleEndian<quint64>(record + 4)));
        event.time = 1000 * Milliseconds{qFromLittleEndian<quint32>(record)};
        event.valueSize = qFromLittleEndian<quint32>(record + 12);
        ++m_records;
        if (event.valueSize > limits::valueBytes)
            m_stream.fail(
                RaceText::tr(
                    "Record %1 has a size of %2, which is more than Redis can store. Is the file oracleGeneral?")
                    .arg(numberText(m_records), sizeText(event.valueSize)));
    }

    ByteStream m_stream;
    std::string m_buffer;
    NumberedText m_names{""};
    std::uint64_t m_records = 0;
};

} // namespace

bool isArcLine(std::string_view line)
{
    return !arcFields(line).empty();
}

std::unique_ptr<TraceFile> readKeyLines(LineStreamPtr lines, TraceFormat format, std::optional<bool> header)
{
    return std::make_unique<KeyLines>(std::move(lines), format, header);
}

std::unique_ptr<TraceFile> readOracleGeneral(const QString& path)
{
    return std::make_unique<OracleGeneral>(path);
}

} // namespace keyglass
