#pragma once

#include "engine/commands/arguments.h"
#include "engine/store/collections/collectionlayout.h"
#include "engine/store/collections/editor.h"

// What the commands of all four collection types share. Errors are thrown as CommandError.
namespace keyglass {

const CollectionDialect& collectionDialect(const Context& context);
// A score or a weight.
std::optional<double> parseScore(const CollectionDialect& dialect, std::string_view text);

using Words = std::span<const std::string>;

// Nothing if the key is absent.
std::optional<Editor> openCollection(Context& context, std::string_view name, Access access, ValueType type);
// Gives a loose value to a key that is absent.
Editor addCollection(std::string_view name, const Editor& loose);
// As the STORE commands do: replaces the key, or deletes it if there is no result. Replies with the size.
Reply storeCollection(Context& context, std::string_view name, const std::optional<Editor>& loose);
// Returns true if the key is now gone.
bool deleteIfEmpty(const Editor& editor);

// For a new value with all the elements of these.
void requireRoomForCopy(const Simulation& sim, std::span<const Editor> sources);

// From 0 up, or from 1 up, with the one error for whatever is wrong.
std::uint64_t countArgument(std::string_view argument, std::string_view error);
std::uint64_t positiveArgument(std::string_view argument, std::string_view error);
// Any integer that can be negated.
std::int64_t signedCountArgument(std::string_view argument);
// True for the first keyword and false for the second.
bool eitherKeyword(std::string_view argument, std::string_view first, std::string_view second);

struct IndexRange {
    std::size_t first = 0;
    std::size_t count = 0;
};

// Both ends are included, and count from the back if negative.
IndexRange clampRange(std::int64_t start, std::int64_t stop, std::size_t size);

// Refuses a reply that is too big, which filler and repeats make cheap to ask for.
Reply bulkArray(const std::vector<Bytes>& items);

// LLEN, HLEN, SCARD and ZCARD.
template <ValueType Type>
Reply countElements(Context& context, const Arguments& arguments)
{
    const auto editor = openCollection(context, arguments[1], Access::Read, Type);
    return Reply::integer(editor ? editor->size() : 0);
}

// LMPOP and ZMPOP: numkeys key [key ...] front|back [COUNT count], from the first key that exists.
Reply popFromFirst(Context& context, const Arguments& arguments, ValueType type, std::string_view front,
                   std::string_view back, Reply (*pop)(Editor&, bool fromFront, std::uint64_t count));

} // namespace keyglass
