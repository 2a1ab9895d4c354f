#include "engine/lab/requests.h"

#include "engine/reclaim/eventloop.h"
#include "engine/reclaim/eviction.h"
#include "engine/reclaim/evictionpool.h"
#include "engine/store/keyspace.h"
#include "engine/store/strings.h"

namespace keyglass {
namespace {

// The start of a command that runs even when memory is short.
KeyId beginWithKey(Context& context, std::string_view name, Access access)
{
    evictIfNeeded(context);
    ++context.sim.stats.commands;
    return lookupKey(context, name, access);
}

} // namespace

bool requestGet(Context& context, std::string_view name)
{
    const bool hit = beginWithKey(context, name, Access::Read) != noEntry;
    finishEvent(context);
    return hit;
}

bool requestSet(Context& context, std::string_view name, Bytes content, std::optional<Milliseconds> ttl)
{
    const bool refused = evictIfNeeded(context).outOfMemory;
    if (refused) {
        context.report(step::WriteRefused{});
    } else {
        prefetchNextEviction(context.sim, Lookahead::SecondEntries);
        ++context.sim.stats.commands;
        const KeyId existing = lookupKey(context, name, Access::Write);
        storeWithDeadline(context, name, existing, createFromArgument(context, std::move(content)),
                          ttl ? std::optional(context.sim.now + *ttl) : std::nullopt);
    }
    finishEvent(context);
    return !refused;
}

void requestDelete(Context& context, std::string_view name)
{
    if (const KeyId id = beginWithKey(context, name, Access::Silent); id != noEntry)
        deleteKey(context, id, DeleteCause::Del);
    finishEvent(context);
}

void requestExpire(Context& context, std::string_view name, Milliseconds ttl)
{
    if (const KeyId id = beginWithKey(context, name, Access::Write); id != noEntry)
        setDeadline(context, id, context.sim.now + ttl);
    finishEvent(context);
}

} // namespace keyglass
