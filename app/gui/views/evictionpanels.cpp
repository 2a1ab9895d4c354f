#include "app/gui/views/evictionpanels.h"

#include "app/gui/views/view.h"
#include "app/narration/figures.h"
#include "engine/store/keyspace.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

struct PoolText {
    Q_DECLARE_TR_FUNCTIONS(PoolText)
};

QString scoreBarId(const Bytes& name)
{
    return u"score "_s + nameText(name);
}

// Longer for the key that should go sooner, relative to the others in the sample.
qreal urgency(EvictionRule rule, std::uint64_t score, std::uint64_t lowest, std::uint64_t highest)
{
    if (rule == EvictionRule::Lru || rule == EvictionRule::Lrm)
        lowest = 0;
    return highest == lowest ? 0.5
                             : 0.06 + 0.94 * static_cast<qreal>(score - lowest) / static_cast<qreal>(highest - lowest);
}

QString scoreMeaning(EvictionRule rule)
{
    if (rule == EvictionRule::Lfu)
        return PoolText::tr("2  Score them: the lowest counter goes first");
    if (rule == EvictionRule::Lrm)
        return PoolText::tr("2  Score them: the longest unwritten goes first");
    return rule == EvictionRule::Ttl ? PoolText::tr("2  Score them: the least time left goes first")
                                     : PoolText::tr("2  Score them: the longest idle goes first");
}

void drawPoolSlot(Canvas& canvas, const QRectF& place, const Shot& shot, const PoolSlot& slot, const QString& id,
                  bool top)
{
    const Theme& theme = canvas.theme;
    const step::EvictionSample* sample = currentSample(shot);
    const bool fresh =
        sample != nullptr && sample->offered && std::ranges::any_of(sample->candidates, [&](const auto& key) {
            return key.admitted && key.score == slot.score && key.name == slot.name;
        });
    const bool ghost = findKey(shot.sim, slot.database, slot.name.toString()) == noEntry;
    const bool leaving = top && isOneOf<step::VictimChosen, step::GhostDropped>(shot.step());
    const QString name = nameText(slot.name);
    const Milliseconds now = shot.sim.now;
    const EvictionRule rule = shot.sim.config.policy.rule;
    const QPointF exit = top ? QPointF(70, 0) : QPointF(-30, 0);

    Shape& box = canvas.box(id, place, fresh ? theme.accentSoft : theme.neutral)
                     .round(6)
                     .from(scoreBarId(slot.name))
                     .leaving(exit);
    box.explain(
        name + u'\n' +
        (ghost
             ? PoolText::tr("This key is gone, but the pool does not know.")
             : PoolText::tr("Its score when sampled: %1. It is never updated.").arg(scoreText(rule, slot.score, now))));
    box.onClick(KeyRef{slot.database, slot.name.toString()});
    if (ghost) {
        box.fill = theme.card;
        box.hatch(theme.line);
    }
    if (leaving) {
        box.fill = theme.victimSoft;
        box.outline(theme.victim, 2);
    } else if (fresh) {
        box.outline(theme.accent, 1.5);
    }
    const QRectF half(place.left() + 2, place.top() + 3, place.width() - 4, place.height() / 2 - 3);
    canvas
        .text(id + u".score"_s, half, scoreText(rule, slot.score, now, Brevity::Brief), Type::Strong, theme.text,
              Qt::AlignCenter)
        .overflowing(Shape::Overflow::CutEnd)
        .from(box.origin)
        .leaving(exit);
    canvas.text(id + u".name"_s, half.translated(0, half.height()), name, Type::SmallCode, theme.muted, Qt::AlignCenter)
        .overflowing(Shape::Overflow::CutStart)
        .from(box.origin)
        .leaving(exit);
}

} // namespace

const step::EvictionSample* currentSample(const Shot& shot)
{
    const bool choosing =
        isOneOf<step::EvictionSample, step::GhostDropped, step::VictimChosen, step::Evicted>(shot.step());
    return choosing ? shot.latest<step::EvictionSample>() : nullptr;
}

QString candidateId(KeyId id)
{
    return u"candidate"_s + QString::number(id);
}

void drawPolicyMatrix(Canvas& canvas, const QRectF& area, const Simulation& sim)
{
    const std::span<const EvictionPolicy> policies = sim.profile().policies;
    constexpr qreal labelWidth = 70;
    constexpr qreal rowHeight = 31;
    const auto columns = static_cast<int>(std::ranges::count(policies, true, &EvictionPolicy::volatileOnly));
    const qreal pitch = (area.width() - labelWidth + 4) / columns;
    canvas.title(u"policy"_s, area.topLeft() + QPointF(0, 3), area.width() - 2 * pitch,
                 PoolText::tr("Policy: scope by rule"));
    canvas.note(u"scope.all"_s, area.topLeft() + QPointF(0, rowHeight + 4), labelWidth, PoolText::tr("all keys"));
    canvas.note(u"scope.ttl"_s, area.topLeft() + QPointF(0, 2 * rowHeight + 4), labelWidth, PoolText::tr("with a TTL"));
    for (const EvictionPolicy& policy : policies) {
        const QString name = QString::fromUtf8(policy.name);
        const bool refuses = policy.rule == EvictionRule::None;
        const int column = refuses ? columns - 2 : static_cast<int>(policy.rule) - 1;
        const int row = (refuses ? 0 : 1) + (policy.volatileOnly ? 1 : 0);
        const QRectF place(area.left() + labelWidth + column * pitch, area.top() + row * rowHeight,
                           (refuses ? 2 : 1) * pitch - 4, rowHeight - 4);
        canvas.button(name, place, name.section(u'-', -1), TypeCommand{u"CONFIG SET maxmemory-policy "_s + name},
                      policy == sim.config.policy);
    }
}

void drawScores(Canvas& canvas, const QRectF& area, const Shot& shot)
{
    const Theme& theme = canvas.theme;
    const EvictionRule rule = shot.sim.config.policy.rule;
    canvas.title(u"scores"_s, area.topLeft(), area.width(), scoreMeaning(rule));
    const step::EvictionSample* sample = currentSample(shot);
    const QRectF rows = area.adjusted(0, 24, 0, 0);
    if (sample == nullptr || sample->candidates.empty()) {
        canvas.paragraph(
            u"scores.none"_s, rows,
            sample != nullptr
                ? PoolText::tr("This sample met only empty buckets.")
                : aboutServer(shot.sim,
                              PoolText::tr("For each victim, Redis samples %1 keys and offers them to the pool."))
                      .arg(shot.sim.config.maxmemorySamples));
        return;
    }

    const auto& candidates = sample->candidates;
    const auto [lowest, highest] = std::ranges::minmax(candidates, {}, &step::Candidate::score);
    const auto fitting = static_cast<std::size_t>(rows.height() / 15);
    const std::size_t shown = candidates.size() > fitting ? fitting - 1 : candidates.size();
    const qreal pitch = std::min(rows.height() / static_cast<qreal>(std::min(candidates.size(), fitting)), 32.0);
    QRectF row(rows.topLeft(), QSizeF(rows.width(), pitch));
    QHash<QString, bool> drawn;
    for (std::size_t index = 0; index < shown; ++index, row.translate(0, pitch)) {
        const step::Candidate& key = candidates[index];
        const QString id = u"row%1.%2"_s.arg(index).arg(key.id);
        const bool refused = sample->offered && !key.admitted;
        const qreal thickness = std::min(pitch - 4, 18.0);
        const QRectF bar(row.left() + 92, row.center().y() - thickness / 2,
                         (row.width() - 226) * urgency(rule, key.score, lowest.score, highest.score), thickness);
        canvas
            .text(id + u".name"_s, {row.topLeft(), QSizeF(86, pitch)}, nameText(key.name), Type::SmallCode, theme.text)
            .overflowing(Shape::Overflow::CutStart)
            .from(candidateId(key.id));
        // A sample can hold a key twice, and two long names can look alike.
        const bool repeated = std::exchange(drawn[scoreBarId(key.name)], true);
        canvas.box(repeated ? id : scoreBarId(key.name), bar, refused ? theme.neutral : theme.accent)
            .from(candidateId(key.id));
        canvas.text(id + u".score"_s, {bar.right() + 6, row.top(), 70, pitch},
                    scoreText(rule, key.score, shot.sim.now, Brevity::Brief), Type::Small, theme.text);
        if (sample->offered)
            canvas.text(id + u".fate"_s, row, refused ? PoolText::tr("stays out") : PoolText::tr("enters"), Type::Small,
                        refused ? theme.muted : theme.accent, flushRight);
    }
    if (shown < candidates.size())
        canvas.text(u"scores.more"_s, row, PoolText::tr("and %1 more").arg(numberText(candidates.size() - shown)),
                    Type::Small, theme.muted);
}

void drawPool(Canvas& canvas, const QRectF& area, const Shot& shot)
{
    const Theme& theme = canvas.theme;
    const EvictionState& state = shot.sim.eviction;
    canvas.title(u"pool"_s, area.topLeft(), area.width() - 180,
                 PoolText::tr("3  Keep the best 16 in the pool, and evict from its right end"));
    const QRectF row = area.adjusted(0, 26, -52, 0);
    const qreal pitch = row.width() / EvictionState::poolCapacity;
    const std::size_t vacant = EvictionState::poolCapacity - state.poolSize;
    const auto placeOf = [&](std::size_t index) {
        return QRectF(row.left() + static_cast<qreal>(index) * pitch, row.top(), pitch - 4, row.height());
    };
    for (std::size_t index = 0; index < vacant; ++index)
        canvas.box(u"vacant%1"_s.arg(index), placeOf(index)).outline(theme.line).dash().round(6);

    // A key can be in the pool twice. Counting from the right keeps each copy's id as others arrive.
    QHash<QString, int> copies;
    for (std::size_t index = state.poolSize; index-- > 0;) {
        const PoolSlot& slot = state.pool[index];
        const QString id = u"slot%1.%2."_s.arg(slot.hash).arg(slot.score);
        drawPoolSlot(canvas, placeOf(vacant + index), shot, slot, id + QString::number(copies[id]++),
                     index + 1 == state.poolSize);
    }
    const QPointF exit(row.right() + 2, row.center().y() + 6);
    canvas.arrow(u"pool.exit"_s, exit, {}, exit + QPointF(46, 0), {}, theme.victim);
    canvas.text(u"pool.exit.text"_s, {exit.x(), exit.y() - 22, 46, 18}, PoolText::tr("evict"), Type::Strong,
                theme.victim, Qt::AlignCenter);
}

} // namespace keyglass
