#include "engine/store/values.h"

namespace keyglass {
namespace {

bool asksForBackground(const Config& config, DeleteCause cause)
{
    switch (cause) {
    case DeleteCause::Unlink:
        return true;
    case DeleteCause::Del:
        return config.lazyUserDel;
    case DeleteCause::Overwrite:
        return config.lazyServerDel;
    case DeleteCause::Eviction:
        return config.lazyEviction;
    default:
        return config.lazyExpire;
    }
}

} // namespace

bool isString(const Object& value)
{
    return value.encoding <= Encoding::Raw;
}

std::string_view typeName(const Object& /*value*/)
{
    return "string";
}

std::string_view encodingName(const Object& value)
{
    constexpr std::array<std::string_view, 4> names{"int", "int", "embstr", "raw"};
    return names[static_cast<std::size_t>(value.encoding)];
}

std::int64_t referenceCount(const Object& value)
{
    return value.encoding == Encoding::SharedInt ? INT32_MAX : 1;
}

std::uint64_t allocatedBytes(const Simulation& sim, const Object& value)
{
    return sim.heap.sizeOf(value.header) + sim.heap.sizeOf(value.body);
}

void appendBlocks(const Simulation& /*sim*/, const Object& value, std::vector<BlockId>& blocks)
{
    for (const BlockId block : {value.header, value.body}) {
        if (block != noBlock)
            blocks.push_back(block);
    }
}

std::uint64_t payloadBytes(const Simulation& /*sim*/, const Object& value)
{
    return value.text.size();
}

std::uint64_t memoryUsage(const Simulation& sim, const Key& key, std::size_t /*samples*/)
{
    const std::uint64_t value = key.value.encoding == Encoding::SharedInt ? robjBytes : allocatedBytes(sim, key.value);
    return dictEntryBytes + sim.heap.sizeOf(key.nameBlock) + value;
}

void countIn(Simulation& sim, const Object& value)
{
    sim.payloadBytes += payloadBytes(sim, value);
    sim.contentHostBytes += value.text.hostBytes();
}

void countOut(Simulation& sim, const Object& value)
{
    sim.payloadBytes -= payloadBytes(sim, value);
    sim.contentHostBytes -= value.text.hostBytes();
}

void releaseValue(Context& context, const Object& value, DeleteCause cause)
{
    const std::uint64_t bodyBytes = context.sim.heap.free(value.body);
    const std::uint64_t bytes = bodyBytes + context.sim.heap.free(value.header);
    context.setLooseValue(nullptr);
    context.report(step::ValueFreed{cause, bytes, asksForBackground(context.sim.config, cause)});
}

} // namespace keyglass
