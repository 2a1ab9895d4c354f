#include "app/narration/teller.h"
#include "engine/store/objects.h"
#include "engine/store/values.h"

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

using Reason = step::ObjectBuilt::Reason;

// A key whose name and deadline lie inside its object. What is the same on every layout is left to the other chapters.
class KeyedChapter : public Teller {
    Q_DECLARE_TR_FUNCTIONS(KeyedChapter)

public:
    using Teller::Teller;

    Caption tell(const step::ObjectBuilt& built) const
    {
        return {withRounding(request(built.reason), built.requested, built.given), reasonFor(built),
                built.reason == Reason::ExpirySlot ? u"kvobjSetExpire"_s : u"kvobjSet"_s};
    }

    Caption tell(const step::Linked& linked) const
    {
        const QString bucket = numberText(key() != nullptr ? db().keys.bucketOf(keyId()).index : 0);
        const QString bytes = numberText(linked.linkBytes);
        if (hasSlots() && linked.linkBytes > 0)
            return {tr("Bucket %1 is full, so a %2-byte child bucket is allocated, and the key goes there.")
                        .arg(bucket, bytes),
                    tr("The parent's last slot now points to the child. The key that it held moves along."),
                    u"dbAdd"_s};
        if (hasSlots())
            return {
                tr("A free slot of bucket %1 now points to the object, with no entry in between.").arg(bucket),
                tr("The bucket also keeps one byte of the hash, so that a lookup can skip the other slots' objects."),
                u"dbAdd"_s};
        if (linked.linkBytes > 0)
            return {
                tr("Bucket %1 is taken, so a %2-byte dictEntry is allocated to chain the object in.")
                    .arg(bucket, bytes),
                tr("It is two pointers: to the object and to the rest of the chain. The object holds name and value."),
                u"dbAdd"_s};
        return {tr("Bucket %1 was empty, so it points straight to the object.").arg(bucket),
                tr("The object holds the name, so no dictEntry is needed until a second key comes to this bucket."),
                u"dbAdd"_s};
    }

    Caption tell(const step::ValueSwapped& swapped) const
    {
        if (swapped.keepsObject)
            return {tr("The object of %1 stays, and its ptr field takes the new value.").arg(name()),
                    tr("Neither value lies inside the object, so there is no need to copy the name."), u"dbSetValue"_s};
        return {tr("The table now points to the new object of %1.").arg(name()),
                tr("The new object inherits the old one's LRU or LFU bits."), u"dbSetValue"_s};
    }

    Caption tell(const step::DeadlineSet& set) const
    {
        const QString sentence = tr("The deadline, %1 from now, is written into the object's slot.")
                                     .arg(durationText(std::max<Milliseconds>(set.deadline - sim.now, 0)));
        if (!set.newEntry)
            return {sentence, tr("The expires table already points to this object, so nothing is allocated."),
                    u"setExpire"_s};
        return {sentence,
                set.linkBytes > 0
                    ? tr("The expires table points to the object too, for the active cycle. Its bucket had no room, "
                         "which costs %1.")
                          .arg(bytesText(set.linkBytes))
                    : tr("The expires table points to the object too, so that the active cycle can find it."),
                u"setExpire"_s};
    }

    Caption tell(const step::DeadlineRemoved& removed) const
    {
        const QString sentence = withFreedLink(tr("The expires table lets go of %1.").arg(name()), removed.linkBytes);
        if (removed.keyIsGoing)
            return {sentence, tr("It only pointed to the object, which the keyspace still owns."),
                    u"dbGenericDelete"_s};
        return {sentence, tr("The key has no TTL now. An object that has the 8-byte slot keeps it."),
                u"removeExpire"_s};
    }

    static Caption tell(const step::ValueFreed& freed)
    {
        if (freed.bytes == 0)
            return {tr("The old value was a number in the ptr field, so there is nothing to free."),
                    tr("The object that held it now holds the new value."), u"dbSetValue"_s};
        const QString sentence = freed.cause == DeleteCause::Overwrite
                                     ? tr("What held the old value is freed: %1.")
                                     : tr("The object is freed, with the name and the value: %1.");
        return {sentence.arg(bytesText(freed.bytes)), freeingReason(freed),
                freed.tooSmallForBackground ? u"freeObjAsync"_s : u"decrRefCount"_s};
    }

    static Caption tell(const step::IntegerRewritten& /*rewritten*/)
    {
        return {tr("The number is rewritten inside the key's object. Nothing is allocated."),
                tr("No integer is shared here: every key has an object of its own, to hold its name."),
                u"incrDecrCommand"_s};
    }

private:
    bool hasSlots() const { return sim.profile().table->linking == Linking::Buckets; }
    const Object* builtValue() const
    {
        if (focus.looseValue)
            return &*focus.looseValue;
        return key() != nullptr ? &key()->value : nullptr;
    }

    QString request(Reason reason) const
    {
        switch (reason) {
        case Reason::ExpirySlot:
            return tr("The object has no slot for a deadline, so it is built again, asking for %1.");
        case Reason::NewName:
            return tr("The name lies in the object, so a new object is built, asking for %1.");
        case Reason::NewValue:
            return tr("A new object is built around a copy of the name, asking for %1.");
        default:
            return builtValue() != nullptr && builtValue()->encoding == Encoding::Embstr
                       ? tr("One object holds header, name and text, and asks for %1.")
                       : tr("One object holds header and name, and asks for %1.");
        }
    }

    QString reasonFor(const step::ObjectBuilt& built) const
    {
        if (built.movedOutBytes > 0)
            return tr("The text does not fit beside the name, so it gets an sds of %1: the encoding is raw.")
                .arg(bytesText(built.movedOutBytes));
        if (built.reason == Reason::ExpirySlot)
            return tr("The old object is freed: %1. This way, keys without a TTL need not pay for a slot.")
                .arg(bytesText(built.oldBlock));
        if (built.reason == Reason::NewName)
            return tr("The old object is freed: %1. A value that lies apart is not copied.")
                .arg(bytesText(built.oldBlock));
        const Object* value = builtValue();
        if (value != nullptr && value->encoding == Encoding::Int)
            return tr("The number is stored in place of the header's pointer. No integer is shared, as the name needs "
                      "an object.");
        if (value != nullptr && value->encoding == Encoding::Embstr)
            return tr("Name and text are short enough together for an embstr: the whole key is one allocation.");
        return tr("The name needs no block of its own. The header points to the value.");
    }
};

} // namespace

Caption tellKeyedStep(const Step& step, const Simulation& sim)
{
    return sim.profile().keys->embedsKey ? tellWith(KeyedChapter(step, sim), step) : Caption{};
}

} // namespace keyglass
