#include "app/gui/views/expiryround.h"
#include "app/gui/views/view.h"
#include "app/gui/views/welcome.h"
#include "app/narration/figures.h"
#include "engine/timeline/survey.h"

#include <QCoreApplication>
#include <QSet>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

constexpr std::size_t mostCards = 30;
constexpr std::size_t mostCells = 260;
constexpr std::size_t mostTiles = 2400;

// How far along its walk the cursor is when it reaches this hash: it counts with the bits reversed.
std::uint32_t walkPosition(std::uint32_t hash)
{
    std::uint32_t reversed = 0;
    for (int bit = 0; bit < 32; ++bit)
        reversed = reversed << 1 | (hash >> bit & 1);
    return reversed;
}

// The keys with a TTL in the order of the cursor's walk, beside one round of the cycle.
class ExpiryView {
    Q_DECLARE_TR_FUNCTIONS(ExpiryView)

public:
    ExpiryView(Canvas& canvas, const Shot& shot)
        : m_canvas(canvas), m_theme(canvas.theme), m_shot(shot), m_sim(shot.sim), m_db(shot.db()),
          m_round(shot.as<step::ExpiryRound>()), m_classic(m_sim.config.expiryCycle == ExpiryCycle::Classic)
    {
    }

    void draw()
    {
        drawControls();
        const QRectF area = m_canvas.area().adjusted(0, 42, 0, 0);
        if (m_db.expires.empty() && m_round == nullptr && lazyVictim() == nullptr) {
            offerCommands(
                m_canvas, area, tr("No key has a TTL"),
                {{u"SIM FILL 12 TTL 2s-20s"_s, tr("Let the clock run, and watch the cycle find each dead key.")},
                 {u"SIM FILL 200 TTL 1s-5s\nSIM FILL 200 PREFIX long: TTL 1h"_s,
                  tr("Enough dead keys to make it repeat.")},
                 {u"DEBUG SET-ACTIVE-EXPIRE 0\nSET user:1 hello EX 3"_s,
                  tr("No cycle: wait, then GET user:1 finds it dead.")}});
            return;
        }
        const qreal panelWidth = 350;
        const QRectF left = area.adjusted(0, 0, -panelWidth - 32, 0);
        drawKeys(left.adjusted(0, 0, 0, -60));
        drawTotals({left.left(), left.bottom() - 30, left.width(), 30});
        drawExpiryRound(m_canvas, area.adjusted(area.width() - panelWidth, 0, 0, 0), m_shot, m_round);
    }

private:
    struct Placed {
        std::uint32_t position = 0;
        KeyId key = noEntry;
        bool dead = false;
    };

    void drawControls()
    {
        const Config& config = m_sim.config;
        QRectF place(m_canvas.area().topLeft(), QSizeF(0, 28));
        const auto next = [&place](qreal gap, qreal width) {
            return place = QRectF(place.right() + gap, place.top(), width, place.height());
        };
        m_canvas.button(u"cycle.current"_s, next(0, 138),
                        tr("%1: cursor").arg(QString::fromUtf8(m_shot.sim.profile().title)),
                        TypeCommand{u"CONFIG SET sim-expire-cycle current"_s}, !m_classic);
        m_canvas.button(u"cycle.classic"_s, next(4, 138), tr("Classic: random"),
                        TypeCommand{u"CONFIG SET sim-expire-cycle classic"_s}, m_classic);
        m_canvas.text(u"hz"_s, next(22, 20), u"hz"_s, Type::Code, m_theme.muted);
        for (const int hz : {1, 10, 50, 100})
            m_canvas.button(u"hz%1"_s.arg(hz), next(4, 40), QString::number(hz),
                            TypeCommand{u"CONFIG SET hz %1"_s.arg(hz)}, config.effectiveHz() == hz);
        m_canvas.button(
            u"active"_s, next(22, 140), config.activeExpire ? tr("Active expiry: on") : tr("Active expiry: off"),
            TypeCommand{u"DEBUG SET-ACTIVE-EXPIRE %1"_s.arg(config.activeExpire ? 0 : 1)}, config.activeExpire);
        m_canvas
            .button(u"tick"_s, {m_canvas.area().right() - 120, place.top(), 120, place.height()}, tr("Next tick"),
                    TypeCommand{u"SIM TICK"_s})
            .outline(m_theme.accent, 1.5)
            .ink = m_theme.accent;
    }

    // The key that this input has found dead on access, if any.
    const Bytes* lazyVictim() const
    {
        const auto* check = m_shot.latest<step::DeadlineChecked>();
        const std::optional<Bytes>& name = m_shot.step().focus.name;
        return check != nullptr && check->dead && name ? &*name : nullptr;
    }

    std::vector<Placed> placeKeys(std::uint32_t stride) const
    {
        std::vector<Placed> keys;
        for (EntryId entry = 0; entry < m_db.expires.slotCount(); entry += stride) {
            if (m_db.expires.contains(entry))
                keys.push_back({walkPosition(m_db.expires.hashOf(entry)), m_db.expires[entry].key,
                                m_sim.now > m_db.expires[entry].deadline});
        }
        std::ranges::sort(keys, {}, &Placed::position);
        return keys;
    }

    static int indexAt(const std::vector<Placed>& keys, std::uint32_t hash)
    {
        return static_cast<int>(std::ranges::lower_bound(keys, walkPosition(hash), {}, &Placed::position) -
                                keys.begin());
    }

    void drawKeys(const QRectF& area)
    {
        const std::uint32_t stride = strideFor(m_db.expires.size(), mostTiles);
        const std::vector<Placed> keys = placeKeys(stride);
        const int count = static_cast<int>(keys.size());
        const bool tiled = keys.size() > mostCells;
        const QRectF room = area.adjusted(0, 26, 0, 0);
        const Grid grid = keys.size() <= mostCards ? Grid::fitting(room, count, 2.1, count <= 12 ? 60 : 46, 8)
                                                   : Grid::fitting(room, count, tiled ? 1 : 1.3, 30, tiled ? 0 : 4);

        m_canvas.title(u"keys"_s, area.topLeft(), area.width(), tr("%1 with a TTL").arg(keysText(m_db.expires.size())));
        QString scale = keys.size() <= mostCards ? QString() : tr("seconds left");
        if (tiled)
            scale = stride > 1 ? tr("one key in %1 is shown").arg(stride) : QString();
        m_canvas.text(u"keys.scale"_s, {area.topLeft(), QSizeF(area.width(), Canvas::lineHeight)}, scale, Type::Small,
                      m_theme.muted, flushRight);
        if (tiled)
            drawTiles(grid, keys);
        else
            drawCells(grid, keys);

        std::vector<LegendItem> legend{
            {tr("alive"), m_theme.ttl},
            tiled ? LegendItem{tr("dead, still in memory"), m_theme.victim}
                  : LegendItem{tr("dead, still in memory"), m_theme.victimSoft, m_theme.victim, true},
            {.text = tr("sampled"), .stroke = m_theme.text}};
        if (!m_classic && count > 0) {
            const int index = indexAt(keys, static_cast<std::uint32_t>(m_db.expiryCursor));
            const QRectF cell = grid.cell(index % count);
            m_canvas
                .box(u"cursor"_s, {cell.left() - grid.gap / 2 - 2, cell.top() - 3, 4, cell.height() + 6},
                     m_theme.accent)
                .explain(tr("The next round starts here. Keys are drawn in the order that the cursor meets them."));
            legend.push_back({tr("cursor"), m_theme.accent});
        }
        m_canvas.legend(u"legend"_s, area.bottomLeft() + QPointF(0, 5), legend);
    }

    void drawCells(const Grid& grid, const std::vector<Placed>& keys)
    {
        QSet<KeyId> sampled;
        if (m_round != nullptr) {
            for (const step::SampledKey& key : m_round->sample)
                sampled.insert(key.id);
        }
        const KeyId subject = m_shot.view.selected || lazyVictim() != nullptr ? m_shot.subjectId() : noEntry;
        for (int index = 0; index < std::ssize(keys); ++index) {
            const auto [position, key, dead] = keys[static_cast<std::size_t>(index)];
            const QRectF cell = grid.cell(index);
            const QString name = nameText(m_db.keys[key].name);
            const Milliseconds left = m_db.deadlineOf(key) - m_sim.now;
            const QString state = dead ? tr("dead for %1").arg(durationText(-left)) : durationText(left);
            Shape& shape = m_canvas.box(ttlCellId(key), cell, dead ? m_theme.victimSoft : m_theme.ttl);
            shape.explain(name + u'\n' + state).onClick(m_shot.keyRef(key)).leaving({0, 24});
            if (key == subject || sampled.contains(key))
                shape.outline(key == subject ? m_theme.accent : m_theme.text, 2);
            else if (dead)
                shape.outline(m_theme.victim).dash();
            if (keys.size() <= mostCards)
                labelCard(shape, name, dead ? tr("dead") : state, dead);
            else
                labelCell(shape, left);
        }
    }

    void labelCell(Shape& cell, Milliseconds left) const
    {
        cell.label(left < 0 ? u"×"_s : briefDurationText(left), Type::SmallCode,
                   left < 0 ? m_theme.victim : m_theme.text)
            .overflowing(Shape::Overflow::CutEnd);
    }

    void labelCard(const Shape& card, const QString& name, const QString& state, bool dead)
    {
        const QRectF half(card.rect.left() + 3, card.rect.center().y() - 19, card.rect.width() - 6, 19);
        m_canvas.text(card.id + u".name"_s, half, name, Type::SmallCode, m_theme.text, Qt::AlignCenter)
            .overflowing(Shape::Overflow::CutStart)
            .leaving(card.exitMove);
        m_canvas
            .text(card.id + u".left"_s, half.translated(0, half.height()), state, Type::Strong,
                  dead ? m_theme.victim : m_theme.text, Qt::AlignCenter)
            .overflowing(Shape::Overflow::CutEnd)
            .leaving(card.exitMove);
    }

    void drawTiles(const Grid& grid, const std::vector<Placed>& keys)
    {
        const int count = static_cast<int>(keys.size());
        QList<QRgb> tiles;
        for (const Placed& key : keys)
            tiles.push_back((key.dead ? m_theme.victim : m_theme.ttl).rgb());
        m_canvas.mosaic(u"tiles"_s, grid.bounds(count), tiles, grid.columns);
        if (m_round == nullptr)
            return;
        QHash<KeyId, bool> marked; // the classic cycle can pick a key twice
        for (const step::SampledKey& key : m_round->sample) {
            const int index = std::min(indexAt(keys, m_sim.hash(key.name.toString())), count - 1);
            if (!std::exchange(marked[key.id], true))
                m_canvas.box(ttlCellId(key.id), grid.cell(index).adjusted(-1, -1, 0, 0))
                    .outline(m_theme.text, 2)
                    .round(1);
        }
    }

    void drawTotals(const QRectF& row)
    {
        const Stats& stats = m_sim.stats;
        const QSizeF half(row.width() / 2 - 4, row.height());
        const Bytes* found = lazyVictim();
        const bool cycling =
            m_round != nullptr && m_round->dead > 0 && m_round->phase == step::ExpiryRound::Phase::Deleted;
        m_canvas.box(u"lazy"_s, {row.topLeft(), half}, found != nullptr ? m_theme.accent : m_theme.accentSoft)
            .round(15)
            .label(found != nullptr ? tr("Lazy: a command finds %1 dead").arg(nameText(*found))
                                    : tr("Lazy: %1 deleted on access").arg(numberText(stats.expiredOnAccess)),
                   Type::Body, found != nullptr ? m_theme.onAccent : m_theme.text)
            .overflowing(Shape::Overflow::CutEnd);
        m_canvas
            .box(u"cycled"_s, {row.topRight() - QPointF(half.width(), 0), half},
                 cycling ? m_theme.victim : m_theme.victimSoft)
            .label(tr("Active: %1 deleted by the cycle").arg(numberText(stats.expiredKeys - stats.expiredOnAccess)),
                   Type::Body, cycling ? m_theme.card : m_theme.text);
    }

    Canvas& m_canvas;
    const Theme& m_theme;
    const Shot& m_shot;
    const Simulation& m_sim;
    const Database& m_db;
    const step::ExpiryRound* m_round;
    bool m_classic;
};

} // namespace

void layOutExpiry(Canvas& canvas, const Shot& shot)
{
    ExpiryView(canvas, shot).draw();
}

} // namespace keyglass
