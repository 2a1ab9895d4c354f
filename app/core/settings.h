#pragma once

#include "engine/commands/options.h"
#include "engine/commands/reply.h"
#include "engine/store/simulation.h"

#include <QString>

// The parts of a Setup as text, as they stand on the command line, in redis.conf and in a script's header.
namespace keyglass {

// An option, and a value that it accepts.
struct Setting {
    const Option* option = nullptr;
    std::string value;
};

// What to change in a Setup. Each read function returns an error message, which is empty if the text was accepted.
struct SetupChanges {
    QString readProfile(std::string_view name);
    QString readSeed(std::string_view digits);
    // The words are an option's name and its value, which the profile read so far must take.
    QString readSetting(const Arguments& words);

    // Under another profile, options that the setup had changed from its profile's defaults keep their values, and
    // the rest take the new defaults. A value that the profile lacks becomes the nearest: LRU for LRM, or 64 samples.
    Setup appliedTo(Setup setup) const;

    const Profile* profile = nullptr;
    std::optional<std::uint64_t> seed;
    std::vector<Setting> settings;
};

// The options that differ from the profile's defaults.
std::vector<Setting> changedSettings(const Setup& setup);

std::vector<std::string_view> modelledOptionNames();
// Among the options of the model and of the real server. Empty if none is close.
std::string_view nearestOptionName(std::string_view name);
QString profileNames();

} // namespace keyglass
