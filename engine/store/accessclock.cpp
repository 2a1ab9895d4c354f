#include "engine/store/accessclock.h"

#include "engine/base/integers.h"
#include "engine/store/context.h"
#include "engine/store/reclaimrules.h"

namespace keyglass {
namespace {

constexpr std::uint32_t lruMaximum = (1U << 24) - 1;
constexpr std::uint32_t minuteMaximum = (1U << 16) - 1;
constexpr int counterMaximum = 255;

std::uint32_t lfuMinute(const Simulation& sim)
{
    return static_cast<std::uint32_t>(sim.now / 60'000) & minuteMaximum;
}

std::uint32_t lfuBits(const Simulation& sim, int counter)
{
    return lfuMinute(sim) << 8 | static_cast<std::uint32_t>(counter);
}

// A stamp ahead of the clock means that the clock has wrapped, once.
std::uint32_t since(std::uint32_t stamp, std::uint32_t clock, std::uint32_t maximum)
{
    return clock >= stamp ? clock - stamp : maximum - stamp + clock;
}

[[gnu::noinline]] std::size_t sharedIndex(const Object& value)
{
    return static_cast<std::size_t>(parseInteger(value.text.toString()).value_or(0));
}

[[gnu::noinline]] void rollCounter(Context& context, KeyId id, std::uint32_t bits)
{
    Simulation& sim = context.sim;
    step::LfuRolled rolled{.stored = static_cast<int>(bits & counterMaximum), .decayed = lfuCounter(sim, bits)};
    rolled.chance = lfuChance(sim.config, rolled.decayed);
    rolled.roll = sim.random.fraction();
    rolled.counter = rolled.decayed + (rolled.roll < rolled.chance ? 1 : 0);
    setAccessBits(sim, context.editValue(id), lfuBits(sim, rolled.counter));
    context.report(rolled);
}

} // namespace

Milliseconds lruClockTime(const Simulation& sim)
{
    return sim.profile().reclaiming->commandsSetLruClock ? sim.now : sim.lastTick;
}

std::uint32_t lruClock(const Simulation& sim)
{
    return static_cast<std::uint32_t>(lruClockTime(sim) / 1000) & lruMaximum;
}

std::uint32_t accessBits(const Simulation& sim, const Object& value)
{
    return value.encoding == Encoding::SharedInt ? sim.sharedIntegerClocks[sharedIndex(value)] : value.clock;
}

void setAccessBits(Simulation& sim, Object& value, std::uint32_t bits)
{
    if (value.encoding == Encoding::SharedInt)
        sim.sharedIntegerClocks.edit(sharedIndex(value)) = bits;
    else
        value.clock = bits & lruMaximum;
}

std::uint32_t initialAccessBits(const Simulation& sim)
{
    return sim.config.usesLfu() ? lfuBits(sim, lfuInitialCounter) : lruClock(sim);
}

Milliseconds idleTime(const Simulation& sim, std::uint32_t bits)
{
    return Milliseconds{since(bits, lruClock(sim), lruMaximum)} * 1000;
}

int lfuCounter(const Simulation& sim, std::uint32_t bits)
{
    const std::int64_t stored = bits & counterMaximum;
    const std::int64_t period = sim.config.lfuDecayMinutes;
    const std::int64_t decay = period == 0 ? 0 : since(bits >> 8, lfuMinute(sim), minuteMaximum) / period;
    return static_cast<int>(std::max<std::int64_t>(stored - decay, 0));
}

double lfuChance(const Config& config, int counter)
{
    if (counter == counterMaximum)
        return 0;
    return 1 / (static_cast<double>(std::max(counter - lfuInitialCounter, 0) * config.lfuLogFactor) + 1);
}

void recordLook(Context& context, KeyId id)
{
    Simulation& sim = context.sim;
    if (!sim.config.usesLfu() || !sim.profile().reclaiming->lookingStoresDecay)
        return;
    const std::uint32_t bits = accessBits(sim, context.key(id).value);
    if (const std::uint32_t decayed = lfuBits(sim, lfuCounter(sim, bits)); decayed != bits)
        setAccessBits(sim, context.editValue(id), decayed);
    sim.heap.touch(context.key(id).value.header, Write::Header);
}

void recordAccess(Context& context, KeyId id)
{
    Simulation& sim = context.sim;
    // With a child, every read would copy a page.
    if (sim.heap.isForked() || sim.config.policy.rule == EvictionRule::Lrm)
        return;
    const std::uint32_t bits = accessBits(sim, context.key(id).value);
    // Within one second LRU's bits stay as they are, and there is nothing to tell.
    if (sim.config.usesLfu()) {
        rollCounter(context, id, bits);
    } else if (bits != lruClock(sim)) {
        setAccessBits(sim, context.editValue(id), lruClock(sim));
        context.report(step::LruStamped{idleTime(sim, bits)});
    }
}

void recordChange(Context& context, KeyId id)
{
    Simulation& sim = context.sim;
    if (sim.config.policy.rule != EvictionRule::Lrm)
        return;
    setAccessBits(sim, context.editValue(id), lruClock(sim));
    sim.heap.touch(context.key(id).value.header, Write::Header);
}

} // namespace keyglass
