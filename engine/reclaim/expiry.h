#pragma once

#include "engine/store/context.h"

// The active expiry cycle. Keys are not kept in deadline order, so it samples: a round checks a few keys with a TTL
// and deletes the dead ones, and rounds repeat while the dead share says that more are waiting and time is left.
namespace keyglass {

struct ExpiryRules {
    std::size_t keysPerRound = 0;
    // Another round follows when more than this share of the sample was dead.
    int thresholdPercent = 0;
    Nanoseconds slowBudget = 0;
    Nanoseconds fastBudget = 0;
};

ExpiryRules expiryRules(const Config& config);

// Rounds that find nothing are reported only on request.
enum class IdleRounds : std::uint8_t { Hide, Report };

// From the cron.
void runSlowExpiryCycle(Context& context, IdleRounds idleRounds);
// Before the event loop sleeps. It runs only after a cycle that ran out of time.
void runFastExpiryCycle(Context& context);

} // namespace keyglass
