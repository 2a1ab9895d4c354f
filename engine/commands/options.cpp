#include "engine/commands/options.h"

#include "engine/base/integers.h"
#include "engine/commands/arguments.h"
#include "engine/store/dialect.h"

#include <fmt/core.h>

#include <charconv>

namespace keyglass {
namespace {

using Rejection = std::optional<std::string>;

Rejection outsideRange(std::int64_t least, std::int64_t most)
{
    return fmt::format("argument must be between {} and {} inclusive", least, most);
}

// As in Redis, absent digits read as 0, too many as the maximum, and the product may wrap around.
std::optional<std::uint64_t> parseSize(std::string_view text, const Dialect& dialect)
{
    constexpr std::array<std::pair<std::string_view, std::uint64_t>, 8> units{{{"", 1},
                                                                               {"b", 1},
                                                                               {"k", 1000},
                                                                               {"kb", 1 << 10},
                                                                               {"m", 1'000'000},
                                                                               {"mb", 1 << 20},
                                                                               {"g", 1'000'000'000},
                                                                               {"gb", 1 << 30}}};
    std::uint64_t amount = 0;
    const char* first = text.data();
    const char* end = first + text.size();
    const auto [stop, error] = std::from_chars(first, end, amount);
    if (error == std::errc::result_out_of_range && dialect.refusesHugeSizes)
        return std::nullopt;
    for (const auto& [unit, bytes] : units) {
        if (isKeyword({stop, end}, unit))
            return (error == std::errc::result_out_of_range ? UINT64_MAX : amount) * bytes;
    }
    return std::nullopt;
}

template <auto Field>
std::string getNumber(const Config& config)
{
    return std::to_string(config.*Field);
}

Rejection readInteger(std::int64_t& field, std::string_view value, std::int64_t least, std::int64_t most)
{
    const auto number = parseInteger(value);
    if (!number)
        return "argument couldn't be parsed into an integer";
    if (*number < least || *number > most)
        return outsideRange(least, most);
    field = *number;
    return std::nullopt;
}

template <auto Field, std::int64_t Least, std::int64_t Most>
Rejection setInteger(Config& config, std::string_view value, const Profile& /*profile*/)
{
    std::int64_t number = 0;
    Rejection rejection = readInteger(number, value, Least, Most);
    if (!rejection)
        config.*Field = static_cast<std::remove_reference_t<decltype(config.*Field)>>(number);
    return rejection;
}

template <auto Field, std::uint64_t Most, std::uint64_t Least = 0>
Rejection setSize(Config& config, std::string_view value, const Profile& profile)
{
    const auto bytes = parseSize(value, *profile.dialect);
    if (!bytes)
        return "argument must be a memory value";
    if (*bytes < Least || *bytes > Most)
        return outsideRange(Least, static_cast<std::int64_t>(Most));
    config.*Field = *bytes;
    return std::nullopt;
}

template <auto Field, std::int64_t Least = 0, std::int64_t Most = INT64_MAX>
Option integer(std::string_view name, const char* summary, std::string_view alias = {})
{
    return {name, alias, summary, {}, getNumber<Field>, setInteger<Field, Least, Most>};
}

template <auto Field, std::uint64_t Most = INT64_MAX, std::uint64_t Least = 0>
Option size(std::string_view name, const char* summary, std::string_view alias = {})
{
    return {name, alias, summary, {}, getNumber<Field>, setSize<Field, Most, Least>};
}

template <auto Field>
Option yesOrNo(std::string_view name, const char* summary)
{
    const auto get = [](const Config& config) -> std::string { return config.*Field ? "yes" : "no"; };
    const auto set = [](Config& config, std::string_view value, const Profile& /*profile*/) -> Rejection {
        if (!isKeyword(value, "yes") && !isKeyword(value, "no"))
            return "argument must be 'yes' or 'no'";
        config.*Field = isKeyword(value, "yes");
        return std::nullopt;
    };
    return {name, {}, summary, {"yes", "no"}, get, set};
}

// For an option whose values are a few words. Choose stores the word's position.
template <std::vector<std::string_view> (*Words)(const Profile&), void (*Choose)(Config&, std::size_t, const Profile&)>
Option oneOf(std::string_view name, const char* summary, std::string (*get)(const Config&))
{
    const auto set = [](Config& config, std::string_view value, const Profile& profile) -> Rejection {
        std::string rejection = "argument(s) must be one of the following: ";
        std::size_t index = 0;
        for (const std::string_view word : Words(profile)) {
            if (isKeyword(value, word)) {
                Choose(config, index, profile);
                return std::nullopt;
            }
            rejection.append(index++ == 0 ? "" : ", ").append(word);
        }
        return rejection;
    };
    return {name, {}, summary, Words(profiles().front()), get, set, Words};
}

template <const auto& Names>
std::vector<std::string_view> namesOnAnyProfile(const Profile& /*profile*/)
{
    return {Names.begin(), Names.end()};
}

template <auto Field>
void chooseEnumerator(Config& config, std::size_t index, const Profile& /*profile*/)
{
    config.*Field = static_cast<std::remove_reference_t<decltype(config.*Field)>>(index);
}

// For an enumeration whose values have these names, in order.
template <auto Field, const auto& Names>
Option enumerated(std::string_view name, const char* summary)
{
    const auto get = [](const Config& config) { return std::string(Names[static_cast<std::size_t>(config.*Field)]); };
    return oneOf<namesOnAnyProfile<Names>, chooseEnumerator<Field>>(name, summary, get);
}

constexpr std::array<std::string_view, 2> cycleNames{"current", "classic"};
constexpr std::array<std::string_view, 2> allocatorNames{"jemalloc", "jemalloc-stock"};

std::vector<std::string_view> policyNames(const Profile& profile)
{
    std::vector<std::string_view> names;
    for (const EvictionPolicy& policy : profile.policies)
        names.push_back(policy.name);
    return names;
}

void choosePolicy(Config& config, std::size_t index, const Profile& profile)
{
    config.policy = profile.policies[index];
}

std::string getPolicy(const Config& config)
{
    return std::string(config.policy.name);
}

Rejection setSamples(Config& config, std::string_view value, const Profile& profile)
{
    return readInteger(config.maxmemorySamples, value, 1, profile.dialect->mostSamples);
}

Rejection setHz(Config& config, std::string_view value, const Profile& /*profile*/)
{
    Rejection rejection = readInteger(config.hz, value, 0, INT32_MAX);
    config.hz = config.effectiveHz();
    return rejection;
}

Rejection setStartupMemory(Config& config, std::string_view value, const Profile& profile)
{
    if (!isKeyword(value, "yes") && !isKeyword(value, "no"))
        return setSize<&Config::startupMemory, limits::simulatedBytes>(config, value, profile);
    config.startupMemory = isKeyword(value, "yes") ? config.realStartupMemory : 0;
    return std::nullopt;
}

std::vector<Option> dataOptions()
{
    return {
        size<&Config::maxmemory, UINT64_MAX>(
            "maxmemory",
            translatable("Option", "The used memory above which keys are evicted or writes refused. 0 is no limit.")),
        oneOf<policyNames, choosePolicy>(
            "maxmemory-policy", translatable("Option", "Which keys may be evicted, and by what rule."), getPolicy),
        {"maxmemory-samples",
         {},
         translatable("Option", "How many keys are sampled for each victim."),
         {},
         getNumber<&Config::maxmemorySamples>,
         setSamples},
        integer<&Config::evictionTenacity, 0, 100>(
            "maxmemory-eviction-tenacity",
            translatable("Option", "How long eviction may hold up a command, from 0 to 100 (no limit).")),
        integer<&Config::lfuLogFactor, 0, INT32_MAX>(
            "lfu-log-factor", translatable("Option", "How much harder each rise of the LFU counter gets.")),
        integer<&Config::lfuDecayMinutes, 0, INT32_MAX>(
            "lfu-decay-time",
            translatable("Option", "The idle minutes that take 1 off the LFU counter. 0 is no decay.")),
        {"hz", {}, translatable("Option", "Cron ticks a second, from 1 to 500."), {}, getNumber<&Config::hz>, setHz},
        integer<&Config::activeExpireEffort, 1, 10>(
            "active-expire-effort", translatable("Option", "How hard the expiry cycle works, from 1 to 10.")),
        yesOrNo<&Config::activeRehashing>(
            "activerehashing",
            translatable("Option", "Whether the cron helps to rehash the keyspace and expires tables.")),
        integer<&Config::hashMaxListpackEntries>(
            "hash-max-listpack-entries", translatable("Option", "The most fields that a hash keeps in a listpack."),
            "hash-max-ziplist-entries"),
        size<&Config::hashMaxListpackValue>(
            "hash-max-listpack-value",
            translatable("Option", "The longest field or value that a hash keeps in a listpack."),
            "hash-max-ziplist-value"),
        integer<&Config::setMaxIntsetEntries>(
            "set-max-intset-entries", translatable("Option", "The most integers that a set keeps in an intset.")),
        integer<&Config::setMaxListpackEntries>(
            "set-max-listpack-entries", translatable("Option", "The most members that a set keeps in a listpack.")),
        integer<&Config::setMaxListpackValue>(
            "set-max-listpack-value", translatable("Option", "The longest member that a set keeps in a listpack.")),
        integer<&Config::zsetMaxListpackEntries>(
            "zset-max-listpack-entries",
            translatable("Option", "The most members that a sorted set keeps in a listpack."),
            "zset-max-ziplist-entries"),
        size<&Config::zsetMaxListpackValue>(
            "zset-max-listpack-value",
            translatable("Option", "The longest member that a sorted set keeps in a listpack."),
            "zset-max-ziplist-value"),
        integer<&Config::listMaxListpackSize, INT32_MIN, INT32_MAX>(
            "list-max-listpack-size",
            translatable("Option", "The size of a list's nodes: so many items, or -1 to -5 for 4 to 64 KiB."),
            "list-max-ziplist-size"),
        yesOrNo<&Config::lazyUserDel>("lazyfree-lazy-user-del", translatable("Option", "Whether DEL acts as UNLINK.")),
        yesOrNo<&Config::lazyUserFlush>(
            "lazyfree-lazy-user-flush",
            translatable("Option", "Whether FLUSHDB and FLUSHALL are ASYNC unless told otherwise.")),
        yesOrNo<&Config::lazyExpire>("lazyfree-lazy-expire",
                                     translatable("Option", "Whether expired values may be freed in the background.")),
        yesOrNo<&Config::lazyEviction>(
            "lazyfree-lazy-eviction", translatable("Option", "Whether evicted values may be freed in the background.")),
        yesOrNo<&Config::lazyServerDel>(
            "lazyfree-lazy-server-del",
            translatable("Option", "Whether overwritten values may be freed in the background.")),
    };
}

std::vector<Option> processOptions()
{
    return {
        yesOrNo<&Config::activeDefrag>(
            "activedefrag",
            translatable("Option", "Whether blocks are moved out of sparse slabs while the server runs.")),
        size<&Config::defragIgnoreBytes, INT64_MAX, 1>(
            "active-defrag-ignore-bytes",
            translatable("Option", "Defrag starts only if the holes in slabs come to this many bytes.")),
        integer<&Config::defragThresholdLower, 0, 1000>(
            "active-defrag-threshold-lower",
            translatable("Option", "Defrag starts only if the holes come to this percentage of what is allocated.")),
        integer<&Config::defragThresholdUpper, 0, 1000>(
            "active-defrag-threshold-upper",
            translatable("Option", "The percentage of holes from which defrag works its hardest.")),
        integer<&Config::defragCycleMin, 1, 99>(
            "active-defrag-cycle-min",
            translatable("Option", "The percentage of each tick that defrag takes at the lower threshold.")),
        integer<&Config::defragCycleMax, 1, 99>(
            "active-defrag-cycle-max",
            translatable("Option", "The percentage of each tick that defrag takes at the upper threshold.")),
        integer<&Config::defragMaxScanFields, 1>(
            "active-defrag-max-scan-fields",
            translatable("Option", "A value with more elements than this is defragmented in slices.")),
        integer<&Config::keySaveDelay, INT32_MIN, INT32_MAX>(
            "rdb-key-save-delay",
            translatable("Option", "The microseconds that a saving child sleeps after each key.")),
    };
}

std::vector<Option> simulatorOptions()
{
    return {
        enumerated<&Config::allocator, allocatorNames>(
            "sim-allocator",
            translatable("Option", "Redis's own build of jemalloc, or the stock one that Debian links.")),
        size<&Config::machineMemory>(
            "sim-machine-memory",
            translatable("Option", "The machine's RAM: using more brings the OOM killer. 0 is no limit.")),
        enumerated<&Config::expiryCycle, cycleNames>(
            "sim-expire-cycle",
            translatable("Option", "Which expiry cycle runs: this server's, or the classic one of Redis 5.")),
        {"sim-startup-memory",
         {},
         translatable("Option", "Memory that the empty server uses: a size, or yes for a real server's."),
         {},
         getNumber<&Config::startupMemory>,
         setStartupMemory},
    };
}

std::vector<Option> describeOptions()
{
    std::vector<Option> all;
    for (const auto group : {dataOptions, processOptions, simulatorOptions})
        std::ranges::move(group(), std::back_inserter(all));
    return all;
}

} // namespace

std::span<const Option> options()
{
    static const std::vector<Option> all = describeOptions();
    return all;
}

std::vector<std::string_view> choicesOf(const Option& option, const Profile& profile)
{
    return option.choicesOn != nullptr ? option.choicesOn(profile) : option.choices;
}

const Option* findOption(std::string_view name)
{
    const auto found = std::ranges::find_if(options(), [name](const Option& option) {
        return isKeyword(name, option.name) || (!name.empty() && isKeyword(name, option.alias));
    });
    return found == options().end() ? nullptr : &*found;
}

} // namespace keyglass
