#include "app/narration/teller.h"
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
    if (const auto* outcome = step.as<step::Outcome>())
        return tellOutcome(*outcome, sim, input);
    for (const auto tell : {tellKeyStep, tellStringStep, tellTableStep, tellExpiryStep, tellEvictionStep}) {
        if (Caption caption = tell(step, sim); !caption.sentence.isEmpty())
            return caption;
    }
    return {};
}

} // namespace keyglass
