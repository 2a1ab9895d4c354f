#include "app/narration/teller.h"

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

struct Renaming {
    std::string_view profile;
    QStringView from;
    QStringView to;
};

// The chapters name each function as the first server to have it did.
constexpr auto renamings = std::to_array<Renaming>({
    {"redis-8.8", u"_dictExpandIfNeeded", u"dictExpandIfNeeded"},
    {"redis-8.8", u"dictExpandAllowed", u"dictResizeAllowed"},
    {"redis-8.8", u"dictInsertAtPosition", u"dictSetKeyAtLink"},
    {"redis-8.8", u"dictResize", u"dictShrink"},
    {"redis-8.8", u"incrementallyRehash", u"kvstoreIncrementallyRehash"},
    {"redis-8.8", u"tryResizeHashTables", u"dictShrinkIfNeeded"},
    {"valkey-9.1", u"_dictExpandIfNeeded", u"hashtableExpandIfNeeded"},
    {"valkey-9.1", u"dictDelete", u"hashtablePop"},
    {"valkey-9.1", u"activeDefragCycle", u"activeDefragTimeProc"},
    {"valkey-9.1", u"computeDefragCycles", u"updateDefragCpuPercent"},
    {"valkey-9.1", u"dictExpand", u"hashtableExpand"},
    {"valkey-9.1", u"dictExpandAllowed", u"hashtableResizeAllowed"},
    {"valkey-9.1", u"dictFind", u"hashtableFind"},
    {"valkey-9.1", u"dictGetRandomKey", u"hashtableRandomEntry"},
    {"valkey-9.1", u"dictGetSomeKeys", u"hashtableSampleEntries"},
    {"valkey-9.1", u"dictInsertAtPosition", u"hashtableInsertAtPosition"},
    {"valkey-9.1", u"dictRehash", u"rehashStep"},
    {"valkey-9.1", u"dictResize", u"hashtableShrinkIfNeeded"},
    {"valkey-9.1", u"incrementallyRehash", u"kvstoreIncrementallyRehash"},
    {"valkey-9.1", u"kvobjSet", u"objectSetKeyAndExpire"},
    {"valkey-9.1", u"kvobjSetExpire", u"objectSetExpire"},
    {"valkey-9.1", u"redisFork", u"serverFork"},
    {"valkey-9.1", u"tryResizeHashTables", u"hashtableShrinkIfNeeded"},
});

} // namespace

QString sourceIn(const Profile& profile, const QString& function)
{
    const auto* found = std::ranges::find_if(
        renamings, [&](const Renaming& each) { return each.profile == profile.name && each.from == function; });
    return found == renamings.end() ? function : found->to.toString();
}

} // namespace keyglass
