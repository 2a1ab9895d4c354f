#pragma once

#include "engine/lab/filler.h"
#include "engine/lab/traffic.h"

// Generated work. Each request does to the server exactly what the typed command would, eviction check included.
namespace keyglass {

// A client that reads and writes generated keys by number, without parsing commands or building replies.
class CacheClient {
public:
    CacheClient(Context& context, const Filler& filler, std::uint64_t seed);

    // Returns true for a hit.
    bool get(std::uint64_t key);
    // Returns false if the server is out of memory.
    bool set(std::uint64_t key);

private:
    Context& m_context;
    Filler m_filler;
    Random m_random;
    NumberedText m_names;
    NumberedText m_values;
};

// Sets keys 0 to count - 1, evenly over the duration. Returns how many were not refused.
std::uint64_t fillKeys(Context& context, const Filler& filler, std::uint64_t count, Milliseconds duration);
// Reads keys and sets those that it misses. Returns the hits.
std::uint64_t runTraffic(Context& context, const Filler& filler, const Traffic& traffic);
// Deletes so many keys of the current database, each as likely as any other.
void dropKeys(Context& context, std::size_t count);

} // namespace keyglass
