#include "engine/store/collections/collection.h"
#include "engine/store/collections/collectionlayout.h"
#include "engine/store/values.h"

namespace keyglass {
namespace {

std::uint64_t stringUsage(const Simulation& sim, const Object& value)
{
    if (value.encoding == Encoding::SharedInt)
        return robjBytes;
    if (value.encoding == Encoding::Raw && collectionLayout(sim).usage == UsageRule::RunningTotal)
        return sim.heap.sizeOf(value.header) + sds::request(value.sdsType, value.capacity);
    return allocatedBytes(sim, value);
}

std::uint64_t collectionUsage(const Simulation& sim, const Object& value, std::size_t samples)
{
    if (collectionLayout(sim).usage == UsageRule::RunningTotal)
        return sim.heap.sizeOf(value.header) + collectionOf(sim, value).runningTotal(sim.heap);
    const Collection::Sample sample = collectionOf(sim, value).sample(sim.heap, samples == 0 ? SIZE_MAX : samples);
    // In floating point, as in Redis, so even a full sample can come out a byte short.
    const double mean =
        sample.parts == 0 ? 0 : static_cast<double>(sample.partBytes) / static_cast<double>(sample.parts);
    return static_cast<std::uint64_t>(static_cast<double>(sim.heap.sizeOf(value.header) + sample.fixedBytes) +
                                      mean * static_cast<double>(sample.population));
}

} // namespace

std::uint64_t memoryUsage(const Simulation& sim, const Key& key, std::size_t samples)
{
    const std::uint64_t nameAndEntry = key.nameBlock == noBlock ? 0 : dictEntryBytes + sim.heap.sizeOf(key.nameBlock);
    return nameAndEntry +
           (isString(key.value) ? stringUsage(sim, key.value) : collectionUsage(sim, key.value, samples));
}

} // namespace keyglass
