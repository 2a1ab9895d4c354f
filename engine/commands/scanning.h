#pragma once

#include "engine/commands/reply.h"
#include "engine/store/dialect.h"
#include "engine/store/dictwalk.h"
#include "engine/store/object.h"

#include <optional>
#include <span>

// What SCAN shares with HSCAN, SSCAN and ZSCAN. The parsers throw Redis's errors.
namespace keyglass {

struct ScanOptions {
    std::string_view pattern = "*";
    std::uint64_t count = 10;
    // In lower case.
    std::optional<std::string> type;
    // NOVALUES or NOSCORES.
    bool namesOnly = false;
};

std::uint64_t cursorArgument(const std::string& argument, const Dialect& dialect);
// The words that follow the cursor, in a scan of a value of this type, or else of the keys.
ScanOptions scanOptions(std::span<const std::string> words, const Dialect& dialect, std::optional<ValueType> scanned);
Reply scanReply(std::uint64_t cursor, std::vector<Reply> items);

// Visits buckets until `count` entries were seen, or ten times as many buckets. Returns the next cursor.
template <typename Payload, typename Visit>
std::uint64_t scanEntries(const Dict<Payload>& dict, std::uint64_t cursor, std::uint64_t count, const Visit& visit)
{
    std::uint64_t seen = 0;
    std::uint64_t buckets = 0;
    do {
        cursor = scanBucket(dict, cursor, [&](EntryId id) {
            ++seen;
            visit(id);
        });
    } while (cursor != 0 && seen < count && buckets++ / 10 < count);
    return cursor;
}

} // namespace keyglass
