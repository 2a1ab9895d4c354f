#pragma once

#include "engine/store/heapsteps.h"

#include <optional>

// The child process and the record of earlier ones. The rules are in engine/reclaim/fork.h, the pages in the heap.
namespace keyglass {

struct Child {
    // From 0 to 1.
    double progressAt(Milliseconds now) const
    {
        return std::min(1.0, static_cast<double>(now - forkedAt) / static_cast<double>(duration));
    }

    ChildKind kind = ChildKind::Save;
    Milliseconds forkedAt = 0;
    // At least 1. The parent learns of the end at the next tick.
    Milliseconds duration = 1;
    std::uint64_t keys = 0;
    // The whole pages of big values, in the order that the child saves them and lets them go.
    std::shared_ptr<const std::vector<PageRun>> dismissable;
    std::size_t dismissed = 0;
};

// Of BGSAVE, or of BGREWRITEAOF.
struct ChildRecord {
    bool scheduled = false;
    bool lastFailed = false;
    // -1 before the first.
    Milliseconds lastDuration = -1;
    std::uint64_t lastCopiedBytes = 0;
};

struct ForkState {
    const ChildRecord& recordOf(ChildKind kind) const { return kind == ChildKind::Save ? save : rewrite; }
    ChildRecord& recordOf(ChildKind kind) { return kind == ChildKind::Save ? save : rewrite; }

    std::optional<Child> child;
    ChildRecord save;
    ChildRecord rewrite;
    // As time since the server started.
    Milliseconds lastSave = 0;
    std::optional<step::OomKilled> lastKill;
};

} // namespace keyglass
