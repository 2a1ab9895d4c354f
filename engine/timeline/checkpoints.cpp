#include "engine/timeline/checkpoints.h"

namespace keyglass {
namespace {

constexpr Nanoseconds shortestSpacing = 4 * cost::millisecond;
constexpr std::uint64_t copiedBytesPerNanosecond = 4;
constexpr std::size_t mostCheckpoints = 512;

// A checkpoint alone holds only what was copied or dropped before the next, and copying takes time.
std::uint64_t unsharedBytes(const Checkpoint& checkpoint, const Checkpoint& next)
{
    const std::uint64_t whole = checkpoint.sim.hostBytes();
    const std::uint64_t dropped = whole - std::min(whole, next.sim.hostBytes());
    return std::min(whole, dropped + static_cast<std::uint64_t>(next.replayTime) * copiedBytesPerNanosecond);
}

} // namespace

Checkpoints::Checkpoints(const Simulation& start, std::uint64_t budgetBytes)
    : m_checkpoints{{0, start}}, m_budgetBytes(budgetBytes)
{
}

// Writes after a checkpoint may copy the whole state, so a big state gets them less often.
Nanoseconds Checkpoints::spacingFor(const Simulation& sim)
{
    return std::max(shortestSpacing, static_cast<Nanoseconds>(sim.hostBytes()));
}

void Checkpoints::add(Checkpoint checkpoint)
{
    m_checkpoints.push_back(std::move(checkpoint));
    while (size() > 2 && (size() > mostCheckpoints || heldBytes() > m_budgetBytes))
        dropLeastUseful();
}

void Checkpoints::dropAfter(std::size_t inputs)
{
    m_checkpoints.erase(std::ranges::upper_bound(m_checkpoints, inputs, {}, &Checkpoint::inputs), m_checkpoints.end());
}

void Checkpoints::startAt(std::size_t inputs, RecordingPtr recording)
{
    std::erase_if(m_checkpoints, [inputs](const Checkpoint& checkpoint) { return checkpoint.inputs < inputs; });
    m_checkpoints.front().recording = std::move(recording);
}

const Checkpoint& Checkpoints::earliestFrom(std::size_t inputs) const
{
    return *std::ranges::lower_bound(m_checkpoints, inputs, {}, &Checkpoint::inputs);
}

const Checkpoint& Checkpoints::latestUpTo(std::size_t inputs) const
{
    return *std::prev(std::ranges::upper_bound(m_checkpoints, inputs, {}, &Checkpoint::inputs));
}

std::uint64_t Checkpoints::heldBytes() const
{
    std::uint64_t bytes = 0;
    for (std::size_t index = 0; index + 1 < size(); ++index)
        bytes += unsharedBytes(m_checkpoints[index], m_checkpoints[index + 1]);
    return bytes;
}

// The one whose loss leaves the shortest replay. The first and the last always stay.
void Checkpoints::dropLeastUseful()
{
    const auto gapWithout = [this](std::size_t index) {
        return m_checkpoints[index].replayTime + m_checkpoints[index + 1].replayTime;
    };
    std::size_t least = 1;
    for (std::size_t index = 2; index + 1 < size(); ++index) {
        if (gapWithout(index) < gapWithout(least))
            least = index;
    }
    m_checkpoints[least + 1].replayTime = gapWithout(least);
    m_checkpoints.erase(m_checkpoints.begin() + static_cast<std::ptrdiff_t>(least));
}

} // namespace keyglass
