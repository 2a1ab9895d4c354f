#include "app/gui/views/evictionpanels.h"
#include "app/gui/views/view.h"
#include "app/gui/views/welcome.h"
#include "app/narration/figures.h"
#include "engine/reclaim/evictionpool.h"
#include "engine/timeline/survey.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

constexpr std::size_t mostCards = 24;
constexpr std::size_t mostCells = 260;

// The candidates and the sample at the left, the policy and the scores at the right, the pool below.
class EvictionView {
    Q_DECLARE_TR_FUNCTIONS(EvictionView)

public:
    EvictionView(Canvas& canvas, const Shot& shot)
        : m_canvas(canvas), m_theme(canvas.theme), m_shot(shot), m_sim(shot.sim), m_db(shot.db()),
          m_policy(m_sim.config.policy), m_table(candidateTable(m_policy)), m_sample(currentSample(shot))
    {
    }

    void draw()
    {
        const QRectF area = m_canvas.area();
        if (m_sim.keyCount() == 0 && m_sim.config.maxmemory == 0) {
            drawWelcome(area);
            return;
        }
        const bool showsExact = m_policy.rule == EvictionRule::Lru && m_shot.view.knobs.value(u"exact-lru"_s) != 0;
        const qreal bottomHeight = (usesPool() ? 76 : 0) + (showsExact ? 64 : 0);
        const QRectF upper = area.adjusted(0, 0, 0, -bottomHeight - (usesPool() ? 8 : 0));
        const QRectF right = upper.adjusted(upper.width() - 340, 0, 0, 0);
        const QRectF left = upper.adjusted(0, 0, -372, 0);

        if (m_sim.keyCount() == 0 && m_sample == nullptr)
            offerCommands(m_canvas, left, tr("No keys yet"),
                          {{u"SIM FILL 200 OVER 200s"_s, tr("Keys of different ages.")},
                           {u"SIM TRAFFIC 20000 ZIPF"_s, tr("A cache in use.")}});
        else
            drawCandidates(left.adjusted(0, 0, 0, -42));
        drawPolicyMatrix(m_canvas, right, m_sim);
        const QRectF scores = right.adjusted(0, policyMatrixHeight + 8, 0, 0);
        if (const QString why = whyNoScores(); !why.isEmpty())
            drawNotice(scores, why);
        else
            drawScores(m_canvas, scores, m_shot);
        if (!usesPool())
            return;

        const QRectF pool(area.left(), area.bottom() - bottomHeight, area.width(), 76);
        if (m_policy.rule == EvictionRule::Lru)
            m_canvas.button(u"exact.toggle"_s, {pool.right() - 170, pool.top() - 3, 170, 24},
                            tr("Compare with exact LRU"), SetKnob{u"exact-lru"_s, showsExact ? 0 : 1}, showsExact);
        drawPool(m_canvas, pool, m_shot);
        if (showsExact)
            drawExactLru(m_canvas, {area.left(), pool.bottom() + 6, area.width(), 52}, m_shot);
    }

private:
    bool usesPool() const { return m_policy.rule != EvictionRule::None && m_policy.rule != EvictionRule::Random; }

    void drawWelcome(const QRectF& area)
    {
        const QString small =
            u"CONFIG SET maxmemory-policy allkeys-lru\nSIM FILL 12 OVER 60s\nCONFIG SET maxmemory 1500"_s;
        const QString large =
            u"CONFIG SET maxmemory-policy allkeys-lru\nCONFIG SET maxmemory 1mb\nSIM TRAFFIC 200000 ZIPF KEYS 100000"_s;
        offerCommands(m_canvas, area, tr("Nothing is evicted until maxmemory is set"),
                      {{small, tr("Twelve keys of different ages, then a limit.")},
                       {large, tr("A cache under traffic: who survives?")}});
    }

    QString whyNoScores() const
    {
        if (m_policy.rule == EvictionRule::None)
            return tr("noeviction never removes a key. Over the limit, commands that can grow memory are refused.");
        if (m_policy.volatileOnly && m_sim.countIn(Table::Expires) == 0 && m_sample == nullptr)
            return tr("No key has a TTL, so this policy has no candidate. Over the limit, it acts like noeviction.");
        if (m_shot.as<step::WriteRefused>() != nullptr)
            return tr("No key is left to evict, and memory is still over the limit.");
        if (m_sim.config.maxmemory == 0)
            return tr(
                "maxmemory is 0, which means no limit, so nothing is evicted. Set one with CONFIG SET maxmemory.");
        return usesPool() ? QString()
                          : tr("A random policy takes any candidate. It needs no sample, no score and no pool.");
    }

    void drawNotice(const QRectF& area, const QString& text)
    {
        const bool refused = m_shot.as<step::WriteRefused>() != nullptr;
        const QRectF box(area.topLeft(), QSizeF(area.width(), std::min(area.height(), refused ? 104.0 : 80.0)));
        m_canvas.box(u"notice"_s, box, refused ? m_theme.victimSoft : m_theme.window).round(8);
        if (refused)
            m_canvas
                .title(u"notice.title"_s, box.topLeft() + QPointF(12, 9), box.width() - 24,
                       tr("OOM: the write is refused"))
                .ink = m_theme.victim;
        m_canvas.paragraph(u"notice.text"_s, box.adjusted(12, refused ? 32 : 9, -12, -2), text).ink = m_theme.text;
    }

    void drawCandidates(const QRectF& area)
    {
        const std::size_t candidates = m_db.sizeOf(m_table);
        const Survivors survivors = surveySurvivors(m_sim);
        const bool mapped = candidates > mostCells;
        QString title = m_policy.volatileOnly ? tr("Candidates: the %1 with a TTL").arg(keysText(candidates))
                                              : tr("Candidates: all %1").arg(keysText(candidates));
        if (m_policy.rule == EvictionRule::None)
            title = tr("%1, and none may be evicted").arg(keysText(candidates));
        else if (mapped)
            title = tr("Survivors: %1, in the order of an exact policy").arg(keysText(survivors.living));
        else if (usesPool())
            title = (m_policy.volatileOnly ? tr("1  Sample %1 of the %2 with a TTL") : tr("1  Sample %1 of %2"))
                        .arg(numberText(std::min(static_cast<std::size_t>(m_sim.config.maxmemorySamples), candidates)),
                             keysText(candidates));
        if (mapped && usesPool())
            title.prepend(u"1  "_s);
        if (m_db.keys.size() != m_sim.keyCount())
            title = tr("%1, in database %2").arg(title, QString::number(m_shot.database()));
        m_canvas.title(u"candidates"_s, area.topLeft(), area.width(), title);

        const QPointF below = area.bottomLeft() + QPointF(0, 5);
        if (mapped)
            drawSurvivors(m_canvas, area.adjusted(0, 26, 0, 0), m_shot, survivors);
        else
            drawCells(area.adjusted(0, 26, 0, 0), below);
        if (survivors.victims > 0)
            m_canvas
                .text(u"accuracy"_s, {below + QPointF(0, 19), QSizeF(area.width(), Canvas::lineHeight)},
                      tr("Accuracy: an exact policy could take %1 of the latest victims (%2) too, counting ties.")
                          .arg((survivors.estimated ? u"≈ "_s : QString()) + percentText(survivors.accuracy),
                               numberText(survivors.victims)),
                      Type::Small, m_theme.ideal)
                .explain(tr("Ties count as right. A random policy is judged against exact LRU."));
    }

    // In bucket order, so that a sample shows as the run of neighbours that it is. Keys out of scope follow.
    std::vector<KeyId> keysInOrder() const
    {
        std::vector<std::pair<std::uint64_t, KeyId>> placed;
        m_db.withTable(m_table, [&](const auto& dict) {
            for (EntryId entry = 0; entry < dict.slotCount(); ++entry) {
                if (dict.contains(entry))
                    placed.emplace_back(dict.insertionBucket(dict.hashOf(entry)).index, m_db.keyAt(m_table, entry));
            }
        });
        std::ranges::sort(placed);
        std::vector<KeyId> keys;
        keys.reserve(placed.size());
        for (const auto& [bucket, key] : placed)
            keys.push_back(key);
        for (KeyId id = 0; m_policy.volatileOnly && id < m_db.keys.slotCount() && keys.size() < mostCells; ++id) {
            if (m_db.keys.contains(id) && !m_db.hasTtl(id))
                keys.push_back(id);
        }
        return keys;
    }

    bool isCandidate(KeyId id) const { return !m_policy.volatileOnly || m_db.hasTtl(id); }

    void drawCells(const QRectF& area, QPointF legendCorner)
    {
        const std::vector<KeyId> keys = keysInOrder();
        const int count = static_cast<int>(keys.size());
        const bool cards = keys.size() <= mostCards;
        const Grid grid =
            cards ? Grid::fitting(area, count, 2.2, count <= 12 ? 58 : 44, 8) : Grid::fitting(area, count, 1.3, 30, 4);
        std::uint64_t lowest = UINT64_MAX;
        std::uint64_t highest = 0;
        for (const KeyId id : keys) {
            if (isCandidate(id)) {
                lowest = std::min(lowest, evictionScore(m_sim, m_db, id));
                highest = std::max(highest, evictionScore(m_sim, m_db, id));
            }
        }

        const auto* victim = m_shot.as<step::VictimChosen>();
        const KeyId victimId = victim != nullptr ? victim->id : noEntry;
        const KeyHandle exact =
            m_policy.rule == EvictionRule::None ? KeyHandle{} : exactVictim(m_sim, {m_shot.database(), victimId});
        const KeyId selected = m_shot.view.selected ? m_shot.subjectId() : noEntry;
        for (int index = 0; index < count; ++index) {
            const KeyId id = keys[static_cast<std::size_t>(index)];
            Shape& cell = drawCell(id, grid.cell(index), cards, lowest, highest);
            if (id == victimId) {
                cell.fill = m_theme.victimSoft;
                cell.outline(m_theme.victim, 2.5);
            } else if (id == selected) {
                cell.outline(m_theme.accent, 2.5);
            } else if (m_sample != nullptr && std::ranges::count(m_sample->candidates, id, &step::Candidate::id) > 0) {
                cell.outline(m_theme.text, 2);
            }
            if (id == exact.id && exact.database == m_shot.database())
                m_canvas.box(u"exact.choice"_s, grid.cell(index).adjusted(-2.5, -2.5, 2.5, 2.5))
                    .outline(m_theme.ideal, 2)
                    .dash()
                    .round(5);
        }

        std::vector<LegendItem> legend{{scaleText(), mix(m_theme.card, m_theme.accent, 0.4)}};
        if (usesPool())
            legend.push_back({.text = tr("sampled"), .stroke = m_theme.text});
        if (m_policy.rule != EvictionRule::None) {
            legend.push_back({tr("victim"), m_theme.victimSoft, m_theme.victim});
            legend.push_back({.text = tr("exact choice"), .stroke = m_theme.ideal, .dashed = true});
        }
        if (m_policy.volatileOnly)
            legend.push_back({.text = tr("no TTL"), .stroke = m_theme.line, .hatched = true});
        m_canvas.legend(u"legend"_s, legendCorner, legend);
    }

    QString scaleText() const
    {
        if (m_policy.rule == EvictionRule::Lfu)
            return tr("counter; bluer is safer");
        if (m_policy.rule == EvictionRule::Lrm)
            return tr("seconds since the last write; bluer is safer");
        return m_policy.rule == EvictionRule::Ttl ? tr("seconds left; bluer is safer")
                                                  : tr("seconds idle; bluer is newer");
    }

    Shape& drawCell(KeyId id, const QRectF& place, bool card, std::uint64_t lowest, std::uint64_t highest)
    {
        const QString name = nameText(m_db.keys[id].name);
        Shape& cell =
            m_canvas.box(candidateId(id), place, m_theme.card).round(4).leaving({0, 40}).onClick(m_shot.keyRef(id));
        QString figure = tr("no TTL");
        if (isCandidate(id)) {
            const std::uint64_t score = evictionScore(m_sim, m_db, id);
            const qreal safety =
                highest == lowest ? 0.5 : static_cast<qreal>(highest - score) / static_cast<qreal>(highest - lowest);
            cell.fill = mix(m_theme.card, m_theme.accent, 0.1 + (m_theme.dark ? 0.4 : 0.45) * safety);
            figure = scoreText(m_policy.rule, score, m_sim.now, Brevity::Brief);
            if (!card)
                cell.label(scoreText(m_policy.rule, score, m_sim.now, Brevity::Bare), Type::SmallCode, m_theme.text)
                    .overflowing(Shape::Overflow::CutEnd);
        } else {
            cell.hatch(m_theme.line);
        }
        if (card) {
            const QRectF half(place.left() + 3, place.top() + 3, place.width() - 6, place.height() / 2 - 3);
            m_canvas.text(cell.id + u".name"_s, half, name, Type::SmallCode, m_theme.text, Qt::AlignCenter)
                .overflowing(Shape::Overflow::CutStart)
                .leaving({0, 40});
            m_canvas
                .text(cell.id + u".score"_s, half.translated(0, half.height()), figure, Type::Strong, m_theme.text,
                      Qt::AlignCenter)
                .overflowing(Shape::Overflow::CutEnd)
                .leaving({0, 40});
        }
        return cell.explain(name + u'\n' + figure);
    }

    Canvas& m_canvas;
    const Theme& m_theme;
    const Shot& m_shot;
    const Simulation& m_sim;
    const Database& m_db;
    EvictionPolicy m_policy;
    Table m_table;
    const step::EvictionSample* m_sample;
};

} // namespace

void layOutEviction(Canvas& canvas, const Shot& shot)
{
    EvictionView(canvas, shot).draw();
}

} // namespace keyglass
