#pragma once

#include "app/core/language.h"
#include "app/core/settings.h"

#include <QStringList>

namespace CLI { // NOLINT(readability-identifier-naming): CLI11's own name
class App;
}

namespace keyglass {

// What the options that both programs take come to.
struct Startup {
    // Options given on the command line win over a script's header, one by one.
    Setup setup(const Setup& fromScript = {}) const { return changes.appliedTo(fromScript); }

    SetupChanges changes;
    Language language = Language::English;
    // To show to the user, such as what was skipped in redis.conf.
    QStringList notes;
    QString error;
};

// --profile, --seed, --lang, --config and --version. It must outlive the parsing.
struct StartupOptions {
    // Call it after adding the program's own options, so that the help lists all under one heading.
    void addTo(CLI::App& app);
    // After parsing. It first sets the language, so that its messages are in it. The fallback is for no --lang.
    Startup resolve(Language fallback = systemLanguage()) const;

    std::optional<std::string> profile;
    std::optional<std::string> seed;
    std::optional<std::string> language;
    std::optional<std::string> configPath;
};

// The language that --lang names, read ahead of parsing so that --help can be in it.
Language languageOnCommandLine(std::span<char* const> arguments, Language fallback = systemLanguage());

} // namespace keyglass
