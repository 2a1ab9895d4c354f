#pragma once

#include "engine/store/simulation.h"

// The 24 bits of a robj that record use.
//   under LRU and the other policies   [ Unix seconds, modulo 2^24                  ]
//   under LFU                          [ Unix minutes, modulo 2^16 ][ 8-bit counter ]
// Changing the policy reinterprets the bits; it does not convert them.
namespace keyglass {

class Context;

constexpr int lfuInitialCounter = 5;

// When the LRU clock was last refreshed, which on some servers only the cron does.
Milliseconds lruClockTime(const Simulation& sim);
std::uint32_t lruClock(const Simulation& sim);

std::uint32_t accessBits(const Simulation& sim, const Object& value);
void setAccessBits(Simulation& sim, Object& value, std::uint32_t bits);
// For a value that joins the keyspace.
std::uint32_t initialAccessBits(const Simulation& sim);

// In whole seconds, as the LRU clock has no finer steps.
Milliseconds idleTime(const Simulation& sim, std::uint32_t bits);
// The counter after decay. Reading it stores nothing.
int lfuCounter(const Simulation& sim, std::uint32_t bits);
// The chance that one more access raises the counter.
double lfuChance(const Config& config, int counter);

// For a look at the LFU counter that is no access: eviction's sample, and OBJECT FREQ.
void recordLook(Context& context, KeyId id);
void recordAccess(Context& context, KeyId id);
// For a write that did change the key. Only the LRM policies take note.
void recordChange(Context& context, KeyId id);

} // namespace keyglass
