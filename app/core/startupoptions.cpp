#include "app/core/startupoptions.h"

#include "app/core/configfile.h"
#include "app/core/coretext.h"
#include "app/core/quoting.h"
#include "engine/commands/arguments.h"

#include <CLI/CLI.hpp>

namespace keyglass {
namespace {

// Takes locale names too, such as zh_CN.
std::optional<Language> languageNamed(std::string_view name)
{
    const std::string_view code = name.substr(0, name.find_first_of("-_"));
    if (isKeyword(code, "en"))
        return Language::English;
    if (isKeyword(code, "zh"))
        return Language::Chinese;
    return std::nullopt;
}

void addOption(CLI::App& app, const char* name, const char* valueName, std::optional<std::string>& value,
               const QString& help)
{
    const auto store = [&value](const CLI::results_t& given) {
        value = given.back();
        return true;
    };
    app.add_option(name, CLI::callback_t(store), help.toStdString())->type_name(valueName);
}

void translateHeadings(CLI::App& app)
{
    app.get_formatter()->label("Usage", CoreText::tr("Usage").toStdString());
    app.get_formatter()->label("Positionals", CoreText::tr("Arguments").toStdString());
    app.get_formatter()->label("REQUIRED", CoreText::tr("(required)").toStdString());
    app.group(CoreText::tr("Subcommands").toStdString());
    for (CLI::Option* option : app.get_options()) {
        if (!option->get_group().empty())
            option->group(CoreText::tr("Options").toStdString());
    }
}

} // namespace

void StartupOptions::addTo(CLI::App& app)
{
    addOption(app, "--profile", "NAME", profile, CoreText::tr("The server to model: %1").arg(profileNames()));
    addOption(app, "--seed", "N", seed, CoreText::tr("The seed of all random choices (default 1)"));
    addOption(app, "--lang", "en|zh", language, CoreText::tr("The language (default: the system's)"));
    addOption(app, "--config", "FILE", configPath, CoreText::tr("Start with the options in this redis.conf"));
    app.set_help_flag("-h,--help", CoreText::tr("Print this help").toStdString());
    app.set_version_flag("--version", "Keyglass " KEYGLASS_VERSION, CoreText::tr("Print the version").toStdString());
    translateHeadings(app);
}

Startup StartupOptions::resolve(Language fallback) const
{
    const std::optional<Language> chosen = language ? languageNamed(*language) : fallback;
    Startup startup{.language = chosen.value_or(fallback)};
    setLanguage(startup.language);
    if (language && !chosen)
        startup.error = CoreText::tr("--lang must be en or zh, not %1.").arg(quotedText(*language));
    if (profile && startup.error.isEmpty())
        startup.error = startup.changes.readProfile(*profile);
    if (configPath && startup.error.isEmpty()) {
        const ConfigFile file = loadConfigFile(QString::fromStdString(*configPath), startup.changes.profile);
        startup = {file.changes, startup.language, file.notes, file.error};
    }
    if (seed && startup.error.isEmpty())
        startup.error = startup.changes.readSeed(*seed);
    return startup;
}

Language languageOnCommandLine(std::span<char* const> arguments, Language fallback)
{
    constexpr std::string_view joined = "--lang=";
    std::string_view previous;
    for (const std::string_view argument : arguments) {
        if (previous == "--lang")
            return languageNamed(argument).value_or(fallback);
        if (argument.starts_with(joined))
            return languageNamed(argument.substr(joined.size())).value_or(fallback);
        previous = argument;
    }
    return fallback;
}

} // namespace keyglass
