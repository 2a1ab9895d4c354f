#include "app/core/resp.h"

#include "app/core/words.h"
#include "engine/base/integers.h"
#include "engine/commands/arguments.h"
#include "engine/store/limits.h"

#include <algorithm>
#include <charconv>

namespace keyglass {
namespace {

constexpr std::string_view lineEnd = "\r\n";
// Redis's limit for an inline request or a length.
constexpr std::size_t longestLine = std::size_t{64} << 10;
// Buffers that have grown past this are given back, so that an idle connection holds little.
constexpr std::size_t keptBytes = std::size_t{64} << 10;

// Any web page can make a browser send an HTTP request to a local port, with commands in its body.
bool looksLikeHttp(const Arguments& words)
{
    constexpr std::array<std::string_view, 7> methods{"GET", "HEAD", "PUT", "DELETE", "OPTIONS", "PATCH", "CONNECT"};
    const bool isRequestLine = words.size() == 3 && words[2].starts_with("HTTP/") &&
                               (words[1].starts_with('/') || std::ranges::count(methods, words[0]) > 0);
    return isRequestLine || isKeyword(words[0], "post") || isKeyword(words[0], "host:");
}

// A browser's other protocols, TLS and TURN, open so, and carry bytes of the page's choice too.
bool opensWithControlByte(std::string_view bytes)
{
    return !bytes.empty() && static_cast<unsigned char>(bytes[0]) < ' ' && (bytes[0] < '\t' || bytes[0] > '\r');
}

// Skips a header such as "$3\r\n" and returns its number. Leaves nothing to read if there is none.
std::size_t skipHeader(std::string_view& bytes, char kind)
{
    std::size_t number = 0;
    const char* const end = bytes.data() + bytes.size();
    const char* const after = bytes.starts_with(kind) ? std::from_chars(&bytes.front() + 1, end, number).ptr : end;
    bytes.remove_prefix(std::min(static_cast<std::size_t>(after - bytes.data()) + lineEnd.size(), bytes.size()));
    return number;
}

// A line break in the text would be read as the start of another reply.
void appendLine(std::string& wire, char kind, std::string_view text)
{
    wire += kind;
    for (const char letter : text)
        wire += letter == '\r' || letter == '\n' ? ' ' : letter;
    wire += lineEnd;
}

} // namespace

void RequestReader::feed(std::string_view bytes)
{
    // Moving what is unread only when it is the smaller part keeps a long backlog linear.
    if (m_position >= m_buffer.size() / 2)
        m_buffer.erase(0, std::exchange(m_position, 0));
    m_buffer += bytes;
}

RequestReader::Status RequestReader::next()
{
    bool reading = !m_broken;
    if (m_argumentsDue == 0) {
        m_arguments.clear();
        if (std::exchange(m_requestBytes, 0) > keptBytes)
            m_arguments.shrink_to_fit();
    }
    while (reading && (m_argumentsDue > 0 || m_arguments.empty())) {
        if (m_argumentsDue == 0)
            reading = readStart();
        else
            reading = m_bulkLength ? readBulk() : readBulkLength();
    }
    if (m_broken)
        return Status::Broken;
    if (reading)
        return Status::Request;
    if (m_buffer.capacity() > keptBytes) {
        m_buffer.erase(0, std::exchange(m_position, 0));
        m_buffer.shrink_to_fit();
    }
    return Status::Incomplete;
}

std::size_t RequestReader::peekKeys(std::span<std::string_view> keys) const
{
    std::string_view bytes = m_argumentsDue == 0 ? unread() : std::string_view();
    std::size_t found = 0;
    for (std::size_t request = 0; request < keys.size() && !bytes.empty(); ++request) {
        const std::size_t words = skipHeader(bytes, '*');
        for (std::size_t index = 0; index < words && !bytes.empty(); ++index) {
            const std::size_t length = skipHeader(bytes, '$');
            const std::string_view word = bytes.substr(0, length);
            if (index == 1)
                keys[found++] = word;
            bytes.remove_prefix(std::min(word.size() + lineEnd.size(), bytes.size()));
        }
    }
    return found;
}

bool RequestReader::readStart()
{
    if (!unread().starts_with('*'))
        return readInline();
    const auto line = takeLine("too big mbulk count string");
    if (!line)
        return false;
    const auto count = parseInteger(line->substr(1));
    if (!count || *count > INT32_MAX)
        return fail("invalid multibulk length");
    m_argumentsDue = std::max<std::int64_t>(*count, 0);
    return true;
}

bool RequestReader::readInline()
{
    m_broken = opensWithControlByte(unread());
    if (m_broken)
        return false;
    const auto line = takeLine("too big inline request");
    if (!line)
        return false;
    Words words = splitWords(*line);
    if (words.fault != Words::Fault::None)
        return fail("unbalanced quotes in request");
    for (Word& word : words.list)
        m_arguments.push_back(std::move(word.bytes));
    m_broken = !m_arguments.empty() && looksLikeHttp(m_arguments);
    return !m_broken;
}

bool RequestReader::readBulkLength()
{
    const std::string_view first = unread().substr(0, 1);
    const auto line = takeLine("too big bulk count string");
    if (!line)
        return false;
    if (first != "$")
        return fail("expected '$', got '" + std::string(first) + "'");
    const auto length = parseInteger(line->substr(1));
    if (!length || *length < 0 || std::cmp_greater(*length, limits::valueBytes))
        return fail("invalid bulk length");
    m_bulkLength = static_cast<std::size_t>(*length);
    m_requestBytes += sizeof(std::string);
    if (m_requestBytes + *m_bulkLength > limits::requestBytes)
        return fail("too big request");
    m_arguments.emplace_back();
    return true;
}

bool RequestReader::readBulk()
{
    std::string& argument = m_arguments.back();
    const std::string_view arrived = unread().substr(0, *m_bulkLength - argument.size());
    argument += arrived;
    m_position += arrived.size();
    m_requestBytes += arrived.size();
    if (unread().size() < lineEnd.size())
        return false;
    m_position += lineEnd.size();
    m_bulkLength.reset();
    --m_argumentsDue;
    return true;
}

std::optional<std::string_view> RequestReader::takeLine(std::string_view errorIfTooLong)
{
    const std::size_t end = unread().substr(0, longestLine + 1).find('\n');
    if (end == std::string_view::npos) {
        if (unread().size() > longestLine)
            fail(errorIfTooLong);
        return std::nullopt;
    }
    std::string_view line = unread().substr(0, end);
    line.remove_suffix(line.ends_with('\r') ? 1 : 0);
    m_position += end + 1;
    return line;
}

bool RequestReader::fail(std::string_view reason)
{
    m_broken = true;
    m_error = "ERR Protocol error: " + std::string(reason);
    return false;
}

void appendHeader(std::string& wire, char kind, std::int64_t number)
{
    std::array<char, 24> line{kind};
    char* const end = std::to_chars(&line[1], &line.back(), number).ptr;
    wire.append(line.data(), std::ranges::copy(lineEnd, end).out);
}

void appendReply(std::string& wire, const Reply& reply)
{
    switch (reply.kind) {
    case Reply::Kind::Nil:
        appendHeader(wire, '$', -1);
        break;
    case Reply::Kind::NilArray:
        appendHeader(wire, '*', -1);
        break;
    case Reply::Kind::Status:
        appendLine(wire, '+', reply.text);
        break;
    case Reply::Kind::Error:
        appendLine(wire, '-', reply.text);
        break;
    case Reply::Kind::Integer:
        appendHeader(wire, ':', reply.number);
        break;
    case Reply::Kind::Bulk:
    case Reply::Kind::Text:
        appendHeader(wire, '$', std::ssize(reply.text));
        wire.append(reply.text).append(lineEnd);
        break;
    case Reply::Kind::Array:
        appendHeader(wire, '*', std::ssize(reply.items));
        for (const Reply& item : reply.items)
            appendReply(wire, item);
        break;
    }
}

} // namespace keyglass
