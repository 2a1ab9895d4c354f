#include "app/narration/teller.h"
#include "engine/store/accessclock.h"
#include "engine/store/keylayout.h"
#include "engine/store/values.h"

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

// Finding, linking, expiring and deleting one key.
class KeyChapter : public Teller {
    Q_DECLARE_TR_FUNCTIONS(KeyChapter)

public:
    using Teller::Teller;

    Caption tell(const step::LookedUp& lookup) const
    {
        const Dict<Key>& keys = db().keys;
        if (keys.bucketCount(0) == 0)
            return {said(tr("Redis looks for %1. The keyspace has no table yet, so it is not there.")).arg(name()),
                    tr("The keyspace is a hash table from names to values. Its buckets come with the first key."),
                    u"lookupKey"_s};
        QString reason = said(tr("The hash picks one bucket, so Redis compares only the names chained there."));
        if (keys.isRehashing())
            reason = said(tr("A rehash is running, so Redis checks the old array and then the new one."));
        else if (keys.type().linking == Linking::Buckets)
            reason = tr("The bucket keeps a byte of each key's hash, so only a name whose byte matches is compared.");
        if (lookup.found && key() != nullptr)
            return {
                tr("%1 hashes to bucket %2, and is found there.").arg(name(), numberText(keys.bucketOf(keyId()).index)),
                reason, u"lookupKey"_s};
        const std::uint32_t bucket = keys.insertionBucket(sim.hash(focus.name.value_or(Bytes()).toString())).index;
        return {tr("%1 hashes to bucket %2, and is not there.").arg(name(), numberText(bucket)), reason,
                u"lookupKey"_s};
    }

    Caption tell(const step::DeadlineChecked& check) const
    {
        if (check.dead)
            return {tr("%1 is dead: its deadline passed %2 ago.").arg(name(), durationText(sim.now - check.deadline)),
                    said(tr("It held its memory until now. Redis deletes it on the spot: this is lazy expiry.")),
                    u"expireIfNeeded"_s};
        return {tr("%1 has %2 left, so it is alive.").arg(name(), durationText(check.deadline - sim.now)),
                sim.profile().keys->embedsKey
                    ? tr("The deadline lies in the object just found, so checking it takes no second lookup.")
                    : tr("Every lookup checks the expires table first, so a dead key is never served."),
                u"keyIsExpired"_s};
    }

    Caption tell(const step::LruStamped& stamp) const
    {
        if (key() != nullptr && key()->value.encoding == Encoding::SharedInt)
            return {tr("The shared integer's 24 lru bits are stamped with the current second."),
                    tr("Every key that holds this number shares those bits, and so looks just used."), u"lookupKey"_s};
        return {tr("%1 was idle for %2. Its 24 lru bits are stamped with the current second.")
                    .arg(name(), durationText(stamp.idleBefore)),
                tr("This stamp is all that LRU eviction knows about a key."), u"lookupKey"_s};
    }

    Caption tell(const step::LfuRolled& lfu) const
    {
        const QString roll = QString::number(lfu.roll, 'f', 3);
        const QString chance = QString::number(lfu.chance, 'g', 3);
        const QString sentence = lfu.counter > lfu.decayed
                                     ? said(tr("Redis rolls %1, below the chance of %2: the counter rises to %3."))
                                     : said(tr("Redis rolls %1, not below the chance of %2: the counter stays at %3."));
        const QString reason =
            lfu.decayed < lfu.stored
                ? tr("First it decayed from %1 to %2, by one for each lfu-decay-time without a use.")
                      .arg(numberText(lfu.stored), numberText(lfu.decayed))
                : tr("The chance is 1 / ((counter − 5) × %1 + 1), so 8 bits can tell ten hits from a million.")
                      .arg(sim.config.lfuLogFactor);
        return {sentence.arg(roll, chance, numberText(lfu.counter)), reason, u"LFULogIncr"_s};
    }

    Caption tell(const step::Linked& /*linked*/) const
    {
        const std::uint32_t bucket = key() != nullptr ? db().keys.bucketOf(keyId()).index : 0;
        return {tr("The pointers link up: bucket %1 leads to the entry, and the entry to the name and the value.")
                    .arg(numberText(bucket)),
                sim.config.usesLfu() ? tr("A new key's LFU counter starts at 5, so that it is not evicted at once.")
                                     : tr("A new entry goes to the head of its bucket's chain, which takes no search."),
                u"dbAdd"_s};
    }

    Caption tell(const step::ValueSwapped& /*swapped*/) const
    {
        return {tr("The entry of %1 now points to the new value.").arg(name()),
                tr("The name and the entry stay. The new value inherits the old one's LRU or LFU bits."),
                u"dbSetValue"_s};
    }

    Caption tell(const step::DeadlineSet& set) const
    {
        const QString left = durationText(std::max<Milliseconds>(set.deadline - sim.now, 0));
        if (!set.newEntry)
            return {tr("The deadline of %1 is rewritten: it is now %2 away.").arg(name(), left),
                    tr("The key already has an entry in the expires table, so nothing is allocated."), u"setExpire"_s};
        return {
            tr("A %1-byte entry in the expires table holds the deadline, %2 from now.").arg(entryBytes(), left),
            tr("It shares the key's name. No timer is set: the deadline is only a number to compare with the clock."),
            u"setExpire"_s};
    }

    Caption tell(const step::DeadlineRemoved& removed) const
    {
        if (removed.keyIsGoing)
            return {
                tr("The entry of %1 in the expires table goes first: %2 bytes are freed.").arg(name(), entryBytes()),
                tr("It only borrowed the name, which still belongs to the keyspace entry."), u"dbGenericDelete"_s};
        return {tr("%1 loses its TTL: %2 bytes are freed.").arg(name(), entryBytes()),
                tr("PERSIST removes a TTL, and so does a plain SET over the key. SET with KEEPTTL does not."),
                u"removeExpire"_s};
    }

    Caption tell(const step::Unlinked& unlinked) const
    {
        return {withFreedLink(tr("%1 is unlinked from its bucket. No command can find it now.").arg(name()),
                              unlinked.linkBytes),
                unlinkReason(unlinked.cause), u"dbGenericDelete"_s};
    }

    static Caption tell(const step::ValueFreed& freed)
    {
        if (freed.bytes == 0)
            return {tr("The value was a shared integer, so there is nothing to free."),
                    tr("It lives as long as the server, for any other key that holds this number."), u"decrRefCount"_s};
        const QString sentence =
            freed.cause == DeleteCause::Overwrite ? tr("The old value is freed: %1.") : tr("The value is freed: %1.");
        return {sentence.arg(bytesText(freed.bytes)), freeingReason(freed),
                freed.tooSmallForBackground ? u"freeObjAsync"_s : u"decrRefCount"_s};
    }

    static Caption tell(const step::KeyFreed& freed)
    {
        return {tr("The name and the entry are freed: %1.").arg(bytesText(freed.bytes)),
                tr("The bucket array stays. The cron shrinks it once it is under 10% full, to no less than 4 buckets."),
                u"dictFreeUnlinkedEntry"_s};
    }

    static Caption tell(const step::Flushed& flushed)
    {
        return {tr("The flush removes %1 and frees %2.").arg(keysText(flushed.keys), bytesText(flushed.bytes)),
                tr("Unlike deleting keys one by one, a flush releases the bucket arrays too."), u"emptyData"_s};
    }

private:
    static QString unlinkReason(DeleteCause cause)
    {
        switch (cause) {
        case DeleteCause::Unlink:
            return tr("Its memory is still held. UNLINK does this part at once, and then decides who frees the value.");
        case DeleteCause::PastDeadline:
            return tr(
                "The new deadline is not in the future, so the key is simply deleted. expired_keys does not rise.");
        case DeleteCause::LazyExpiry:
            return tr("expired_keys rises by one, and the command goes on as if the key had never been there.");
        default:
            return tr("Its memory is still held, until each block is freed.");
        }
    }
};

} // namespace

QString freeingReason(const step::ValueFreed& freed)
{
    return freed.tooSmallForBackground
               ? KeyChapter::tr(
                     "It is freed here and now: only a value of more than 64 pieces goes to the background thread.")
               : KeyChapter::tr("used_memory falls at once. jemalloc keeps the room for the next block of that size.");
}

Caption tellKeyStep(const Step& step, const Simulation& sim)
{
    return tellWith(KeyChapter(step, sim), step);
}

} // namespace keyglass
