#include "engine/store/dialect.h"

namespace keyglass {

constexpr Dialect redis72Dialect{.serverName = "redis"};
constexpr Dialect redis88Dialect{.serverName = "redis"};
constexpr Dialect valkey91Dialect{.serverName = "valkey"};

} // namespace keyglass
