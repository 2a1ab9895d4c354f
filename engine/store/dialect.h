#pragma once

#include <string_view>

namespace keyglass {

// How a server's commands, options and replies differ from the others'.
struct Dialect {
    std::string_view serverName;
};

extern const Dialect redis72Dialect;
extern const Dialect redis88Dialect;
extern const Dialect valkey91Dialect;

} // namespace keyglass
