#include "engine/commands/arguments.h"
#include "engine/commands/families.h"
#include "engine/store/strings.h"

namespace keyglass {
namespace {

std::size_t lengthOf(Context& context, KeyId id)
{
    return id == noEntry ? 0 : context.key(id).value.text.size();
}

void requireLength(const Simulation& sim, std::uint64_t length)
{
    if (length > limits::valueBytes)
        throw CommandError("ERR string exceeds maximum allowed size (proto-max-bulk-len)");
    requireRoom(sim, {.blocks = 2, .simulatedBytes = sizeclass::roundUp(sds::requestFor(sds::greedyCapacity(length)))});
}

// A new key gets exactly the length that the write needs; an old one grows greedily.
KeyId writeAt(Context& context, std::string_view name, KeyId id, std::uint64_t offset, std::string_view content)
{
    requireLength(context.sim, offset + content.size());
    if (id == noEntry) {
        Bytes text;
        text.write(offset, content);
        return addKey(context, name, createRaw(context, std::move(text)));
    }
    makeRaw(context, id);
    writeString(context, id, offset, content);
    return id;
}

Reply append(Context& context, const Arguments& arguments)
{
    KeyId id = lookupTyped(context, arguments[1], Access::Write, "string");
    if (id == noEntry)
        id = addKey(context, arguments[1], createString(context, arguments[2]));
    else
        writeAt(context, arguments[1], id, lengthOf(context, id), arguments[2]);
    return Reply::integer(lengthOf(context, id));
}

Reply stringLength(Context& context, const Arguments& arguments)
{
    return Reply::integer(lengthOf(context, lookupTyped(context, arguments[1], Access::Read, "string")));
}

Reply setRange(Context& context, const Arguments& arguments)
{
    const std::int64_t offset = integerArgument(arguments[2]);
    if (offset < 0)
        throw CommandError("ERR offset is out of range");
    KeyId id = lookupTyped(context, arguments[1], Access::Write, "string");
    if (!arguments[3].empty())
        id = writeAt(context, arguments[1], id, static_cast<std::uint64_t>(offset), arguments[3]);
    return Reply::integer(lengthOf(context, id));
}

Reply getRange(Context& context, const Arguments& arguments)
{
    const std::int64_t start = integerArgument(arguments[2]);
    const std::int64_t end = integerArgument(arguments[3]);
    const KeyId id = lookupTyped(context, arguments[1], Access::Read, "string");
    const auto length = static_cast<std::int64_t>(lengthOf(context, id));
    const auto position = [length](std::int64_t index) {
        return static_cast<std::uint64_t>(index < 0 ? std::max<std::int64_t>(length + index, 0) : index);
    };
    if (length == 0 || (start < 0 && start > end) || position(start) > position(end))
        return Reply::bulk("");
    return Reply::bulk(context.key(id).value.text.read(position(start), position(end) - position(start) + 1));
}

struct Bit {
    std::uint64_t byte = 0;
    unsigned mask = 0;
};

Bit bitArgument(std::string_view argument)
{
    constexpr std::string_view error = "ERR bit offset is not an integer or out of range";
    const auto offset = static_cast<std::uint64_t>(integerArgument(argument, error));
    if (offset / 8 >= limits::valueBytes)
        throw CommandError(std::string(error));
    return {offset / 8, 0x80U >> offset % 8};
}

unsigned byteAt(Context& context, KeyId id, std::uint64_t offset)
{
    if (offset >= lengthOf(context, id))
        return 0;
    return static_cast<unsigned char>(context.key(id).value.text.read(offset, 1)[0]);
}

Reply setBit(Context& context, const Arguments& arguments)
{
    const Bit bit = bitArgument(arguments[2]);
    if (arguments[3] != "0" && arguments[3] != "1")
        throw CommandError("ERR bit is not an integer or out of range");
    const KeyId id = lookupTyped(context, arguments[1], Access::Write, "string");
    const unsigned old = byteAt(context, id, bit.byte);
    const auto changed = static_cast<char>(arguments[3] == "1" ? old | bit.mask : old & ~bit.mask);
    // A bit that stays as it was is no change, though the string still turns raw.
    if (bit.byte < lengthOf(context, id) && changed == static_cast<char>(old))
        makeRaw(context, id);
    else
        writeAt(context, arguments[1], id, bit.byte, {&changed, 1});
    return Reply::integer((old & bit.mask) != 0);
}

Reply getBit(Context& context, const Arguments& arguments)
{
    const Bit bit = bitArgument(arguments[2]);
    const KeyId id = lookupTyped(context, arguments[1], Access::Read, "string");
    return Reply::integer((byteAt(context, id, bit.byte) & bit.mask) != 0);
}

constexpr std::array commands{
    Command{"append", 3, Command::Grows, "key value",
            translatable("Command", "Adds to the end of a string, which grows with room to spare."), append},
    Command{"strlen", 2, Command::None, "key", translatable("Command", "Returns a string's length in bytes."),
            stringLength},
    Command{"setrange", 4, Command::Grows, "key offset value",
            translatable("Command", "Writes into a string at an offset, filling any gap with zeros."), setRange},
    Command{"getrange", 4, Command::None, "key start end",
            translatable("Command", "Returns part of a string. Negative positions count from its end."), getRange},
    Command{"substr", 4, Command::None, "key start end", translatable("Command", "The old name of GETRANGE."),
            getRange},
    Command{"setbit", 4, Command::Grows, "key offset value",
            translatable("Command", "Sets or clears one bit, growing the string to reach it."), setBit},
    Command{"getbit", 3, Command::None, "key offset", translatable("Command", "Returns one bit of a string."), getBit},
};

} // namespace

std::span<const Command> stringPartCommands()
{
    return commands;
}

} // namespace keyglass
