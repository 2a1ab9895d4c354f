#include "app/core/assist.h"

#include "app/core/coretext.h"
#include "app/core/otherservers.h"
#include "app/core/quoting.h"
#include "app/core/settings.h"
#include "app/core/spelling.h"
#include "app/core/syntax.h"
#include "engine/commands/arguments.h"
#include "engine/commands/table.h"

#include <algorithm>

namespace keyglass {
namespace {

QString didYouMean(const QString& spelling)
{
    return CoreText::tr("Did you mean %1?").arg(spelling);
}

QString unknownCommandHint(const std::string& name)
{
    if (name == "OK" || name.starts_with('(') || name.ends_with(')'))
        return CoreText::tr("This looks like a reply. Type or paste only the commands.");
    const std::string_view nearest = nearestSpelling(name, commandWords());
    return nearest.empty() ? CoreText::tr("HELP lists the commands.") : didYouMean(displayText(nearest).toUpper());
}

QString subcommandHint(const Arguments& arguments)
{
    const QString parent = displayText(arguments[0]).toUpper() + u' ';
    const std::string_view nearest =
        arguments.size() > 1 ? nearestSpelling(arguments[1], commandWords(arguments[0])) : "";
    return nearest.empty() ? CoreText::tr("Usage: %1").arg(parent + syntaxHint(parent))
                           : didYouMean(parent + displayText(nearest).toUpper());
}

QString unknownOptionHint(const Arguments& arguments)
{
    for (std::size_t at = 2; at < arguments.size(); at += 2) {
        if (findOption(arguments[at]) != nullptr)
            continue;
        if (const std::string_view nearest = nearestOptionName(arguments[at]); !nearest.empty())
            return didYouMean(displayText(nearest));
    }
    return CoreText::tr("CONFIG GET * lists the options.");
}

QString refusedPolicyHint(const Arguments& arguments)
{
    for (std::size_t at = 2; at + 1 < arguments.size(); at += 2) {
        if (isKeyword(arguments[at], "maxmemory-policy"))
            return whereToFindPolicy(arguments[at + 1]);
    }
    return {};
}

QString usageHint(const Arguments& arguments)
{
    const auto hasFullWidthSpace = [](const std::string& word) { return word.find("\u3000") != std::string::npos; };
    const Command* command = findCommand(arguments);
    if (command == nullptr)
        return subcommandHint(arguments);
    QString usage = CoreText::tr("Usage: %1").arg(displayText(usageOf(*command)));
    if (std::ranges::any_of(arguments, hasFullWidthSpace))
        return CoreText::tr("A full-width space does not separate words. %1").arg(usage);
    if (std::ranges::any_of(arguments, [](const std::string& word) { return word.starts_with('#'); }))
        return CoreText::tr("A # starts a comment only at the start of a line. %1").arg(usage);
    return usage;
}

} // namespace

QString errorHint(const Arguments& arguments, const Reply& reply)
{
    if (!reply.isError() || arguments.empty())
        return {};
    const std::string_view error = reply.text;
    if (error.starts_with("ERR unknown command"))
        return unknownCommandHint(arguments[0]);
    // SIM's errors give the usage themselves.
    if (isKeyword(arguments[0], "sim") && findCommand(arguments) != nullptr)
        return {};
    if (error.starts_with("ERR unknown subcommand") || error.starts_with("ERR wrong number of arguments") ||
        error.starts_with("ERR syntax error"))
        return usageHint(arguments);
    if (error.starts_with("ERR Unknown option"))
        return unknownOptionHint(arguments);
    if (error.starts_with("ERR CONFIG SET failed (possibly related to argument 'maxmemory-policy') - argument"))
        return refusedPolicyHint(arguments);
    if (error.starts_with("OOM"))
        return CoreText::tr("Memory is over maxmemory and the policy has no key to evict. Delete keys, raise "
                            "maxmemory, or try CONFIG SET maxmemory-policy allkeys-lru.");
    if (error.starts_with("WRONGTYPE"))
        return CoreText::tr("Each command works on one type of value. TYPE tells which one a key holds.");
    if (error.find("not modelled") != std::string_view::npos)
        return CoreText::tr("Real Redis has this, but Keyglass does not simulate it. HELP lists what it does.");
    return {};
}

} // namespace keyglass
