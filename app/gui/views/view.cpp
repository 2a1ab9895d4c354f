#include "app/gui/views/view.h"

#include "app/gui/views/heap/heapviews.h"
#include "app/gui/views/threads/threadsview.h"

#include <QCoreApplication>

namespace keyglass {
namespace {

constexpr std::int64_t slabsWorthOfKeys = 128;

bool isAboutAKey(const Step& step)
{
    return step.focus.name.has_value();
}

bool isAboutTables(const Step& step)
{
    if (const auto* resize = step.as<step::TableResized>())
        return resize->from > 0;
    return isOneOf<step::GrowthPutOff, step::ChainsMoved, step::RehashFinished, step::Flushed>(step);
}

// A sum of many steps belongs with what most of them did.
const View* viewForOutcome(const step::Outcome& outcome, const Simulation& sim)
{
    const bool worked = outcome.stepsLeftOut || outcome.timePassed > 0;
    if (sim.killed || (worked && sim.heap.isForked()))
        return findView("fork");
    if (outcome.evicted > 0)
        return findView("eviction");
    if (outcome.expired > 0 ||
        (outcome.keyChange > 1 && sim.countIn(Table::Expires) == sim.keyCount() && sim.config.maxmemory == 0))
        return findView("expiry");
    if (outcome.keyChange < -slabsWorthOfKeys ||
        (outcome.stepsLeftOut && outcome.keyChange == 0 && sim.config.activeDefrag))
        return findView("heap");
    return std::abs(outcome.keyChange) > 1 ? findView("keyspace") : nullptr;
}

} // namespace

QString View::title() const
{
    return QCoreApplication::translate("View", untranslatedTitle);
}

std::span<const View> views()
{
    static constexpr std::array all{
        View{"object", QT_TRANSLATE_NOOP("View", "Object"), layOutObject, isAboutAKey},
        View{"keyspace", QT_TRANSLATE_NOOP("View", "Keyspace"), layOutKeyspace, isAboutTables},
        View{"heap", QT_TRANSLATE_NOOP("View", "Heap"), layOutHeap, isAboutTheHeap, heapHeadline, footprintPlot},
        View{"expiry", QT_TRANSLATE_NOOP("View", "Expiry"), layOutExpiry,
             isOneOf<step::ExpiryRound, step::ExpirySkipped>, expiryHeadline, deadKeysPlot},
        View{"eviction", QT_TRANSLATE_NOOP("View", "Eviction"), layOutEviction,
             isOneOf<step::OverLimit, step::EvictionSample, step::GhostDropped, step::VictimChosen, step::Evicted,
                     step::EvictionPaused, step::WriteRefused>,
             evictionHeadline, hitRatioPlot},
        View{"threads", QT_TRANSLATE_NOOP("View", "Threads"), layOutThreads, isAboutTheBackground, threadsHeadline},
        View{"fork", QT_TRANSLATE_NOOP("View", "Fork"), layOutFork, isAboutTheChild, forkHeadline, machinePlot},
        View{"servers", QT_TRANSLATE_NOOP("View", "Servers"), layOutServers, isOneOf<>},
    };
    return all;
}

const View* findView(std::string_view name)
{
    const auto found = std::ranges::find(views(), name, &View::name);
    return found == views().end() ? nullptr : &*found;
}

const View* viewFor(const Recording& recording, std::size_t position)
{
    const Moment& moment = recording.moments[position];
    // The running clock's summaries come ten times a second, and must not pull the user away from a view.
    if (const auto* outcome = moment.step.as<step::Outcome>())
        return recording.input.isCommand() || recording.number == 0 ? viewForOutcome(*outcome, moment.sim) : nullptr;
    // A write that copies pages stays with the child throughout, instead of flitting between views.
    if (std::ranges::any_of(recording.moments,
                            [](const Moment& each) { return each.step.as<step::PageCopied>() != nullptr; }))
        return findView("fork");
    if (isAboutSlowFreeing(recording, position))
        return findView("threads");
    // Defrag's own release of a slab carries the focus of the key that it has just moved.
    if (moment.step.as<step::SlabReleased>() != nullptr && position > 0 &&
        recording.moments[position - 1].step.as<step::BlockMoved>() != nullptr)
        return findView("heap");
    const View* best = nullptr;
    for (const View& view : views()) {
        if (view.claims(moment.step))
            best = &view;
    }
    return best;
}

} // namespace keyglass
