#include "app/gui/sandbox/rerun.h"

#include "app/gui/sandbox/exchange.h"
#include "engine/timeline/client.h"
#include "engine/timeline/rebuild.h"

#include <QCoreApplication>
#include <QLocale>

namespace keyglass {
namespace {

// Time passes in pieces, as it reports no progress of its own.
constexpr Milliseconds shortestPiece = 1000;
constexpr Milliseconds mostPieces = 50;
// Narrating each tick holds the clock back, which teaches with a few keys and only stalls with many.
constexpr std::size_t mostKeysForNarratedTicks = 500;

class Runner {
public:
    // Progress is counted in commands.
    Runner(const Setup& setup, std::size_t commands, const ProgressHandler& onProgress)
        : m_rerun{Timeline(setup)}, m_commands(commands),
          m_onProgress([this, onProgress](double share, const Simulation& sim) {
              onProgress(std::min((static_cast<double>(m_done) + share) / static_cast<double>(m_commands + 1), 1.0),
                         sim);
          })
    {
    }

    void runCommand(const Input& input, const QString& comments = {})
    {
        Timeline& timeline = m_rerun.timeline;
        m_onProgress(0, timeline.present());
        // The last one's steps are about to be shown, and it may be too slow to run twice.
        const Reply reply =
            m_done + 1 == m_commands ? timeline.record(input, m_onProgress).reply : timeline.run(input, m_onProgress);
        if (!comments.isEmpty())
            m_rerun.comments.above[timeline.size()] = comments;
        if (isListing())
            m_rerun.conversation.exchanges.push_back(rerunExchange(timeline.size(), input.arguments, reply));
        else
            ++m_rerun.conversation.omitted;
        ++m_done;
        m_listedFlood = 0;
    }

    void runBurst(const Burst& burst)
    {
        Timeline& timeline = m_rerun.timeline;
        burst.unpack([&](const Input& input) {
            m_onProgress(0, timeline.present());
            if (const std::optional<ClientCommand> command = clientCommandIn(input)) {
                timeline.runInBurst(command->client, command->arguments, m_onProgress);
                ++m_done;
            } else {
                timeline.letTimePassInBurst(input.duration);
            }
        });
        timeline.endBurst();
        m_floodsAhead -= burst.commandCount();
        if (isListing())
            listFlood(burst.commandCount());
        else
            m_rerun.conversation.omitted += burst.commandCount();
    }

    void runClock(Milliseconds duration)
    {
        Timeline& timeline = m_rerun.timeline;
        const Milliseconds piece = std::max(shortestPiece, duration / mostPieces);
        for (; duration > 0; duration -= piece) {
            m_onProgress(0, timeline.present());
            timeline.letTimePass(std::min(piece, duration), detailOfTicks(timeline.present()));
        }
    }

    // So many of the commands are in bursts, and will only be summed up.
    void expectFloods(std::size_t commands) { m_floodsAhead = commands; }

    Rerun finish()
    {
        m_rerun.conversation.fresh = true;
        return std::move(m_rerun);
    }

private:
    bool isListing() const { return m_done + m_floodsAhead + shownExchanges >= m_commands; }

    // Bursts with no command between them share a line.
    void listFlood(std::size_t commands)
    {
        std::vector<Exchange>& exchanges = m_rerun.conversation.exchanges;
        if (m_listedFlood == 0)
            exchanges.emplace_back();
        m_listedFlood += commands;
        exchanges.back() = {m_rerun.timeline.size(),
                            QCoreApplication::translate("Rerun", "… a flood of %1 from clients")
                                .arg(QLocale(QLocale::English).toString(qulonglong{m_listedFlood}))};
    }

    Rerun m_rerun;
    std::size_t m_commands;
    std::size_t m_floodsAhead = 0;
    std::size_t m_listedFlood = 0;
    std::size_t m_done = 0;
    ProgressHandler m_onProgress;
};

} // namespace

Timeline::Detail detailOfTicks(const Simulation& sim)
{
    return sim.keyCount() <= mostKeysForNarratedTicks ? Timeline::Detail::Steps : Timeline::Detail::Summary;
}

Rerun repeatRun(const Timeline& old, const Comments& comments, const Setup& setup, const ProgressHandler& onProgress)
{
    std::size_t single = 0;
    std::size_t flooded = 0;
    for (std::size_t number = 1; number <= old.size(); ++number) {
        if (const Burst* burst = old.burstAt(number))
            flooded += burst->commandCount();
        else if (old.inputAt(number).isCommand())
            ++single;
    }
    Runner runner(setup, single + flooded, onProgress);
    runner.expectFloods(flooded);
    for (std::size_t number = 1; number <= old.size(); ++number) {
        const auto above = comments.above.find(number);
        if (const Burst* burst = old.burstAt(number))
            runner.runBurst(*burst);
        else if (const Input& input = old.inputAt(number); input.isCommand())
            runner.runCommand(input, above != comments.above.end() ? above->second : QString());
        else
            runner.runClock(input.duration);
    }
    Rerun rerun = runner.finish();
    rerun.comments.closing = comments.closing;
    return rerun;
}

Rerun rebuildData(const Simulation& state, const Setup& setup, const ProgressHandler& onProgress)
{
    Runner runner(setup, state.keyCount() + state.countIn(Table::Expires), onProgress);
    listInputsToRebuild(state, [&runner](const Input& input) {
        runner.runCommand(input);
        return true;
    });
    return runner.finish();
}

} // namespace keyglass
