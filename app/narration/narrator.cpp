#include "app/narration/teller.h"
#include "engine/store/forkstate.h"
#include "engine/store/keyspace.h"

namespace keyglass {

KeyId Teller::keyId() const
{
    return focus.name ? findKey(sim, focus.database, focus.name->toString()) : noEntry;
}

const Key* Teller::key() const
{
    const KeyId id = keyId();
    return id == noEntry ? nullptr : &db().keys[id];
}

Caption narrate(const Step& step, const Simulation& sim, const Input& input)
{
    // Nothing that an input adds up to matters beside the death of the server.
    if (step.as<step::Outcome>() != nullptr && sim.killed && sim.fork->lastKill)
        return tellForkStep({*sim.fork->lastKill}, sim);
    if (const auto* outcome = step.as<step::Outcome>())
        return tellOutcome(*outcome, sim, input);
    // The first chapter to tell a step wins, and freeing has special cases of the steps about keys.
    for (const auto tell : {tellFreeingStep, tellKeyStep, tellStringStep, tellTableStep, tellExpiryStep,
                            tellEvictionStep, tellElementStep, tellStructureStep, tellHeapStep, tellForkStep}) {
        if (Caption caption = tell(step, sim); !caption.sentence.isEmpty())
            return caption;
    }
    return {};
}

} // namespace keyglass
