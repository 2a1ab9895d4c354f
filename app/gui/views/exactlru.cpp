#include "app/gui/views/evictionpanels.h"
#include "app/narration/figures.h"
#include "engine/store/accessclock.h"
#include "engine/timeline/survey.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

struct ExactLruText {
    Q_DECLARE_TR_FUNCTIONS(ExactLruText)
};

constexpr std::size_t shownAtEachEnd = 5;
constexpr std::size_t mostOrderedKeys = 20'000;
constexpr std::uint64_t linkBytes = 16;

// Most recent first. The lru bits tie within a second; there the key in hand leads, then the newer key.
std::vector<KeyId> recencyOrder(const Shot& shot)
{
    const Dict<Key>& keys = shot.db().keys;
    const KeyId subject = shot.subjectId();
    std::vector<std::tuple<Milliseconds, bool, KeyId>> ranked;
    for (KeyId id = 0; id < keys.slotCount(); id += strideFor(keys.size(), mostOrderedKeys)) {
        if (keys.contains(id))
            ranked.emplace_back(idleTime(shot.sim, accessBits(shot.sim, keys[id].value)), id != subject, ~id);
    }
    std::ranges::sort(ranked);
    std::vector<KeyId> order;
    order.reserve(ranked.size());
    for (const auto& rank : ranked)
        order.push_back(~std::get<KeyId>(rank));
    return order;
}

} // namespace

void drawExactLru(Canvas& canvas, const QRectF& area, const Shot& shot)
{
    const Theme& theme = canvas.theme;
    const Database& db = shot.db();
    canvas.title(
        u"exact"_s, area.topLeft(), area.width(),
        ExactLruText::tr("Exact LRU: each use moves a key to the list's head. Two links cost 16 bytes a key, %1 here")
            .arg(sizeText(linkBytes * db.keys.size())));

    std::vector<KeyId> order = recencyOrder(shot);
    if (order.size() > 2 * shownAtEachEnd + 1) {
        order.erase(order.begin() + shownAtEachEnd + 1, order.end() - shownAtEachEnd);
        order[shownAtEachEnd] = noEntry;
    }
    const QRectF map(area.left(), area.top() + 26, 70, area.height() - 26);
    canvas.box(u"exact.map"_s, map, theme.neutral)
        .label(ExactLruText::tr("hash map"), Type::Small, theme.text)
        .explain(ExactLruText::tr("The map finds a key's node in one step, so relinking it takes constant time."));

    const qreal pitch = (area.width() - 140) / (2 * shownAtEachEnd + 1);
    const KeyId subject = shot.subjectId();
    QRectF place(map.right() + 24, map.top(), pitch - 16, map.height());
    for (const KeyId id : order) {
        const bool last = id == order.back();
        if (id == noEntry) {
            canvas.text(u"exact.gap"_s, place, u"…"_s, Type::Body, theme.muted, Qt::AlignCenter);
        } else {
            Shape& node = canvas.box(idOf(u"node", db, id), place, last ? theme.victimSoft : theme.name);
            node.label(nameText(db.keys[id].name), Type::SmallCode, theme.text)
                .overflowing(Shape::Overflow::CutStart)
                .leaving({60, 0})
                .onClick(shot.keyRef(id));
            if (id == subject) {
                node.outline(theme.accent, 2);
                canvas.arrow(u"exact.lookup"_s, {map.right(), map.bottom() - 4}, {30, 14},
                             {place.center().x(), place.bottom()}, {-24, 12}, theme.accent);
            }
        }
        canvas.text(
            u"exact.link%1"_s.arg(place.left()), {place.right(), place.top(), last ? 60.0 : 16.0, place.height()},
            last ? ExactLruText::tr("tail") : u"⇄"_s, Type::Small, last ? theme.victim : theme.muted, Qt::AlignCenter);
        place.translate(pitch, 0);
    }
}

} // namespace keyglass
