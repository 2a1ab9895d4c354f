#include "app/narration/teller.h"
#include "engine/commands/command.h"
#include "engine/store/forkstate.h"
#include "engine/store/keyspace.h"

namespace keyglass {
namespace {

// A learner who waits for the only key's deadline expects GET to find it dead, but the cron is always quicker.
bool mayHaveMissedLazyExpiry(const Step& step, const Simulation& sim, const Input& input)
{
    const auto* lookup = step.as<step::LookedUp>();
    const Command* command = lookup != nullptr && !lookup->found ? findCommand(input.arguments) : nullptr;
    return command != nullptr && command->name == "get" && sim.config.activeExpire &&
           sim.stats.expiredKeys > sim.stats.expiredOnAccess;
}

Caption tell(const Step& step, const Simulation& sim, const Input& input)
{
    // Nothing that an input adds up to matters beside the death of the server.
    if (step.as<step::Outcome>() != nullptr && sim.killed && sim.fork->lastKill)
        return tellForkStep({*sim.fork->lastKill}, sim);
    if (const auto* outcome = step.as<step::Outcome>())
        return tellOutcome(*outcome, sim, input);
    // The first chapter to tell a step wins, and the first two have special cases of the steps about keys.
    for (const auto chapter :
         {tellFreeingStep, tellKeyedStep, tellKeyStep, tellStringStep, tellTableStep, tellExpiryStep, tellEvictionStep,
          tellElementStep, tellStructureStep, tellHeapStep, tellForkStep}) {
        if (Caption caption = chapter(step, sim); !caption.sentence.isEmpty()) {
            if (mayHaveMissedLazyExpiry(step, sim, input))
                caption.reason = QCoreApplication::translate(
                    "Narrator", "If it expired, the active cycle got there first. With DEBUG SET-ACTIVE-EXPIRE 0, the "
                                "lookup would find it dead.");
            return caption;
        }
    }
    return {};
}

} // namespace

QString Teller::withFreedLink(const QString& sentence, std::uint64_t bytes) const
{
    if (bytes == 0)
        return sentence;
    return (sim.profile().table->linking == Linking::Buckets
                ? QCoreApplication::translate("Narrator", "%1 A %2-byte child bucket is freed.")
                : QCoreApplication::translate("Narrator", "%1 Its %2-byte entry is freed."))
        .arg(sentence, numberText(bytes));
}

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
    Caption caption = tell(step, sim, input);
    caption.source = sourceIn(sim.profile(), caption.source);
    caption.server = productName(sim);
    return caption;
}

} // namespace keyglass
