#include "app/gui/views/heap/heapviews.h"
#include "app/gui/views/view.h"
#include "app/gui/views/welcome.h"
#include "app/narration/figures.h"
#include "engine/heap/sharedpages.h"
#include "engine/store/footprint.h"
#include "engine/store/forkstate.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

constexpr std::size_t mostCells = 160;

// The machine's RAM above, and below it each page of the fork: shared in the middle, or split to the two sides.
class ForkView {
    Q_DECLARE_TR_FUNCTIONS(ForkView)

public:
    ForkView(Canvas& canvas, const Shot& shot)
        : m_canvas(canvas), m_theme(canvas.theme), m_shot(shot), m_sim(shot.sim), m_fork(*m_sim.fork),
          m_footprint(footprintOf(m_sim))
    {
    }

    void draw()
    {
        const QRectF area = m_canvas.area();
        if (!m_fork.child && !m_sim.killed && m_sim.keyCount() == 0) {
            const QString start =
                u"DEBUG POPULATE 2000 key 200\nCONFIG SET rdb-key-save-delay 30000\nBGSAVE\nSET key:7 changed"_s;
            const QString fatal =
                u"DEBUG POPULATE 10000 key 1000\nCONFIG SET sim-machine-memory 16mb rdb-key-save-delay 1000\nBGSAVE"_s;
            offerCommands(m_canvas, area, tr("BGSAVE forks a child, which shares the server's pages"),
                          {{start, tr("One small write copies whole pages.")},
                           {fatal, tr("A small machine. Then overwrite keys.")}});
            return;
        }
        drawMachine({area.topLeft(), QSizeF(area.width(), 70)});
        const QRectF middle = area.adjusted(0, 80, 0, -58);
        if (m_sim.heap.isForked())
            drawPages(middle);
        else if (!m_sim.killed)
            offerCommands(m_canvas, middle, lastChildText(), {{slowSave(), tr("A save slow enough to watch.")}});
        const QRectF bottom(area.left(), area.bottom() - 50, area.width(), 50);
        if (m_sim.killed)
            drawKill(bottom);
        else if (m_fork.child)
            drawChild(bottom, *m_fork.child);
    }

    static Headline headline(const Simulation& sim)
    {
        const Footprint footprint = footprintOf(sim);
        const std::uint64_t machine = sim.config.machineMemory;
        return {dataHeadline(sim).front(),
                heapHeadline(sim)[1],
                {u"current_cow_size"_s, u"≈ "_s + sizeText(footprint.child),
                 tr("Pages that only the child holds. Neither used_memory nor RSS shows them.")},
                {tr("machine's RAM left"),
                 machine == 0 ? tr("no limit") : u"≈ "_s + sizeText(machine - std::min(machine, footprint.total())),
                 tr("Set the machine's RAM with CONFIG SET sim-machine-memory.")}};
    }

    static QString plotTitle() { return tr("RSS + copies"); }
    static QString limitTitle() { return tr("machine"); }

private:
    QString slowSave() const
    {
        constexpr std::size_t microseconds = 60'000'000;
        return u"CONFIG SET rdb-key-save-delay %1\nBGSAVE"_s.arg(microseconds /
                                                                 std::max<std::size_t>(m_sim.keyCount(), 1));
    }

    QString lastChildText() const
    {
        const ChildRecord& record = m_fork.save.lastDuration >= 0 ? m_fork.save : m_fork.rewrite;
        if (record.lastFailed)
            return tr("The last child did not finish");
        return record.lastDuration < 0 ? tr("There is no child")
                                       : tr("The last child lived %1, and held up to ≈ %2 on its own")
                                             .arg(durationText(record.lastDuration), sizeText(record.lastCopiedBytes));
    }

    void drawMachine(const QRectF& area)
    {
        const std::uint64_t machine = m_sim.config.machineMemory;
        const auto whole = static_cast<qreal>(
            std::max({machine == 0 ? 2 * m_footprint.rss() : machine, m_footprint.total(), std::uint64_t{1}}));
        const QRectF track(area.left(), area.top() + 22, area.width(), 26);
        const auto widthOf = [&](std::uint64_t bytes) { return track.width() * static_cast<qreal>(bytes) / whole; };
        m_canvas.title(
            u"machine"_s, area.topLeft(), area.width(),
            machine == 0
                ? tr("RAM in use: ≈ %1. The bar ends at twice the server's RSS").arg(sizeText(m_footprint.total()))
                : tr("RAM in use: ≈ %1 of the machine's %2").arg(sizeText(m_footprint.total()), sizeText(machine)));
        m_canvas.box(u"machine.track"_s, track).outline(m_theme.line);
        const QRectF rss(track.topLeft(), QSizeF(widthOf(m_footprint.rss()), track.height()));
        m_canvas.box(u"machine.rss"_s, rss, m_theme.header);
        m_canvas.box(u"machine.copies"_s, {rss.topRight(), QSizeF(widthOf(m_footprint.child), track.height())},
                     m_theme.victim);
        if (machine != 0)
            m_canvas.box(u"machine.limit"_s,
                         {track.left() + widthOf(machine) - 2, track.top() - 5, 3, track.height() + 10}, m_theme.text);
        m_canvas.legend(u"machine.legend"_s, track.bottomLeft() + QPointF(0, 4),
                        {{tr("the server's RSS: ≈ %1").arg(sizeText(m_footprint.rss())), m_theme.header},
                         {tr("held by the child alone: ≈ %1").arg(sizeText(m_footprint.child)), m_theme.victim}});
    }

    void drawPages(const QRectF& area)
    {
        const SharedPages& pages = m_sim.heap.sharedPages();
        const std::vector<SharedPages::Cell> cells = pages.cells(mostCells);
        const qreal width = (area.width() - 2 * 44) / 3;
        const auto columnAt = [&](int index) {
            return QRectF(area.left() + index * (width + 44), area.top(), width, area.height() - 18);
        };
        drawColumn(u"parent"_s, columnAt(0), cells, tr("The server's own copies: %1"), m_theme.accent,
                   {PageState::Copied, PageState::Dismissed});
        drawColumn(u"child"_s, columnAt(2), cells, tr("The child's originals: %1"), m_theme.victim,
                   {PageState::Copied, PageState::Abandoned});
        drawColumn(u"shared"_s, columnAt(1), cells, tr("Shared by both: %1"), mix(m_theme.header, m_theme.accent, 0.15),
                   {PageState::Shared});
        const qreal middle = columnAt(1).center().y();
        m_canvas.arrow(u"split.left"_s, {columnAt(1).left() - 8, middle}, {}, {columnAt(0).right() + 8, middle}, {},
                       m_theme.muted);
        m_canvas.arrow(u"split.right"_s, {columnAt(1).right() + 8, middle}, {}, {columnAt(2).left() - 8, middle}, {},
                       m_theme.muted);
        const std::uint64_t perCell = (pages.pagesAtFork() + cells.size() - 1) / std::max<std::size_t>(cells.size(), 1);
        m_canvas.text(u"pages.scale"_s, {area.left(), area.bottom() - 16, area.width(), 16},
                      perCell <= 1 ? tr("Each square is a 4 KiB page. The first write to one splits it in two.")
                                   : tr("Each square is %1 pages of 4 KiB. The first write to a page splits it in two.")
                                         .arg(numberText(perCell)),
                      Type::Small, m_theme.muted, Qt::AlignCenter);
    }

    // A cell's colour is as strong as the share of its pages that are in these states.
    void drawColumn(const QString& id, const QRectF& area, const std::vector<SharedPages::Cell>& cells,
                    const QString& title, const QColor& colour, std::initializer_list<PageState> states)
    {
        const auto countIn = [states](const SharedPages::Tally& tally) {
            std::uint64_t count = 0;
            for (const PageState state : states)
                count += tally[state];
            return count;
        };
        m_canvas.title(id, area.topLeft(), area.width(),
                       title.arg(sizeText(countIn(m_sim.heap.sharedPages().tally()) * sizeclass::pageBytes)));
        m_canvas.box(id + u".frame"_s, area.adjusted(0, 22, 0, 0), m_theme.window).round(8);
        const Grid grid = Grid::fitting(area.adjusted(8, 30, -8, -8), static_cast<int>(cells.size()), 1, 30, 2);
        const auto* copied = m_shot.as<step::PageCopied>();
        for (int index = 0; index < std::ssize(cells); ++index) {
            const SharedPages::Cell& cell = cells[static_cast<std::size_t>(index)];
            const auto count = static_cast<qreal>(countIn(cell.tally));
            if (count == 0)
                continue;
            const auto all =
                static_cast<qreal>(std::accumulate(cell.tally.pages.begin(), cell.tally.pages.end(), std::uint64_t{0}));
            Shape& square = m_canvas.box(id + QString::number(index), grid.cell(index),
                                         mix(m_theme.window, colour, 0.2 + 0.8 * count / all));
            square.round(2).from(u"shared"_s + QString::number(index));
            if (copied != nullptr && copied->firstPage < cell.span.end() &&
                copied->firstPage + copied->pages > cell.span.first)
                square.outline(m_theme.text, 2);
        }
    }

    void drawChild(const QRectF& area, const Child& child)
    {
        const double done = child.progressAt(m_sim.now);
        const QRectF line(area.topLeft(), QSizeF(area.width() - 190, Canvas::lineHeight));
        m_canvas.title(u"progress.title"_s, line.topLeft(), 300,
                       (child.kind == ChildKind::Save ? tr("The child has saved %1") : tr("The child has rewritten %1"))
                           .arg(percentText(done)));
        m_canvas.bar(u"progress"_s, {line.left() + 240, line.top() + 5, line.width() - 240, 9}, done, m_theme.accent);
        m_canvas.note(
            u"paused"_s, line.bottomLeft() + QPointF(0, 8), line.width(),
            tr("Paused meanwhile, to spare pages: LRU and LFU updates, active defrag, and most table resizing."));
        const std::uint64_t keys = std::max<std::uint64_t>(child.keys, 1);
        m_canvas.button(
            u"overwrite"_s, {area.right() - 170, area.top() + 6, 170, 30}, tr("Overwrite 5% of the keys"),
            TypeCommand{u"SIM TRAFFIC %1 UNIFORM KEYS %2 WRITES 100% SIZE %3 RATE 100000"_s.arg(keys / 20 + 1)
                            .arg(keys)
                            .arg(typicalValueBytes())});
    }

    std::uint64_t typicalValueBytes() const
    {
        const KeyId id = m_shot.subjectId();
        return id == noEntry ? 100 : std::max<std::uint64_t>(m_shot.db().keys[id].value.text.size(), 1);
    }

    void drawKill(const QRectF& area)
    {
        m_canvas.box(u"kill"_s, area, m_theme.victimSoft).round(8);
        m_canvas.title(u"kill.title"_s, area.topLeft() + QPointF(12, 6), 600, tr("Killed by the kernel's OOM killer"))
            .ink = m_theme.victim;
        if (!m_canvas.clickable)
            return;
        m_canvas.text(u"kill.text"_s, {area.left() + 12, area.top() + 26, area.width() - 150, Canvas::lineHeight},
                      tr("Click an earlier command in the console, and go on from there with less data, fewer writes "
                         "or more RAM."),
                      Type::Body, m_theme.text);
        m_canvas.button(u"kill.reset"_s, {area.right() - 122, area.top() + 10, 110, 30}, u"SIM RESET"_s,
                        TypeCommand{u"SIM RESET"_s});
    }

    Canvas& m_canvas;
    const Theme& m_theme;
    const Shot& m_shot;
    const Simulation& m_sim;
    const ForkState& m_fork;
    Footprint m_footprint;
};

} // namespace

void layOutFork(Canvas& canvas, const Shot& shot)
{
    ForkView(canvas, shot).draw();
}

bool isAboutTheChild(const Step& step)
{
    return isOneOf<step::Forked, step::PageCopied, step::ChildEnded, step::OomKilled>(step);
}

Headline forkHeadline(const Simulation& sim)
{
    return ForkView::headline(sim);
}

Plot machinePlot(std::span<const Reading> readings, const Simulation& sim, const Theme& theme)
{
    Plot plot{.title = ForkView::plotTitle(), .colour = theme.victim, .secondColour = theme.text};
    plotStack(plot, readings, &Reading::machineUse,
              {{&Reading::machineUse, theme.victimSoft}, {&Reading::rss, theme.header}}, sim.config.machineMemory);
    if (sim.config.machineMemory != 0)
        plot.secondTitle = ForkView::limitTitle();
    return plot;
}

} // namespace keyglass
