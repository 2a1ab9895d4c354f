#include "engine/base/integers.h"
#include "engine/commands/arguments.h"
#include "engine/commands/families.h"
#include "engine/commands/table.h"
#include "engine/commands/tablestats.h"
#include "engine/lab/filler.h"
#include "engine/reclaim/fork.h"
#include "engine/store/accessclock.h"
#include "engine/store/dialect.h"
#include "engine/store/strings.h"
#include "engine/store/tables.h"
#include "engine/store/values.h"

#include <fmt/core.h>

#include <cstdlib>

namespace keyglass {
namespace {

Reply populate(Context& context, const Arguments& arguments)
{
    // Redis builds each name in a buffer that holds this much.
    constexpr std::size_t longestName = 127;
    const std::uint64_t count = countArgument(arguments[2]);
    const std::string prefix =
        arguments.size() > 3 ? arguments[3].substr(0, std::min(longestName, arguments[3].find('\0'))) : "key";
    const std::uint64_t size = arguments.size() > 4 ? countArgument(arguments[4]) : 0;
    if (size > limits::valueBytes)
        throw CommandError(
            fmt::format("ERR this would pass Keyglass's limit of {} MiB for one value", limits::valueBytes >> 20));
    requireRoom(context.sim, demandOfKeys(count, prefix.size(), size));

    presizeKeyspace(context, count);
    NumberedText names(prefix + ':');
    NumberedText values("value:");
    BulkProgress progress(context, count);
    for (std::uint64_t index = 0; index < count && survives(context); ++index) {
        prefetchAhead(context, names, index);
        const std::string_view name = names.with(index).substr(0, longestName);
        if (lookupKey(context, name, Access::Write) == noEntry) {
            const std::string_view value = values.with(index);
            addKey(context, name, createText(context, Bytes::padded(value, size == 0 ? value.size() : size)));
        }
        progress.finishOne();
    }
    context.charge(count, static_cast<Nanoseconds>(count) * cost::populateKey);
    return Reply::ok();
}

// These look at a key without expiring it.
const Key& keyArgument(Context& context, std::string_view name)
{
    const KeyId id = locateKey(context, name);
    if (id == noEntry)
        throwNoSuchKey();
    return context.key(id);
}

Reply sdsLengths(Context& context, const Arguments& arguments)
{
    const Key& key = keyArgument(context, arguments[2]);
    const Object& value = key.value;
    if (value.encoding != Encoding::Embstr && value.encoding != Encoding::Raw)
        throw CommandError("ERR Not an sds encoded string.");
    const Heap& heap = context.sim.heap;
    const std::uint64_t length = key.name.size();
    const bool embedded = key.nameBlock == noBlock;
    const std::uint64_t nameBlock = heap.sizeOf(embedded ? value.header : key.nameBlock);
    const std::uint64_t nameRoom = embedded ? 0 : sds::capacityIn(sds::typeFor(length), nameBlock, length) - length;
    const std::uint64_t valueBytes =
        embedded ? memoryUsage(context.sim, key, 0) - nameBlock : allocatedBytes(context.sim, value) - robjBytes;
    return Reply::status(fmt::format(fmt::runtime(dialectOf(context).sdsLengthsFormat), length, nameRoom, nameBlock,
                                     value.text.size(), value.capacity - value.text.size(), valueBytes));
}

// The shared integers are made at start-up, so they lie below the simulated heap.
std::uint64_t addressOf(const Simulation& sim, const Object& value)
{
    constexpr std::uint64_t sharedIntegers = 0x7f39ffc00000;
    if (value.encoding != Encoding::SharedInt)
        return sim.heap.addressOf(value.header);
    return sharedIntegers + robjBytes * countArgument(value.text.toString());
}

// The size in a dump file. It is left out for values that Redis would try to compress.
std::string serializedLengthField(const Object& value)
{
    constexpr std::size_t longestUncompressed = 20;
    if (!isString(value) || value.text.size() > longestUncompressed)
        return "";
    const std::int64_t number = parseInteger(value.text.toString()).value_or(INT64_MAX);
    std::size_t body = value.text.size();
    if (std::in_range<std::int8_t>(number))
        body = 1;
    else if (std::in_range<std::int16_t>(number))
        body = 2;
    else if (std::in_range<std::int32_t>(number))
        body = 4;
    return fmt::format(" serializedlength:{}", body + 1);
}

std::string accessFields(const Simulation& sim, std::uint32_t bits)
{
    if (sim.config.usesLfu() && sim.profile().dialect->debugObjectDecodesLfu)
        return fmt::format("lfu_freq:{} lfu_access_time_minutes:{}", lfuCounter(sim, bits), bits >> 8);
    return fmt::format("lru:{} lru_seconds_idle:{}", bits, idleTime(sim, bits) / 1000);
}

Reply object(Context& context, const Arguments& arguments)
{
    if (arguments.size() > 3 && !dialectOf(context).debugObjectTakesFast)
        throwBadSubcommand(arguments);
    const bool fast = arguments.size() > 3 && isKeyword(arguments[3], "fast");
    const Object& value = keyArgument(context, arguments[2]).value;
    return Reply::status(fmt::format("Value at:{:#x} refcount:{} encoding:{}{} {}", addressOf(context.sim, value),
                                     referenceCount(value), encodingName(value),
                                     fast ? "" : serializedLengthField(value),
                                     accessFields(context.sim, accessBits(context.sim, value))));
}

Reply tableStats(Context& context, const Arguments& arguments)
{
    const std::int64_t index = integerArgument(arguments[2]);
    if (index < 0 || index >= databaseCount)
        throw CommandError("ERR Out of range database");
    const bool full = arguments.size() > 3 && isKeyword(arguments[3], "full");
    return Reply::verbatim(
        describeTables(dialectOf(context), context.sim.databases[static_cast<std::size_t>(index)], full));
}

// Redis reads any text that does not start with a number as 0.
Reply setActiveExpire(Context& context, const Arguments& arguments)
{
    context.sim.config.activeExpire = static_cast<int>(std::strtol(arguments[2].c_str(), nullptr, 10)) != 0;
    return Reply::ok();
}

// To Redis these are one command, which runs and then finds its arguments too few or too many.
template <std::size_t Most, Reply (*Run)(Context&, const Arguments&)>
Reply withWords(Context& context, const Arguments& arguments)
{
    if (arguments.size() < 3 || arguments.size() > Most)
        throwBadSubcommand(arguments);
    return Run(context, arguments);
}

constexpr std::array commands{
    Command{"debug|populate", -2, Command::None, "count [prefix] [size]",
            translatable("Command", "Adds the keys prefix:0, prefix:1 and so on, without checking maxmemory."),
            withWords<5, populate>},
    Command{"debug|sdslen", -2, Command::None, "key",
            translatable("Command", "Returns the length, spare room and block size of a key's name and string."),
            withWords<3, sdsLengths>},
    Command{"debug|object", -2, Command::None, "key",
            translatable("Command", "Returns the address and fields of a value's robj."), withWords<4, object>},
    Command{"debug|htstats", -2, Command::None, "index [FULL]",
            translatable("Command", "Describes a database's two tables. FULL adds the lengths of their chains."),
            withWords<SIZE_MAX, tableStats>},
    Command{"debug|set-active-expire", -2, Command::None, "0|1",
            translatable("Command", "Stops or starts the active expiry cycle."), withWords<3, setActiveExpire>},
};

} // namespace

std::span<const Command> debugCommands()
{
    return commands;
}

} // namespace keyglass
