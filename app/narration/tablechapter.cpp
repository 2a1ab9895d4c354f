#include "app/narration/teller.h"

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

// The keyspace and expires tables growing, shrinking and rehashing.
class TableChapter : public Teller {
    Q_DECLARE_TR_FUNCTIONS(TableChapter)

public:
    using Teller::Teller;

    Caption tell(const step::TableResized& resize) const
    {
        const QString table = tableName(resize.table);
        const QString buckets = numberText(resize.to);
        const QString bytes = bytesText(resize.to * sim.profile().table->bucketBytes);
        const TableType& type = *sim.profile().table;
        if (resize.from == 0 && resize.to == 1)
            return {tr("The %1 table gets its first bucket: %2.").arg(table, bytes),
                    tr("A bucket is one cache line, with slots for seven keys. All keys share this cost."),
                    u"dictExpand"_s};
        if (resize.from == 0)
            return {tr("The %1 table gets its first %2 buckets: %3.").arg(table, buckets, bytes),
                    type.slots > 1
                        ? tr("A bucket is one cache line, with slots for seven keys. All keys share this cost.")
                        : tr("A bucket is one 8-byte pointer. All keys share this cost."),
                    u"dictExpand"_s};
        if (resize.to > resize.from)
            return {tr("The %1 table is full, so a second array of %2 buckets is allocated: %3.")
                        .arg(table, buckets, bytes),
                    tr("Both arrays are held while the entries move over a few at a time, so no command waits long."),
                    u"_dictExpandIfNeeded"_s};
        const QString sentence =
            type.shrinksOnDelete
                ? tr("The %1 table is down to %2 full or less, so a smaller array is allocated: %3.")
                      .arg(table, percentText(type.shrinkLoad), bytes)
                : tr("The %1 table is under 10% full, so the cron allocates a smaller array of %2 buckets.")
                      .arg(table, buckets);
        const bool swapped = !db().withTable(resize.table, [](const auto& dict) { return dict.isRehashing(); });
        return {sentence,
                swapped ? tr("It is empty, so the old array is freed at once, with no rehash.")
                        : tr("Shrinking is a rehash too: memory rises a little before it falls."),
                u"tryResizeHashTables"_s};
    }

    static Caption tell(const step::GrowthPutOff& putOff)
    {
        return {tr("The %1 table is full, but %2 more buckets would pass maxmemory, so it does not grow.")
                    .arg(tableName(putOff.table), numberText(putOff.to)),
                tr("Longer chains cost less than evicting keys to make room for pointers."), u"dictExpandAllowed"_s};
    }

    static Caption tell(const step::ChainsMoved& moved)
    {
        const QString table = tableName(moved.table);
        if (moved.byCron)
            return {tr("The cron moves %1 to the %2 table's new array.").arg(keysText(moved.entries), table),
                    tr("It spends up to a millisecond of each tick on this, so that an idle server finishes too."),
                    u"incrementallyRehash"_s};
        if (moved.entries == 0)
            return {tr("This operation helps the %1 table's rehash, but finds only empty buckets.").arg(table),
                    tr("It gives up after ten, to stay quick."), u"dictRehash"_s};
        return {tr("On its way, this operation moves one bucket (%1) to the %2 table's new array.")
                    .arg(keysText(moved.entries), table),
                tr("Every find, insert and delete does one such step. Only pointers change: no key is copied."),
                u"dictRehash"_s};
    }

    static Caption tell(const step::RehashFinished& finished)
    {
        return {tr("The %1 table's old array is empty, and is freed: %2.")
                    .arg(tableName(finished.table), bytesText(finished.freedBytes)),
                tr("The rehash is over, and the new array takes its place."), u"dictRehash"_s};
    }

private:
    static QString tableName(Table table) { return table == Table::Keyspace ? tr("keyspace") : tr("expires"); }
};

} // namespace

Caption tellTableStep(const Step& step, const Simulation& sim)
{
    return tellWith(TableChapter(step, sim), step);
}

} // namespace keyglass
