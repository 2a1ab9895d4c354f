#pragma once

#include "engine/store/collectionsteps.h"
#include "engine/store/heapsteps.h"
#include "engine/store/keysteps.h"
#include "engine/store/reclaimsteps.h"

#include <optional>
#include <variant>

namespace keyglass {
namespace step {

// Closes an input whose steps do not tell the whole story: it had none, too many, or let time pass.
struct Outcome {
    Milliseconds timePassed = 0;
    std::int64_t keyChange = 0;
    std::int64_t memoryChange = 0;
    std::uint64_t expired = 0;
    std::uint64_t evicted = 0;
    std::uint64_t hits = 0;
    std::uint64_t misses = 0;
    bool stepsLeftOut = false;
};

} // namespace step

// The key that a step is about, with those of its blocks that no table leads to: not linked yet, or not freed yet.
struct Focus {
    int database = 0;
    std::optional<Bytes> name;
    std::optional<Object> looseValue;
    BlockId looseName = noBlock;
    BlockId looseEntry = noBlock;
};

// One thing that happened, as data. Sentences are the narrator's job.
struct Step {
    using Detail = std::variant<
        step::Outcome, step::LookedUp, step::DeadlineChecked, step::LruStamped, step::LfuRolled, step::Allocated,
        step::ObjectBuilt, step::SharedIntegerUsed, step::Linked, step::ValueSwapped, step::IntegerRewritten,
        step::WrittenInPlace, step::SdsGrown, step::DeadlineSet, step::DeadlineRemoved, step::Unlinked,
        step::ValueFreed, step::KeyFreed, step::Flushed, step::TableResized, step::GrowthPutOff, step::ChainsMoved,
        step::RehashFinished, step::ExpiryRound, step::ExpirySkipped, step::OverLimit, step::EvictionSample,
        step::GhostDropped, step::VictimChosen, step::Evicted, step::EvictionPaused, step::WriteRefused,
        step::CollectionCreated, step::ElementLookedUp, step::ElementChanged, step::RangeRemoved, step::IntsetWidened,
        step::Converted, step::ValueTableResized, step::ValueChainsMoved, step::ValueRehashFinished, step::NodeChanged,
        step::LevelRolled, step::EffortWeighed, step::HandedToBackground, step::BackgroundFinished, step::CommandQueued,
        step::SlabReleased, step::PagesReturned, step::DefragStarted, step::BlockMoved, step::DefragSliceEnded,
        step::DefragPassEnded, step::Forked, step::PageCopied, step::ChildEnded, step::OomKilled>;

    Detail detail;
    Focus focus;

    // Null for a step of another kind.
    template <typename Kind>
    const Kind* as() const
    {
        return std::get_if<Kind>(&detail);
    }
};

} // namespace keyglass
