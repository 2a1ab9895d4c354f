#include "app/race/contestantlist.h"
#include "app/race/racetext.h"
#include "app/race/report.h"
#include "app/race/tracefile.h"
#include "engine/race/race.h"
#include "engine/store/limits.h"
#include "tests/fuzz/targets.h"

#include <QFile>
#include <QTemporaryDir>

using namespace Qt::StringLiterals;

namespace keyglass::fuzz {
namespace {

// One short line or a small archive can stand for millions.
constexpr std::size_t mostEvents = 300;

TraceOptions optionsFrom(unsigned char format, unsigned char bits)
{
    TraceOptions options;
    if (format < traceFormatNames().size())
        options.format = static_cast<TraceFormat>(format);
    if ((bits & 1U) != 0)
        options.header = (bits & 2U) != 0;
    if ((bits & 4U) != 0)
        options.keyColumn = "1";
    if ((bits & 8U) != 0)
        options.timeColumn = "2";
    if ((bits & 16U) != 0)
        options.delimiter = ' ';
    return options;
}

// Returns how many events there are, or any number above mostEvents.
std::size_t readEvents(TraceFile& trace)
{
    Batch batch;
    batch.wantedEvents = mostEvents + 1;
    trace.read(batch);
    for (const Event& event : batch.events)
        demand(event.valueSize <= limits::valueBytes || event.valueSize == Event::unknownSize, "a value can be stored");
    demand(trace.progress() >= 0 && trace.progress() <= 1, "progress is a share");
    trace.notes();
    return batch.events.size();
}

void race(TraceFile& trace)
{
    const RacePlan plan{.contestants = readContestants(u"volatile-lfu,belady"_s, *Setup().profile),
                        .rooms = {{.keys = 3}}};
    const std::atomic<bool> stop = false;
    const RaceResult result = runRace(plan, trace, stop);
    demand(!verdictOf(result).empty(), "a race has a verdict");
    caveatsOf(result);
    standingsTable(result);
}

} // namespace

bool runTrace(std::string_view input)
{
    if (input.size() < 2)
        return false;
    static const QTemporaryDir folder;
    constexpr std::array suffixes{".dat", ".csv", ".lis", ".trace", ".bin"};
    const auto format = static_cast<unsigned char>(input[0]);
    const auto bits = static_cast<unsigned char>(input[1]);
    const QString path = folder.filePath(u"input"_s + QLatin1StringView(suffixes[format % suffixes.size()]));
    // Not by writeFile, which waits for the disk.
    QFile file(path);
    demand(file.open(QIODevice::WriteOnly) && file.write(input.data() + 2, std::ssize(input) - 2) >= 0 && file.flush(),
           "the input can be written");
    try {
        const TraceOptions options = optionsFrom(format, bits);
        if (readEvents(*openTrace(path, options)) <= mostEvents && (bits & 32U) != 0)
            race(*openTrace(path, options));
        return true;
    } catch (const RaceError& error) {
        demand(!error.message.isEmpty(), "an error has a message");
        return false;
    } catch (const RaceFault&) {
        return false;
    }
}

} // namespace keyglass::fuzz
