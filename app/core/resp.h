#pragma once

#include "engine/commands/reply.h"

#include <optional>
#include <span>
#include <string_view>

// The protocol of Redis's clients. Requests are the same in its versions 2 and 3.
namespace keyglass {

// Gathers requests from bytes that arrive in pieces of any size. Memory follows what arrived, never what was announced.
class RequestReader {
public:
    enum class Status : std::uint8_t {
        Incomplete,
        Request,
        // The connection must be closed, after sending error() if there is one.
        Broken,
    };

    void feed(std::string_view bytes);
    Status next();
    // Guesses at the keys of the requests that are waiting, as their second words. Returns how many it found.
    std::size_t peekKeys(std::span<std::string_view> keys) const;

    // Valid after next() has returned Request, until it is called again.
    const Arguments& request() const { return m_arguments; }
    const std::string& error() const { return m_error; }
    std::size_t heldBytes() const { return m_buffer.size() - m_position + m_requestBytes; }

private:
    std::string_view unread() const { return std::string_view(m_buffer).substr(m_position); }
    // These return false when more bytes are needed, or the stream is broken.
    bool readStart();
    bool readInline();
    bool readBulkLength();
    bool readBulk();
    std::optional<std::string_view> takeLine(std::string_view errorIfTooLong);
    bool fail(std::string_view reason);

    std::string m_buffer;
    std::size_t m_position = 0;
    Arguments m_arguments;
    std::int64_t m_argumentsDue = 0;
    // Of the last argument, while it is still arriving.
    std::optional<std::size_t> m_bulkLength;
    std::size_t m_requestBytes = 0;
    bool m_broken = false;
    std::string m_error;
};

// A line such as "*3" or ":42".
void appendHeader(std::string& wire, char kind, std::int64_t number);
// In RESP2.
void appendReply(std::string& wire, const Reply& reply);

} // namespace keyglass
