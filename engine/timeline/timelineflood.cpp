#include "engine/timeline/client.h"
#include "engine/timeline/timeline.h"

// The part of the timeline that takes in floods, and keeps them within bounds.
namespace keyglass {
namespace {

// Enough to name a subcommand and its key.
constexpr std::size_t openingWords = 3;
// Reading the clock around each command would take as long as the command.
constexpr Nanoseconds replayTimePerCommand = 500;

} // namespace

bool Timeline::hasTakenAFlood() const
{
    return m_forgotten > 0 || std::ranges::any_of(m_entries, [](const Entry& each) { return each.burst != nullptr; });
}

Reply Timeline::runInBurst(ClientId client, const Arguments& arguments, const ProgressHandler& onProgress)
{
    if (!m_burstStart)
        beginBurst(client, arguments);
    ProgressWatch watch(onProgress);
    try {
        Reply reply = executeFor(client, m_present, arguments, &watch);
        m_entries.back().burst->add(client, arguments);
        // Only a long command reports progress.
        m_timeSinceCheckpoint += watch.sawProgress() ? Checkpoints::spacingFor(m_present) : replayTimePerCommand;
        return reply;
    } catch (const Cancelled&) {
        dropAfter(size());
        throw;
    }
}

void Timeline::beginBurst(ClientId client, const Arguments& first)
{
    checkpointIfDue();
    const auto opening = std::span(first).first(std::min(first.size(), openingWords));
    add({inputFrom(client, {opening.begin(), opening.end()}), std::make_shared<Burst>()});
    m_burstStart.emplace(m_present);
}

void Timeline::letTimePassInBurst(Milliseconds duration)
{
    advance(m_present, duration);
    m_entries.back().burst->addTime(duration);
}

RecordingPtr Timeline::sumUpBurst()
{
    m_history.read(size(), m_present);
    return sumUp(size(), *m_burstStart, m_present);
}

void Timeline::endBurst()
{
    if (std::exchange(m_burstStart, std::nullopt))
        m_history.read(size(), m_present);
}

std::uint64_t Timeline::bytesUpTo(std::size_t number) const
{
    if (number == m_forgotten)
        return m_entries.empty() ? 0 : m_entries.front().bytesBefore;
    const Entry& last = entry(number);
    std::uint64_t bytes = last.bytesBefore + sizeof(Entry) + sizeof(Reading) + (last.burst ? last.burst->bytes() : 0);
    for (const std::string& word : last.input.arguments)
        bytes += sizeof(std::string) + word.size();
    return bytes;
}

void Timeline::forgetBeyond(std::uint64_t budgetBytes)
{
    const std::uint64_t total = bytesUpTo(size());
    if (total - bytesUpTo(m_forgotten) <= budgetBytes)
        return;
    endBurst();
    checkpoint();
    // A quarter goes at once, so that this is rare.
    std::size_t last = m_forgotten + 1;
    while (total - bytesUpTo(last) > budgetBytes / 4 * 3)
        ++last;
    const Checkpoint& start = m_checkpoints.earliestFrom(last);
    last = start.inputs;
    m_checkpoints.startAt(last, sumUp(last, Tally(Simulation(setup())), start.sim));
    m_entries.erase(m_entries.begin(), m_entries.begin() + static_cast<std::ptrdiff_t>(last - m_forgotten));
    m_history.dropBefore(last);
    m_forgotten = last;
    m_slowRecording = nullptr;
}

} // namespace keyglass
