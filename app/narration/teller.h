#pragma once

#include "app/narration/figures.h"
#include "app/narration/narrator.h"

#include <QCoreApplication>

// What the narrator's chapters share. Each chapter knows some kinds of step, and gives an empty caption for the rest.
namespace keyglass {

class Teller {
public:
    Teller(const Step& step, const Simulation& state) : focus(step.focus), sim(state) {}

protected:
    const Database& db() const { return sim.databases[static_cast<std::size_t>(focus.database)]; }
    QString name() const { return focus.name ? nameText(*focus.name) : QString(); }
    // 24 bytes are asked for; stock jemalloc gives 32.
    QString entryBytes() const { return numberText(sim.heap.roundUp(dictEntryBytes)); }
    QString said(const QString& text) const { return aboutServer(sim, text); }
    // Adds that the table freed a link of so many bytes, unless that is 0.
    QString withFreedLink(const QString& sentence, std::uint64_t bytes) const;
    // Null if the focus is not in the keyspace.
    const Key* key() const;
    KeyId keyId() const;

    const Focus& focus;
    const Simulation& sim;
};

template <typename Chapter>
Caption tellWith(const Chapter& chapter, const Step& step)
{
    return std::visit(
        [&]<typename Detail>(const Detail& detail) {
            if constexpr (requires { chapter.tell(detail); })
                return chapter.tell(detail);
            else
                return Caption{};
        },
        step.detail);
}

// The request names its size as %1.
QString withRounding(const QString& request, std::uint64_t requested, std::uint64_t given);
QString freeingReason(const step::ValueFreed& freed);
// What the profile's server calls the function.
QString sourceIn(const Profile& profile, const QString& function);

Caption tellKeyedStep(const Step& step, const Simulation& sim);
Caption tellKeyStep(const Step& step, const Simulation& sim);
Caption tellStringStep(const Step& step, const Simulation& sim);
Caption tellTableStep(const Step& step, const Simulation& sim);
Caption tellExpiryStep(const Step& step, const Simulation& sim);
Caption tellEvictionStep(const Step& step, const Simulation& sim);
Caption tellElementStep(const Step& step, const Simulation& sim);
Caption tellStructureStep(const Step& step, const Simulation& sim);
Caption tellFreeingStep(const Step& step, const Simulation& sim);
Caption tellHeapStep(const Step& step, const Simulation& sim);
Caption tellForkStep(const Step& step, const Simulation& sim);
Caption tellOutcome(const step::Outcome& outcome, const Simulation& sim, const Input& input);

} // namespace keyglass
