#include "app/core/language.h"
#include "app/narration/teller.h"
#include "engine/commands/command.h"
#include "engine/commands/execute.h"
#include "engine/commands/options.h"

namespace keyglass {
namespace {

// The sum of an input whose steps do not tell it all.
struct OutcomeChapter {
    Q_DECLARE_TR_FUNCTIONS(OutcomeChapter)

public:
    static QStringList changes(const step::Outcome& outcome)
    {
        QStringList parts;
        if (outcome.timePassed > 0)
            parts << tr("%1 passed").arg(durationText(outcome.timePassed));
        const std::int64_t added = outcome.keyChange + static_cast<std::int64_t>(outcome.expired + outcome.evicted);
        if (added != 0)
            parts << (added > 0 ? tr("%1 added") : tr("%1 removed")).arg(keysText(magnitude(added)));
        if (outcome.expired > 0)
            parts << tr("%1 expired").arg(keysText(outcome.expired));
        if (outcome.evicted > 0)
            parts << tr("%1 evicted").arg(keysText(outcome.evicted));
        if (const std::uint64_t reads = outcome.hits + outcome.misses; reads > 1)
            parts << tr("%1 of reads hit")
                         .arg(percentText(static_cast<double>(outcome.hits) / static_cast<double>(reads)));
        return parts;
    }

    static QString memory(const step::Outcome& outcome, const Simulation& sim)
    {
        if (outcome.memoryChange == 0)
            return tr("used_memory stays at %1.").arg(bytesText(sim.usedMemory()));
        return (outcome.memoryChange > 0 ? tr("used_memory rose by %1, to %2.") : tr("used_memory fell by %1, to %2."))
            .arg(bytesText(magnitude(outcome.memoryChange)), numberText(sim.usedMemory()));
    }

    static Caption tell(const step::Outcome& outcome, const Simulation& sim, const Input& input)
    {
        if (const QStringList parts = changes(outcome); !parts.isEmpty()) {
            const QString sentence = outcome.stepsLeftOut ? tr("In all: %1.") : tr("%1.");
            return {sentence.arg(parts.join(tr(", "))), memory(outcome, sim)};
        }
        // The command may have failed, so these state only what is so now.
        if (const Command* command = findCommand(input.arguments)) {
            const Option* option =
                command->name == "config|set" && input.arguments.size() > 3 ? findOption(input.arguments[2]) : nullptr;
            if (option != nullptr)
                return setting(*option, sim, input);
            return {memory(outcome, sim),
                    tr("What %1 is for: %2")
                        .arg(QString::fromUtf8(command->name).toUpper().replace(u'|', u' '), summaryOf(*command))};
        }
        if (input.isCommand())
            return {tr("The command is not run."), memory(outcome, sim)};
        return {tr("The server is empty. Type a command, and watch what it does."),
                tr("used_memory counts data and tables only. A real server adds up to 1 MB of its own.")};
    }

private:
    // An Outcome has no reply, but CONFIG SET gives the same one twice. If it changes anything now, it was only queued.
    static Caption setting(const Option& option, const Simulation& sim, const Input& input)
    {
        const QString name = QString::fromUtf8(option.name);
        const QString value = QString::fromStdString(option.get(sim.config));
        Simulation again = sim;
        again.clients = {};
        if (execute(again, input.arguments).isError())
            return {tr("CONFIG SET is refused, so %1 is still %2.").arg(name, value),
                    tr("If one name or value is wrong, no option changes.")};
        if (again.config != sim.config)
            return {tr("%1 is still %2.").arg(name, value), summaryOf(option)};
        const EvictionRule rule = sim.config.policy.rule;
        const bool reinterprets = option.name == "maxmemory-policy" && sim.keyCount() > 0 &&
                                  (rule == EvictionRule::Lru || rule == EvictionRule::Lfu);
        return {tr("%1 is %2.").arg(name, value),
                reinterprets ? tr("LRU and LFU share the same 24 bits. After a switch between them, a key's score "
                                  "means nothing until it is used.")
                             : summaryOf(option)};
    }
    static std::uint64_t magnitude(std::int64_t change) { return static_cast<std::uint64_t>(std::abs(change)); }
};

} // namespace

Caption tellOutcome(const step::Outcome& outcome, const Simulation& sim, const Input& input)
{
    return OutcomeChapter::tell(outcome, sim, input);
}

} // namespace keyglass
