#include "engine/store/simulation.h"

#include "engine/store/defragstate.h"
#include "engine/store/forkstate.h"

// Every lookup hashes a name.
#define XXH_INLINE_ALL
#include <xxhash.h>

namespace keyglass {

Simulation::Simulation(const Setup& initial)
    : setup(initial), config(initial.config), now(initial.startTime), lastTick(now),
      nextTick(now + config.tickMilliseconds()), heap(config.allocator),
      sharedIntegerClocks(static_cast<std::size_t>(initial.profile->sharedIntegers), 0)
{
    databases.fill(Database(*initial.profile->table));
    reseed(initial.seed);
}

std::size_t Simulation::countIn(Table table) const
{
    std::size_t count = 0;
    for (const Database& database : databases)
        count += database.sizeOf(table);
    return count;
}

std::uint64_t Simulation::hostBytes() const
{
    constexpr std::uint64_t linkBytes = 16;
    std::uint64_t bytes = sizeof(Simulation) + contentHostBytes + heap.hostBytes();
    bytes += collectionHostBytes + background.hostBytes;
    for (const auto& [id, client] : clients)
        bytes += client.transaction ? client.transaction->hostBytes : 0;
    for (const Database& database : databases) {
        bytes += database.keys.slotCount() * (sizeof(Key) + linkBytes);
        bytes += database.expires.slotCount() * (sizeof(Ttl) + linkBytes);
    }
    return bytes;
}

int Simulation::databaseOf(ClientId client) const
{
    const auto found = clients.find(client);
    return found == clients.end() ? 0 : found->second.database;
}

std::uint32_t Simulation::hash(std::string_view name) const
{
    return static_cast<std::uint32_t>(XXH3_64bits_withSeed(name.data(), name.size(), hashSeed));
}

void Simulation::reseed(std::uint64_t seed)
{
    random = Random(seed);
    const std::uint64_t drawn = random.next();
    if (keyCount() == 0)
        hashSeed = drawn;
}

} // namespace keyglass
