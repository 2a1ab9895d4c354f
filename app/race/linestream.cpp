#include "app/race/linestream.h"

#include "app/core/quoting.h"
#include "app/narration/figures.h"
#include "app/race/racetext.h"
#include "engine/store/limits.h"

#include <charconv>

namespace keyglass {
namespace {

constexpr std::size_t chunkBytes = 65536;
constexpr std::size_t longestLine = std::size_t{64} << 20;
constexpr std::size_t openingLines = 200;
constexpr std::string_view utf8Mark = "\xef\xbb\xbf";

bool isSpace(char character)
{
    return character == ' ' || character == '\t' || character == '\r';
}

// Empty if it is blank.
std::string_view contentOf(std::string_view line)
{
    while (line.ends_with('\r'))
        line.remove_suffix(1);
    return line.empty() || (isSpace(line.front()) && trimmed(line).empty()) ? std::string_view() : line;
}

} // namespace

LineStream::LineStream(const QString& path) : m_stream(path)
{
    m_stream.appendTo(m_buffer, chunkBytes);
    if (m_buffer.starts_with(utf8Mark)) {
        m_buffer.erase(0, utf8Mark.size());
    } else if (const auto encoding = QStringConverter::encodingForData(m_buffer)) {
        m_decoder.emplace(*encoding);
        m_buffer = QString(m_decoder->decode(QByteArrayView(m_buffer))).toStdString();
    }
    if (m_buffer.find('\0') != std::string::npos)
        m_stream.fail(RaceText::tr("It is not text, gzip or zstd. Unpack it or save it as CSV; for a binary "
                                   "libCacheSim trace, choose the format oracleGeneral."));
    if (m_buffer.find('\n') == std::string::npos && m_buffer.find('\r') != std::string::npos)
        m_lineEnd = '\r';
}

std::vector<std::string> LineStream::opening() const
{
    std::vector<std::string> lines;
    for (std::size_t start = 0; start < m_buffer.size() && lines.size() < openingLines;) {
        const std::size_t end = std::min(m_buffer.find(m_lineEnd, start), m_buffer.size());
        if (const auto line = contentOf(std::string_view(m_buffer).substr(start, end - start)); !line.empty())
            lines.emplace_back(line);
        start = end + 1;
    }
    return lines;
}

std::optional<std::string_view> LineStream::next()
{
    while (true) {
        std::size_t end = std::string_view(m_buffer).find(m_lineEnd, m_position);
        while (end == std::string::npos) {
            const std::size_t searched = m_buffer.size() - m_position;
            if (!refill())
                return std::nullopt;
            end = m_buffer.find(m_lineEnd, searched);
        }
        ++m_number;
        const std::size_t start = std::exchange(m_position, end + 1);
        if (const auto line = contentOf({m_buffer.data() + start, end - start}); !line.empty())
            return line;
    }
}

bool LineStream::refill()
{
    m_buffer.erase(0, std::exchange(m_position, 0));
    const std::size_t kept = m_buffer.size();
    if (kept > longestLine) {
        ++m_number;
        fail(RaceText::tr("The line is longer than the limit of %1.").arg(sizeText(longestLine)));
    }
    if (m_stream.appendTo(m_buffer, chunkBytes) == 0 && kept > 0)
        m_buffer += m_lineEnd;
    else if (m_decoder)
        m_buffer.replace(kept, m_buffer.size() - kept,
                         QString(m_decoder->decode(QByteArrayView(m_buffer).sliced(kept))).toStdString());
    return !m_buffer.empty();
}

void LineStream::fail(const QString& cause) const
{
    throw RaceError(RaceText::tr("%1, line %2: %3").arg(m_stream.name(), QString::number(m_number), cause));
}

std::uint64_t LineStream::whole(std::string_view text, std::uint64_t most, QString (*subject)()) const
{
    // Spreadsheets and data frames write 512 as 512.0 or 512.00; 512.000 could as well be thousands.
    const std::string_view digits =
        text.substr(0, text.size() - (text.ends_with(".0") ? 2 : 0) - (text.ends_with(".00") ? 3 : 0));
    std::uint64_t number = 0;
    const char* end = digits.data() + digits.size();
    if (const auto [stop, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
        error != std::errc{} || stop != end || number > most)
        fail(RaceText::tr("%1 must be a whole number in plain digits, from 0 to %2, not %3.")
                 .arg(subject(), QString::number(most), excerpt(text)));
    return number;
}

std::uint32_t LineStream::valueSize(std::string_view text) const
{
    return static_cast<std::uint32_t>(whole(text, limits::valueBytes, [] { return RaceText::tr("The size"); }));
}

Milliseconds LineStream::ttl(std::string_view text) const
{
    return 1000 * static_cast<Milliseconds>(whole(text, UINT32_MAX, [] { return RaceText::tr("The TTL"); }));
}

std::string_view LineStream::checkedName(std::string_view name) const
{
    if (name.size() > Batch::longestName) [[unlikely]]
        fail(RaceText::tr("The key is longer than the limit of %1.").arg(bytesText(Batch::longestName)));
    return name;
}

std::string_view trimmed(std::string_view text)
{
    while (!text.empty() && isSpace(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isSpace(text.back()))
        text.remove_suffix(1);
    return text;
}

bool isDigits(std::string_view text)
{
    return !text.empty() && std::ranges::all_of(text, [](char each) { return each >= '0' && each <= '9'; });
}

QString excerpt(std::string_view text)
{
    constexpr std::size_t longest = 60;
    return quotedText(leadingBytes(text, longest)) + (text.size() > longest ? QStringLiteral("…") : QString());
}

} // namespace keyglass
