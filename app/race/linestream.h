#pragma once

#include "app/race/bytestream.h"
#include "engine/race/trace.h"

#include <QStringDecoder>

#include <optional>

namespace keyglass {

// The lines of a text file that are not blank, without their line ends.
class LineStream {
public:
    explicit LineStream(const QString& path);

    double progress() const { return m_stream.progress(); }
    const ByteStream& stream() const { return m_stream; }
    // The first few, to tell the format by. Ask before reading any.
    std::vector<std::string> opening() const;
    // Of the line last read.
    std::uint64_t number() const { return m_number; }

    // Valid until the next call.
    std::optional<std::string_view> next();

    // These name the line last read.
    [[noreturn]] void fail(const QString& cause) const;
    // Whole, from 0 to `most`. The subject says what it is, and is only asked for a message.
    std::uint64_t whole(std::string_view text, std::uint64_t most, QString (*subject)()) const;
    std::uint32_t valueSize(std::string_view text) const;
    // From seconds.
    Milliseconds ttl(std::string_view text) const;
    std::string_view checkedName(std::string_view name) const;

private:
    bool refill();

    ByteStream m_stream;
    // Only for a file whose byte-order mark names another encoding than UTF-8.
    std::optional<QStringDecoder> m_decoder;
    std::string m_buffer;
    std::size_t m_position = 0;
    char m_lineEnd = '\n';
    std::uint64_t m_number = 0;
};

std::string_view trimmed(std::string_view text);
bool isDigits(std::string_view text);
// Quoted and cut short, for a message.
QString excerpt(std::string_view text);

} // namespace keyglass
