#include "app/race/choices.h"

#include "app/narration/figures.h"
#include "app/race/contestantlist.h"
#include "app/race/racetext.h"
#include "app/race/stories.h"
#include "engine/base/floats.h"
#include "engine/commands/command.h"
#include "engine/commands/options.h"
#include "engine/commands/simarguments.h"
#include "engine/race/presets.h"

#include <QFileInfo>
#include <QLocale>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

constexpr std::uint64_t defaultRequests = 1'000'000;
constexpr std::uint64_t defaultDistinctKeys = 100'000;
constexpr qsizetype mostSweptSizes = 16;
constexpr auto mostKeys = limits::requests;
constexpr auto mostMemory = 4 * limits::simulatedBytes;

// "100 MB" is "100mb".
std::string compacted(const QString& text)
{
    return text.toLower().remove(u' ').toStdString();
}

quint64 readCount(const QString& subject, const QString& text, std::uint64_t most)
{
    // Groups of three may be set off by commas.
    const qulonglong count = QLocale(QLocale::English).toULongLong(text.trimmed());
    if (count == 0 || count > most)
        throw RaceError(
            RaceText::tr("%1 must be a whole number from 1 to %2, not \"%3\".").arg(subject, numberText(most), text));
    return count;
}

// As redis.conf reads a size.
quint64 readSize(const QString& subject, const QString& text, std::uint64_t least, std::uint64_t most)
{
    Config config;
    const std::string plain = compacted(QString(text).replace("ib"_L1, "b"_L1, Qt::CaseInsensitive));
    if (findOption("maxmemory")->set(config, plain) || config.maxmemory < least || config.maxmemory > most)
        throw RaceError(RaceText::tr("%1 must be a whole size such as 4096, 512kb or 100mb, from %2 to %3, not \"%4\".")
                            .arg(subject, sizeText(least), sizeText(most), text));
    return config.maxmemory;
}

Milliseconds readTtl(const QString& text)
{
    const std::string plain = compacted(text) + (text.back().isDigit() ? "s" : "");
    const Arguments advance{"SIM", "ADVANCE", plain};
    try {
        return SimArguments(advance, advance.size()).duration(plain);
    } catch (const CommandError&) {
        throw RaceError(RaceText::tr("The TTL must be a duration such as 90s, 10m or 1h, not \"%1\".").arg(text));
    }
}

Room readRoom(const QString& text, bool inKeys)
{
    if (inKeys)
        return {.keys = readCount(RaceText::tr("The room in keys"), text, mostKeys)};
    return {.maxmemory = readSize(u"maxmemory"_s, text, 1, mostMemory)};
}

Room mainRoom(const RaceChoices& choices, const Preset* preset, const Setup& setup)
{
    if (!choices.keys.isEmpty() && !choices.maxmemory.isEmpty())
        throw RaceError(RaceText::tr("Give --keys or --maxmemory, not both."));
    if (!choices.keys.isEmpty() || !choices.maxmemory.isEmpty())
        return readRoom(choices.keys + choices.maxmemory, choices.maxmemory.isEmpty());
    if (preset != nullptr)
        return {.keys = preset->keys};
    if (setup.config.maxmemory == 0)
        throw RaceError(RaceText::tr("Say how much room there is: a number of keys (--keys) or a size (--maxmemory)."));
    return readRoom(QString::number(setup.config.maxmemory), false);
}

std::vector<Room> readRooms(const RaceChoices& choices, const Room& main)
{
    std::vector<Room> rooms{main};
    const auto add = [&](const Room& room) {
        if (room != Room() && std::ranges::count(rooms, room) == 0)
            rooms.push_back(room);
    };
    const QStringList listed = choices.sweepAt.split(u',', Qt::SkipEmptyParts);
    if (listed.size() > mostSweptSizes)
        throw RaceError(RaceText::tr("A sweep takes at most %1 sizes.").arg(mostSweptSizes));
    for (const QString& text : listed)
        add(readRoom(text, main.keys != 0));
    if (choices.sweep && listed.isEmpty()) {
        for (const std::uint64_t eighths : {1, 2, 4, 16, 32})
            add({main.keys * eighths / 8, main.maxmemory * eighths / 8});
    }
    return rooms;
}

RacePlan readPlan(const RaceChoices& choices, const Preset* preset, const Setup& setup)
{
    RacePlan plan{.setup = setup, .mapsSurvivors = choices.mapsSurvivors};
    if (preset != nullptr) {
        plan.contestants = preset->contestants;
        plan.rate = preset->rate;
    }
    if (preset == nullptr || !choices.policies.isEmpty())
        plan.contestants = readContestants(choices.policies.isEmpty() ? QString(defaultContestants) : choices.policies,
                                           *setup.profile);
    plan.rooms = readRooms(choices, mainRoom(choices, preset, setup));
    if (!choices.rate.isEmpty())
        plan.rate = readCount(RaceText::tr("The request rate"), choices.rate, limits::requests);
    if (!choices.valueSize.isEmpty())
        plan.valueSize = readSize(RaceText::tr("The value size"), choices.valueSize, 0, limits::valueBytes);
    if (!choices.ttl.isEmpty())
        plan.ttl = readTtl(choices.ttl);
    return plan;
}

// Returns its position in the list.
qsizetype readAmong(const QString& text, const QStringList& names)
{
    const auto found =
        std::ranges::find_if(names, [&](const QString& name) { return name.compare(text, Qt::CaseInsensitive) == 0; });
    if (found == names.end())
        throw RaceError(RaceText::tr("\"%1\" is not one of: %2").arg(text, names.join(u", "_s)));
    return found - names.begin();
}

qsizetype readStory(const QString& text, Story::Kind kind)
{
    return readAmong(text, storyNames(kind).split(u", "_s));
}

Phase readWorkload(const RaceChoices& choices)
{
    constexpr std::array patterns{Pattern::Zipf, Pattern::Uniform, Pattern::HotSet, Pattern::Scan};
    Traffic traffic{defaultRequests, patterns[readStory(choices.workload, Story::Kind::Generated)],
                    defaultDistinctKeys};
    if (!choices.requests.isEmpty())
        traffic.requests =
            readCount(RaceText::tr("The number of requests"), choices.requests, RaceFault::mostFutureEvents);
    if (!choices.distinctKeys.isEmpty())
        traffic.keys = readCount(RaceText::tr("The number of distinct keys"), choices.distinctKeys, mostKeys);
    if (!choices.skew.isEmpty())
        traffic.skew = parseDouble(choices.skew.trimmed().toStdString()).value_or(-1);
    if (traffic.skew < 0 || traffic.skew > 10)
        throw RaceError(RaceText::tr("The skew must be a number from 0 to 10, not \"%1\".").arg(choices.skew));
    return {traffic};
}

TraceOptions readTraceOptions(const RaceChoices& choices)
{
    TraceOptions options{.keyColumn = choices.keyColumn.toStdString(),
                         .timeColumn = choices.rate.isEmpty() ? choices.timeColumn.toStdString() : "none",
                         .sizeColumn = choices.sizeColumn.toStdString(),
                         .ttlColumn = choices.ttlColumn.toStdString(),
                         .header = choices.header};
    if (!choices.format.isEmpty())
        options.format = static_cast<TraceFormat>(readAmong(choices.format, traceFormatNames()));
    if (!choices.timeUnit.isEmpty())
        options.millisecondsPerTimeUnit =
            std::array{1e3, 1.0, 1e-3, 1e-6}[readAmong(choices.timeUnit, {u"s"_s, u"ms"_s, u"us"_s, u"ns"_s})];
    if (choices.delimiter == "tab"_L1 || choices.delimiter == "\\t"_L1)
        options.delimiter = '\t';
    else if (choices.delimiter.toUtf8().size() == 1)
        options.delimiter = choices.delimiter.front().toLatin1();
    else if (!choices.delimiter.isEmpty())
        throw RaceError(RaceText::tr("The delimiter must be one character, or the word tab."));
    return options;
}

QString explain(RaceFault::Cause cause)
{
    switch (cause) {
    case RaceFault::Cause::NoRequests:
        return RaceText::tr("The trace has no requests.");
    case RaceFault::Cause::TooLong:
        return RaceText::tr("The trace spans more than ten years. Give the unit of its times (--time-unit) or a "
                            "request rate (--rate).");
    case RaceFault::Cause::TooMuchFuture:
        return RaceText::tr("belady can look ahead over at most %1 requests. Leave it out, or shorten the trace.")
            .arg(numberText(RaceFault::mostFutureEvents));
    default:
        return RaceText::tr(
                   "This race would pass the limit of %1 of this computer's memory, or of %2 or %3 in one server. "
                   "Choose fewer contestants, less room or no sweep.")
            .arg(sizeText(limits::hostBytes), keysText(limits::keys), sizeText(limits::simulatedBytes));
    }
}

RaceRun runChecked(const RaceChoices& choices, const Setup& setup, const std::atomic<bool>& stop,
                   const std::function<void(const RaceResult&)>& onProgress)
{
    if (QStringList{choices.path, choices.preset, choices.sample, choices.workload}.count(QString()) != 3)
        throw RaceError(RaceText::tr("Give one of: a trace file, --preset, --sample or --workload."));
    const Preset* preset =
        choices.preset.isEmpty() ? nullptr : &presets()[readStory(choices.preset, Story::Kind::Preset)];
    const RacePlan plan = readPlan(choices, preset, setup);
    if (preset != nullptr || !choices.workload.isEmpty()) {
        const auto trace =
            generateTrace(preset != nullptr ? preset->phases : std::vector{readWorkload(choices)}, setup.seed);
        return {runRace(plan, *trace, stop, onProgress)};
    }
    QString path = choices.path;
    if (path.isEmpty()) {
        readStory(choices.sample, Story::Kind::Sample);
        path = u":/traces/%1.txt.gz"_s.arg(choices.sample.toLower());
    }
    const auto file = openTrace(path, readTraceOptions(choices));
    return {runRace(plan, *file, stop, onProgress), file->notes()};
}

} // namespace

RaceRun runChosenRace(const RaceChoices& choices, const Setup& setup, const std::atomic<bool>& stop,
                      const std::function<void(const RaceResult&)>& onProgress)
{
    try {
        return runChecked(choices, setup, stop, onProgress);
    } catch (const RaceError& error) {
        return {.error = error.message};
    } catch (const RaceFault& fault) {
        return {.error = explain(fault.cause)};
    } catch (const std::bad_alloc&) {
        return {.error = explain(RaceFault::Cause::TooBig)};
    }
}

QString workloadTitle(const RaceChoices& choices)
{
    for (const Story& story : stories()) {
        const std::array chosen{choices.preset, choices.sample, choices.workload};
        if (story.name == chosen[static_cast<std::size_t>(story.kind)].toLower())
            return story.title;
    }
    return QFileInfo(choices.path).fileName();
}

} // namespace keyglass
