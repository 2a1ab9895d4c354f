#include "app/cli/clitext.h"
#include "app/cli/modes.h"
#include "app/cli/terminal.h"
#include "app/cli/wallclock.h"
#include "app/core/respserver.h"
#include "engine/timeline/client.h"

#include <QTimer>

namespace keyglass {
namespace {

// Without it, the first command after a long silence would wait for all the ticks that were missed.
constexpr std::chrono::milliseconds catchUpInterval(100);

} // namespace

int serve(Setup setup, Clock clock, std::uint16_t port)
{
    WallClock wall;
    if (clock == Clock::Real)
        setup.startTime = wall.reading();
    Simulation sim(setup);

    // SIM ADVANCE leaves the simulation ahead of the wall, where it stays. SIM RESET leaves it behind, and it catches
    // up.
    const auto keepTime = [&] {
        if (clock == Clock::Manual)
            return;
        const Milliseconds elapsed = wall.takeElapsed();
        if (const Milliseconds due = std::max(elapsed, wall.reading() - sim.now); due > 0)
            advance(sim, due);
    };
    const auto runCommand = [&](ClientId client, const Arguments& arguments) {
        if (sim.now < wall.reading())
            keepTime();
        return execute(sim, arguments, nullptr, client);
    };
    RespServer server({.command = runCommand,
                       .disconnected = [&](ClientId client) { sim.clients.erase(client); },
                       .upcoming =
                           [&](ClientId client, std::span<const std::string_view> keys) {
                               keepTime();
                               prefetchFor(client, sim, keys);
                           }});
    if (const QString error = server.start(port); !error.isEmpty())
        return failWith(error);

    QTimer timer;
    timer.callOnTimeout(keepTime);
    timer.start(catchUpInterval);
    printLine(CliText::tr("Listening on 127.0.0.1:%1. Ctrl-C stops the server.").arg(server.port()));
    std::fflush(stdout);
    return QCoreApplication::exec();
}

} // namespace keyglass
