#include "app/narration/teller.h"
#include "engine/store/keylayout.h"

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

// Allocating names, entries and string values, and editing strings.
class StringChapter : public Teller {
    Q_DECLARE_TR_FUNCTIONS(StringChapter)

public:
    using Teller::Teller;

    Caption tell(const step::Allocated& block) const
    {
        const QString limit = numberText(sim.profile().keys->embstrLimit);
        switch (block.part) {
        case step::Part::IntObject:
            return {tr("The value is a number, so it takes only a 16-byte robj header."),
                    tr("The number is stored in place of the header's pointer: the int encoding."),
                    u"tryObjectEncoding"_s};
        case step::Part::EmbeddedObject:
            return {rounding(tr("Header and text ask for %1 together."), block),
                    tr("Text of up to %1 bytes is an embstr: one allocation instead of two.").arg(limit),
                    u"createEmbeddedStringObject"_s};
        case step::Part::ValueSds:
            return {
                rounding(tr("The text gets an sds of its own, which asks for %1."), block),
                tr("Text that is over %1 bytes, or is to be edited, is stored raw: apart from its header.").arg(limit),
                u"sdsnewlen"_s};
        case step::Part::RawObject:
            return {
                tr("A 16-byte robj header is allocated, and points to the sds."),
                tr("Every value has this header: its type, encoding, LRU or LFU bits, reference count and pointer."),
                u"createRawStringObject"_s};
        case step::Part::Name:
            return {rounding(tr("The name is copied into an sds, which asks for %1."), block),
                    tr("An sds is a small header, the text and a closing zero. Names have no robj."), u"sdsdup"_s};
        default:
            return {tr("A %1-byte dictEntry is allocated to tie the name to the value.").arg(block.given),
                    tr("It is three 8-byte pointers: to the name, to the value and to the next entry in the bucket."),
                    u"dictAddRaw"_s};
        }
    }

    Caption tell(const step::SharedIntegerUsed& /*shared*/) const
    {
        return {said(tr("The value is a small integer, so Redis reuses a shared object and allocates nothing.")),
                tr("Objects for 0 to 9,999 exist from start-up. Sharing is off under maxmemory with LRU or LFU."),
                u"tryObjectEncoding"_s};
    }

    static Caption tell(const step::IntegerRewritten& /*rewritten*/)
    {
        return {tr("The number is rewritten inside its own robj. Nothing is allocated."),
                tr("A counter outside 0 to 9,999 is never shared, so it is safe to change in place."),
                u"incrDecrCommand"_s};
    }

    Caption tell(const step::WrittenInPlace& written) const
    {
        if (written.addedBytes == 0)
            return {tr("The write lands inside the string, so nothing is allocated."),
                    tr("A raw string can be edited in place; an int or an embstr cannot."), u"dbUnshareStringValue"_s};
        return {
            tr("The string grows by %1 into its spare room. Nothing is allocated.").arg(bytesText(written.addedBytes)),
            tr("The header's len rises and its alloc stays. Spare room left: %1.").arg(bytesText(spareRoom())),
            u"sdsMakeRoomFor"_s};
    }

    Caption tell(const step::SdsGrown& grown) const
    {
        const bool doubled = key() != nullptr && key()->value.text.size() < sds::greedyLimit;
        const QString reason =
            doubled ? said(tr("Under 1 MiB, Redis asks for twice the new length, so that further appends are "
                              "free. Spare room: %1."))
                    : said(tr("From 1 MiB, Redis asks for 1 MiB more than the new length. Spare room: %1."));
        return {tr("The text does not fit, so the sds asks for %1 and its block goes from %2 to %3.")
                    .arg(bytesText(grown.requested), numberText(grown.oldBlock), numberText(grown.given)),
                reason.arg(bytesText(spareRoom())), u"sdsMakeRoomFor"_s};
    }

private:
    static QString rounding(const QString& request, const step::Allocated& block)
    {
        return withRounding(request, block.requested, block.given);
    }

    std::uint64_t spareRoom() const { return key() != nullptr ? key()->value.capacity - key()->value.text.size() : 0; }
};

} // namespace

QString withRounding(const QString& request, std::uint64_t requested, std::uint64_t given)
{
    const QString result = given == requested ? StringChapter::tr("That is exactly a jemalloc size class.")
                                              : StringChapter::tr("jemalloc rounds that up to %1, leaving %2 unused.")
                                                    .arg(numberText(given), numberText(given - requested));
    return StringChapter::tr("%1 %2", "two sentences").arg(request.arg(bytesText(requested)), result);
}

Caption tellStringStep(const Step& step, const Simulation& sim)
{
    return tellWith(StringChapter(step, sim), step);
}

} // namespace keyglass
