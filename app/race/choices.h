#pragma once

#include "app/race/tracefile.h"
#include "engine/race/race.h"

namespace keyglass {

// A race as it is typed, on the command line or in the window. An empty text leaves the default.
struct RaceChoices {
    // One of these four.
    QString path;
    QString preset;
    QString sample;
    QString workload;

    // For a generated workload.
    QString requests;
    QString distinctKeys;
    QString skew;

    // For a file.
    QString format;
    QString keyColumn;
    QString timeColumn;
    QString sizeColumn;
    QString ttlColumn;
    QString delimiter;
    QString timeUnit;
    std::optional<bool> header;

    QString policies;
    QString keys;
    QString maxmemory;
    // Also from an eighth of the room to four times it, or at the sizes listed.
    bool sweep = false;
    QString sweepAt;
    QString rate;
    QString valueSize;
    QString ttl;
    bool mapsSurvivors = false;
};

constexpr QLatin1StringView defaultContestants("allkeys-lru,allkeys-lfu,allkeys-random,exact-lru");

struct RaceRun {
    RaceResult result;
    // From the trace's reader.
    QStringList notes;
    // With an error there is no result.
    QString error;
};

// Checks the choices and runs the race. Throws Cancelled once the flag is set.
RaceRun runChosenRace(const RaceChoices& choices, const Setup& setup, const std::atomic<bool>& stop,
                      const std::function<void(const RaceResult&)>& onProgress = {});

// The file's name, or the story's title.
QString workloadTitle(const RaceChoices& choices);

} // namespace keyglass
