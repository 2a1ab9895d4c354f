#include "engine/commands/tablestats.h"

#include <fmt/core.h>

#include <map>

namespace keyglass {
namespace {

// The chains of one bucket array. Where buckets have slots, a chain's length is its number of child buckets.
struct Chains {
    template <typename Payload>
    Chains(const Dict<Payload>& dict, int array) : buckets(dict.bucketCount(array))
    {
        const bool slotted = dict.type().linking == Linking::Buckets;
        for (std::uint32_t index = 0; index < buckets; ++index) {
            std::uint32_t length = 0;
            dict.forEachIn({array, index},
                           [&](EntryId id) { length += !slotted || dict[id].entryBlock != noBlock ? 1 : 0; });
            ++bucketsByLength[length];
            totalLength += length;
            occupied += length > 0 ? 1 : 0;
        }
    }

    std::uint32_t longest() const { return bucketsByLength.rbegin()->first; }

    std::string distribution() const
    {
        std::string text;
        for (const auto& [length, count] : bucketsByLength)
            text += fmt::format("   {}: {} ({:.2f}%)\n", length, count, ratio(count, buckets) * 100);
        return text;
    }

    // In single precision, as the servers have it.
    static float ratio(std::uint32_t part, std::uint32_t whole)
    {
        return static_cast<float>(part) / static_cast<float>(whole);
    }

    std::uint32_t buckets;
    std::uint32_t occupied = 0;
    std::uint32_t totalLength = 0;
    std::map<std::uint32_t, std::uint32_t> bucketsByLength;
};

template <typename Payload>
std::string describeChainedArray(const Dict<Payload>& dict, int array, bool full)
{
    if (dict.entryCount(array) == 0)
        return "No stats available for empty dictionaries\n";
    std::string text =
        fmt::format(" table size: {}\n number of elements: {}\n", dict.bucketCount(array), dict.entryCount(array));
    if (!full)
        return text;
    const Chains chains(dict, array);
    return text + fmt::format(" different slots: {0}\n max chain length: {1}\n avg chain length (counted): {2:.2f}\n"
                              " avg chain length (computed): {2:.2f}\n Chain length distribution:\n{3}",
                              chains.occupied, chains.longest(), Chains::ratio(chains.totalLength, chains.occupied),
                              chains.distribution());
}

template <typename Payload>
std::string describeSlottedArray(const Dict<Payload>& dict, int array, bool full)
{
    std::string text = fmt::format(" table size: {}\n number of entries: {}\n",
                                   std::uint64_t{dict.bucketCount(array)} * dict.type().slots, dict.entryCount(array));
    if (array == 0)
        text += fmt::format(" rehashing index: {}\n", dict.isRehashing() ? std::int64_t{dict.rehashIndex()} : -1);
    if (!full)
        return text;
    const Chains chains(dict, array);
    return text + fmt::format(" top-level buckets: {}\n child buckets: {}\n max chain length: {}\n"
                              " avg chain length: {:.6f}\n chain length distribution:\n{}",
                              chains.buckets, chains.totalLength, chains.longest(),
                              Chains::ratio(chains.totalLength, chains.buckets), chains.distribution());
}

template <typename Payload>
std::string describeTable(const Dialect& dialect, const Dict<Payload>& dict, bool full)
{
    const bool slotted = dict.type().linking == Linking::Buckets;
    if (dialect.hasKvstores() && (slotted ? dict.bucketCount(0) == 0 : dict.empty()))
        return "";
    std::string text;
    for (int array = 0; array < (dict.isRehashing() ? 2 : 1); ++array) {
        text += fmt::format("Hash table {} stats ({}):\n", array, array == 0 ? "main hash table" : "rehashing target");
        text += slotted ? describeSlottedArray(dict, array, full) : describeChainedArray(dict, array, full);
    }
    return text;
}

} // namespace

std::string describeTables(const Dialect& dialect, const Database& db, bool full)
{
    return fmt::format("[Dictionary HT]\n{}[Expires HT]\n{}", describeTable(dialect, db.keys, full),
                       describeTable(dialect, db.expires, full));
}

} // namespace keyglass
