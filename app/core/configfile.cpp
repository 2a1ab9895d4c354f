#include "app/core/configfile.h"

#include "app/core/consoleline.h"
#include "app/core/coretext.h"
#include "app/core/quoting.h"
#include "app/core/textfile.h"
#include "app/core/words.h"
#include "engine/commands/arguments.h"

#include <algorithm>

namespace keyglass {
namespace {

// A file of some other kind would otherwise get a note for each of its lines.
constexpr qsizetype noteLimit = 20;
constexpr std::size_t longestNameShown = 60;

bool isRealDirective(std::string_view name)
{
    // These exist only in the file, and CONFIG does not know them.
    constexpr std::array<std::string_view, 4> fileOnly{"loadmodule", "rename-command", "sentinel", "user"};
    return std::ranges::count(realOptionNames(), name) + std::ranges::count(fileOnly, name) > 0;
}

QString noteOnSkipping(const std::string& name)
{
    if (name == "include")
        return CoreText::tr("include is not followed. Copy the lines that matter into this file.");
    const QString shown = quotedText(leadingBytes(name, longestNameShown));
    const std::string_view nearest = nearestOptionName(name);
    if (nearest.empty())
        return CoreText::tr("%1 is not a directive, and was skipped.").arg(shown);
    return CoreText::tr("%1 is not a directive, and was skipped. Did you mean %2?").arg(shown, displayText(nearest));
}

QString readDirective(ConfigFile& file, QStringView line, const QString& fileName, int number)
{
    if (const QStringView content = line.trimmed(); content.empty() || content.startsWith(u'#'))
        return {};
    // What follows a directive that is skipped does not matter, so only its name must be well formed.
    const std::string name = lowerCase(splitWords(line.toUtf8().toStdString()).list.front().bytes);
    if (findOption(name) == nullptr && isRealDirective(name)) {
        ++file.skipped;
        return {};
    }
    const ParsedLine parsed = parseLine(line);
    if (parsed.arguments.empty())
        return parsed.error;
    if (findOption(parsed.arguments[0]) != nullptr)
        return file.changes.readSetting(parsed.arguments);
    if (findOption(name.substr(0, name.find_first_of("=:"))) != nullptr)
        return CoreText::tr("Separate the name from its value with a space, not with = or a colon.");
    ++file.skipped;
    if (file.notes.size() < noteLimit)
        file.notes += atLine(fileName, number, noteOnSkipping(name));
    return {};
}

} // namespace

ConfigFile parseConfigFile(const QByteArray& bytes, const QString& fileName, const Profile* profile)
{
    ConfigFile file{.changes = {.profile = profile}};
    const QString error = readLines(
        bytes, fileName, [&](QStringView line, int number) { return readDirective(file, line, fileName, number); });
    if (!error.isEmpty())
        return {.error = error};
    file.notes += CoreText::tr("Configuration read. Directives applied: %1; skipped as not modelled: %2.")
                      .arg(file.changes.settings.size())
                      .arg(file.skipped);
    return file;
}

ConfigFile loadConfigFile(const QString& path, const Profile* profile)
{
    const FileContent content = readFile(path);
    return content.error.isEmpty() ? parseConfigFile(content.bytes, path, profile) : ConfigFile{.error = content.error};
}

} // namespace keyglass
