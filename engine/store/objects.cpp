#include "engine/store/objects.h"

#include "engine/base/integers.h"

namespace keyglass {
namespace {

ObjectContents contentsOf(const Object& value, std::uint64_t nameLength, bool hasExpiry)
{
    return {nameLength, value.encoding == Encoding::Embstr ? std::optional(value.text.size()) : std::nullopt,
            hasExpiry};
}

void moveTextOut(Heap& heap, Object& value)
{
    const std::uint64_t length = value.text.size();
    value.encoding = Encoding::Raw;
    value.sdsType = sds::typeFor(length);
    value.body = heap.allocate(sds::requestFor(length));
    value.capacity = static_cast<std::uint32_t>(sds::capacityIn(value.sdsType, heap.sizeOf(value.body), length));
}

bool arrivesShared(const Simulation& sim, const Object& value)
{
    const std::int64_t shared = sim.profile().keys->passingSharedIntegers;
    const Config& config = sim.config;
    if (shared == 0 || value.encoding != Encoding::Int || !config.allowsSharing() ||
        (config.maxmemory != 0 && config.policy.rule == EvictionRule::Lrm))
        return false;
    const std::int64_t number = parseInteger(value.text.toString()).value_or(-1);
    return number >= 0 && number < shared;
}

} // namespace

BlockId allocateRobj(Simulation& sim, std::uint64_t request)
{
    return sim.profile().keys->embedsKey ? noBlock : sim.heap.allocate(request);
}

step::ObjectBuilt buildKeyedObject(Simulation& sim, Object& value, std::uint64_t nameLength, bool hasExpiry)
{
    const KeyLayout& layout = *sim.profile().keys;
    step::ObjectBuilt built;
    if (value.encoding == Encoding::Embstr && !layout.fitsBesideKey(contentsOf(value, nameLength, hasExpiry))) {
        moveTextOut(sim.heap, value);
        built.movedOutBytes = sim.heap.sizeOf(value.body);
    }
    const ObjectShape shape = layout.shapeOf(sim.heap, contentsOf(value, nameLength, hasExpiry));
    built.requested = shape.request();
    built.oldBlock = sim.heap.free(std::exchange(value.header, sim.heap.allocate(built.requested)));
    built.given = sim.heap.sizeOf(value.header);
    value.hasExpirySlot = shape.expiry > 0;
    if (value.encoding == Encoding::Embstr) {
        const std::uint64_t room = shape.value + built.given - built.requested;
        value.capacity = static_cast<std::uint32_t>(sds::capacityIn(SdsType::Sds8, room, value.text.size()));
    }
    return built;
}

bool canKeepObject(const Simulation& sim, const Object& current, const Object& replacement)
{
    return sim.profile().keys->embedsKey && current.encoding != Encoding::Embstr &&
           replacement.encoding != Encoding::Embstr && !arrivesShared(sim, replacement);
}

ObjectShape shapeOf(const Simulation& sim, const Object& value, std::uint64_t nameLength)
{
    return sim.profile().keys->shapeOf(sim.heap, contentsOf(value, nameLength, value.hasExpirySlot));
}

} // namespace keyglass
