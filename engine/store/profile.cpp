#include "engine/store/profile.h"

#include "engine/store/collections/collectionlayout.h"
#include "engine/store/dialect.h"
#include "engine/store/keylayout.h"
#include "engine/store/reclaimrules.h"

#include <algorithm>
#include <array>

namespace keyglass {
namespace {

using enum EvictionRule;

constexpr std::array<EvictionPolicy, 8> classicPolicies{{
    {"volatile-lru", true, Lru},
    {"volatile-lfu", true, Lfu},
    {"volatile-random", true, Random},
    {"volatile-ttl", true, Ttl},
    {"allkeys-lru", false, Lru},
    {"allkeys-lfu", false, Lfu},
    {"allkeys-random", false, Random},
    {},
}};

constexpr std::array<EvictionPolicy, 10> policiesWithLrm{{
    {"volatile-lru", true, Lru},
    {"volatile-lfu", true, Lfu},
    {"volatile-random", true, Random},
    {"volatile-ttl", true, Ttl},
    {"volatile-lrm", true, Lrm},
    {"allkeys-lru", false, Lru},
    {"allkeys-lfu", false, Lfu},
    {"allkeys-random", false, Random},
    {"allkeys-lrm", false, Lrm},
    {},
}};

constexpr Profile redis72{
    .name = "redis-7.2",
    .title = "Redis 7.2",
    .serverVersion = "7.2.11",
    .keys = &separateKeyLayout,
    .table = &classicDict,
    .collections = &redis72Collections,
    .dialect = &redis72Dialect,
    .reclaiming = &redis72Reclaiming,
    .sharedIntegers = 10000,
    .policies = classicPolicies,
    .baseline = {.uncounted = 267'504, .holes = 122'368, .metadata = 2'662'400, .program = 7'331'840, .child = 593'920},
    .defaults = {.realStartupMemory = 916'752}};

constexpr Profile redis88{.name = "redis-8.8",
                          .title = "Redis 8.8",
                          .serverVersion = "8.8.0",
                          .keys = &kvobjLayout,
                          .table = &entrylessDict,
                          .collections = &redis88Collections,
                          .dialect = &redis88Dialect,
                          .reclaiming = &redis88Reclaiming,
                          .policies = policiesWithLrm,
                          .baseline = {.uncounted = 2'337'896,
                                       .holes = 285'776,
                                       .metadata = 2'859'008,
                                       .program = 5'918'720,
                                       .child = 720'896},
                          .defaults = {.realStartupMemory = 749'696}};

constexpr Profile valkey91{
    .name = "valkey-9.1",
    .title = "Valkey 9.1",
    .serverVersion = "9.1.0",
    .keys = &valkeyObjectLayout,
    .table = &bucketedTable,
    .collections = &valkey91Collections,
    .dialect = &valkey91Dialect,
    .reclaiming = &valkey91Reclaiming,
    .policies = classicPolicies,
    .baseline = {.uncounted = 348'136, .holes = 120'032, .metadata = 2'666'496, .program = 7'933'952, .child = 655'360},
    .defaults = {.lazyUserDel = true,
                 .lazyUserFlush = true,
                 .lazyExpire = true,
                 .lazyEviction = true,
                 .lazyServerDel = true,
                 .realStartupMemory = 920'376}};

} // namespace

std::span<const Profile> profiles()
{
    static constexpr std::array all{redis72, redis88, valkey91};
    return all;
}

const Profile* findProfile(std::string_view name)
{
    const auto found = std::ranges::find(profiles(), name, &Profile::name);
    return found == profiles().end() ? nullptr : &*found;
}

} // namespace keyglass
