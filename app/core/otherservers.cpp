#include "app/core/otherservers.h"

#include "app/core/coretext.h"
#include "app/core/quoting.h"
#include "engine/commands/arguments.h"
#include "engine/commands/options.h"

#include <algorithm>

namespace keyglass {

const Profile* ownerOfPolicy(std::string_view name)
{
    const auto hasIt = [wanted = lowerCase(name)](const Profile& profile) {
        return std::ranges::count(profile.policies, wanted, &EvictionPolicy::name) > 0;
    };
    const auto owner = std::ranges::find_if(profiles(), hasIt);
    return owner == profiles().end() || std::ranges::all_of(profiles(), hasIt) ? nullptr : &*owner;
}

QString whereToFindPolicy(std::string_view name)
{
    const Profile* owner = ownerOfPolicy(name);
    return owner == nullptr
               ? QString()
               : CoreText::tr("Only %1 (the profile %2) has %3.")
                     .arg(displayText(owner->title), displayText(owner->name), displayText(lowerCase(name)));
}

QStringList substitutions(const Config& wanted, const Profile& server, const Config& actual)
{
    QStringList sentences;
    for (const Option& option : options()) {
        const std::string value = option.get(wanted);
        if (Config trial; value != option.get(actual) && option.set(trial, value, server))
            sentences += CoreText::tr("%1 does not take %2 %3, so here it is %4.")
                             .arg(displayText(server.title), displayText(option.name), displayText(value),
                                  displayText(option.get(actual)));
    }
    return sentences;
}

} // namespace keyglass
