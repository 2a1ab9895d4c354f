#pragma once

#include "engine/store/context.h"

// Single requests that do to the server exactly what the typed command would, eviction check included, without parsing
// a command or building a reply.
namespace keyglass {

// Returns true for a hit.
bool requestGet(Context& context, std::string_view name);
// The content must not be an integer. Returns false if the server is out of memory.
bool requestSet(Context& context, std::string_view name, Bytes content, std::optional<Milliseconds> ttl);
void requestDelete(Context& context, std::string_view name);
// The TTL must be positive.
void requestExpire(Context& context, std::string_view name, Milliseconds ttl);

} // namespace keyglass
