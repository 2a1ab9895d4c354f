#pragma once

#include <cstdint>

namespace keyglass {

// Redis bundles a jemalloc with an 8-byte quantum. The stock one, which Debian links, has 16 and pads large blocks.
enum class Allocator : std::uint8_t { Bundled, Stock };

} // namespace keyglass
