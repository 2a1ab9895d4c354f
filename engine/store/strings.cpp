#include "engine/store/strings.h"

#include "engine/base/integers.h"
#include "engine/store/accessclock.h"
#include "engine/store/allocations.h"
#include "engine/store/freecosts.h"
#include "engine/store/keyspace.h"
#include "engine/store/objects.h"
#include "engine/store/values.h"

namespace keyglass {
namespace {

// From this length the server keeps the buffer that it read the argument into, instead of copying.
constexpr std::size_t bigArgumentBytes = 32768;
constexpr std::size_t lineEndBytes = 2;

bool isShareable(const Simulation& sim, std::int64_t number)
{
    return number >= 0 && number < sim.profile().sharedIntegers && sim.config.allowsSharing();
}

void announce(Context& context, const Object& value, step::Part part, std::uint64_t requested)
{
    context.setLooseValue(&value);
    reportAllocation(context, part, requested);
}

void giveRobj(Context& context, Object& value, step::Part part, std::uint64_t requested)
{
    value.header = allocateRobj(context.sim, requested);
    if (value.header != noBlock)
        announce(context, value, part, requested);
}

void chargeFilling(Context& context, std::uint64_t bytes)
{
    context.charge(0, static_cast<Nanoseconds>(bytes / sizeclass::pageBytes) * cost::fillPage);
}

Object allocateRaw(Context& context, Bytes text, SdsType type, std::uint64_t room, bool claimSlack)
{
    const std::uint64_t requested = sds::request(type, room);
    const std::uint64_t capacity =
        claimSlack ? sds::capacityIn(type, context.sim.heap.roundUp(requested), text.size()) : room;
    Object value{.text = std::move(text),
                 .body = context.sim.heap.allocate(requested),
                 .capacity = static_cast<std::uint32_t>(capacity),
                 .encoding = Encoding::Raw,
                 .sdsType = type};
    chargeFilling(context, value.text.size());
    announce(context, value, step::Part::ValueSds, requested);
    giveRobj(context, value, step::Part::RawObject, robjBytes);
    return value;
}

// The read buffer was sized for the line ending too, and is trimmed only if over a tenth of it is spare.
Object adoptReadBuffer(Context& context, Bytes argument)
{
    const std::uint64_t length = argument.size();
    const std::uint64_t room = length + lineEndBytes;
    const KeyLayout& layout = *context.sim.profile().keys;
    const SdsType type = layout.growableSdsFor(room);
    const std::uint64_t spare =
        sds::capacityIn(type, context.sim.heap.roundUp(sds::request(type, room)), length) - length;
    const bool trimmed = spare > length / 10;
    return allocateRaw(context, std::move(argument), type, trimmed ? length : room, !trimmed || layout.sdsCoversBlock);
}

step::SdsGrown grow(Simulation& sim, Object& value, std::uint64_t length)
{
    Heap& heap = sim.heap;
    const std::uint64_t room = sds::greedyCapacity(length);
    const SdsType type = sim.profile().keys->growableSdsFor(room);
    const std::uint64_t requested = sds::request(type, room);
    const std::uint64_t oldBlock = heap.sizeOf(value.body);
    value.body = heap.reallocate(value.body, requested);
    value.sdsType = type;
    value.capacity = static_cast<std::uint32_t>(sds::capacityIn(type, heap.sizeOf(value.body), length));
    return {oldBlock, requested, heap.sizeOf(value.body)};
}

// Spare room that comes into use no longer counts as rounding.
void noteWrite(Heap& heap, const Object& value, std::uint64_t oldLength, std::uint64_t offset, std::uint64_t length)
{
    if (const std::uint64_t needed = sds::request(value.sdsType, value.text.size());
        needed > heap.requestOf(value.body))
        heap.reallocate(value.body, needed);
    // The string might have moved, so Redis stores its address in the robj each time.
    heap.touch(value.header, Write::Header);
    if (value.text.size() > oldLength)
        heap.touch(value.body, Write::Contents);
    const std::uint64_t start = std::min(offset, oldLength);
    heap.touch(value.body, Write::Contents, sds::headerBytes(value.sdsType) + start, offset + length - start);
}

} // namespace

Object createString(Context& context, std::string_view argument)
{
    if (const auto number = parseInteger(argument))
        return createInteger(context, *number);
    return createFromArgument(context, Bytes(argument));
}

Object createFromArgument(Context& context, Bytes argument)
{
    if (argument.size() >= bigArgumentBytes)
        return adoptReadBuffer(context, std::move(argument));
    return createText(context, std::move(argument));
}

Object createText(Context& context, Bytes text)
{
    const std::size_t length = text.size();
    if (length > context.sim.profile().keys->embstrLimit)
        return createRaw(context, std::move(text));
    Object value{.text = std::move(text), .capacity = static_cast<std::uint32_t>(length), .encoding = Encoding::Embstr};
    giveRobj(context, value, step::Part::EmbeddedObject, robjBytes + sds::request(SdsType::Sds8, length));
    return value;
}

Object createRaw(Context& context, Bytes text)
{
    const std::size_t length = text.size();
    return allocateRaw(context, std::move(text), context.sim.profile().keys->sdsFor(length), length, true);
}

Object createInteger(Context& context, std::int64_t number)
{
    if (!isShareable(context.sim, number))
        return createOwnInteger(context, Bytes(std::to_string(number)));
    const Object value{.text = Bytes(std::to_string(number)), .encoding = Encoding::SharedInt};
    context.setLooseValue(&value);
    context.report(step::SharedIntegerUsed{});
    return value;
}

Object createOwnInteger(Context& context, Bytes digits)
{
    Object value{.text = std::move(digits)};
    giveRobj(context, value, step::Part::IntObject, robjBytes);
    return value;
}

KeyId storeValue(Context& context, std::string_view name, KeyId existing, Object value)
{
    if (existing == noEntry)
        return addKey(context, name, std::move(value));
    replaceValue(context, existing, std::move(value));
    return existing;
}

void storeWithDeadline(Context& context, std::string_view name, KeyId existing, Object value,
                       std::optional<Milliseconds> deadline)
{
    if (deadline)
        setDeadline(context, storeValue(context, name, existing, std::move(value)), *deadline);
    else
        setKey(context, name, existing, std::move(value));
}

void storeInteger(Context& context, KeyId id, std::int64_t number)
{
    // The range is tested whether or not sharing is on, so a small result always gets a new robj.
    const bool inSharedRange = number >= 0 && number < context.sim.profile().sharedIntegers;
    if (context.key(id).value.encoding != Encoding::Int || inSharedRange) {
        replaceValue(context, id, createInteger(context, number));
        return;
    }
    editCounted(context.sim, context.editValue(id), [&](Object& value) { value.text = Bytes(std::to_string(number)); });
    context.sim.heap.touch(context.key(id).value.header, Write::Header);
    recordChange(context, id);
    context.report(step::IntegerRewritten{});
}

void makeRaw(Context& context, KeyId id)
{
    if (context.key(id).value.encoding != Encoding::Raw)
        recodeValue(context, id, createRaw(context, context.key(id).value.text));
}

void writeString(Context& context, KeyId id, std::size_t offset, std::string_view content)
{
    const std::uint64_t oldLength = context.key(id).value.text.size();
    const std::uint64_t length = std::max<std::uint64_t>(oldLength, offset + content.size());
    std::optional<step::SdsGrown> grown;
    editCounted(context.sim, context.editValue(id), [&](Object& value) {
        if (length > value.capacity)
            grown = grow(context.sim, value, length);
        value.text.write(offset, content);
        noteWrite(context.sim.heap, value, oldLength, offset, content.size());
    });
    recordChange(context, id);
    chargeFilling(context, length - oldLength);
    if (grown)
        context.report(*grown);
    else
        context.report(step::WrittenInPlace{length - oldLength});
}

} // namespace keyglass
