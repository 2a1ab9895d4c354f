#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace keyglass {

// A RESP2 reply.
struct Reply {
    // Text is a bulk string on the wire, which redis-cli prints unquoted, as it does INFO.
    enum class Kind : std::uint8_t { Nil, NilArray, Status, Error, Integer, Bulk, Text, Array };

    Kind kind = Kind::Nil;
    std::string text;
    std::int64_t number = 0;
    std::vector<Reply> items;

    static Reply nil() { return {}; }
    static Reply nilArray() { return {.kind = Kind::NilArray}; }
    static Reply ok() { return status("OK"); }
    static Reply status(std::string line) { return {.kind = Kind::Status, .text = std::move(line)}; }
    // The line starts with its code: "ERR syntax error".
    static Reply error(std::string line) { return {.kind = Kind::Error, .text = std::move(line)}; }
    static Reply bulk(std::string content) { return {.kind = Kind::Bulk, .text = std::move(content)}; }
    static Reply verbatim(std::string content) { return {.kind = Kind::Text, .text = std::move(content)}; }
    static Reply array(std::vector<Reply> elements) { return {.kind = Kind::Array, .items = std::move(elements)}; }

    template <typename Number>
    static Reply integer(Number value)
    {
        return {.kind = Kind::Integer, .number = static_cast<std::int64_t>(value)};
    }

    bool isError() const { return kind == Kind::Error; }
    bool operator==(const Reply&) const = default;
};

// A command's name and arguments, as bytes.
using Arguments = std::vector<std::string>;

} // namespace keyglass
