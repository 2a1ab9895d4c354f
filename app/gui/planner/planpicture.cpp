#include "app/gui/planner/planpicture.h"

#include "app/gui/scene/typesetter.h"
#include "app/narration/figures.h"
#include "app/planner/wording.h"

#include <QCoreApplication>
#include <QHash>

using namespace Qt::StringLiterals;

namespace keyglass::planner {
namespace {

constexpr qreal labelWidth = 196;
constexpr qreal barHeight = 34;

class PlanPicture {
    Q_DECLARE_TR_FUNCTIONS(PlanPicture)

public:
    PlanPicture(Canvas& canvas, const Plan& plan)
        : m_canvas(canvas), m_theme(canvas.theme), m_plan(plan), m_area(canvas.area()),
          m_gap(std::min((canvas.height() - Canvas::minimumSize.height()) / 8, 16.0)), m_top(m_area.top())
    {
    }

    // The labels and values of the four figures on top.
    static std::array<std::pair<QString, QString>, 4> figuresOf(const Plan& plan)
    {
        const QString peak = plan.workload.saves() ? tr("Peak RSS in a save of %1").arg(durationText(plan.saveDuration))
                                                   : tr("Peak RSS");
        return {{{tr("used_memory of your data"), sizeText(plan.described.usedMemory())},
                 {peak, estimateText(plan.described.peak())},
                 {tr("Highest safe maxmemory"), estimateText(plan.safeMaxmemory)},
                 {tr("By the rule “leave 30–40% free”"), ruleRangeText(plan)}}};
    }

    struct Bar {
        QString id;
        QString title;
        Usage usage;
    };

    static std::array<Bar, 3> barsOf(const Plan& plan)
    {
        return {{{u"described"_s, tr("With your data"), plan.described},
                 {u"safe"_s, tr("Full, at the safe maxmemory"), plan.atSafe},
                 {u"rule"_s, tr("Full, with 30% left free"), plan.atRule}}};
    }

    static QString noteOf(const Plan& plan, const Usage& usage)
    {
        const std::uint64_t room = plan.workload.room();
        return usage.peak() > room ? tr("Too much by %1").arg(estimateText(usage.peak() - room))
                                   : u"used_memory "_s + sizeText(usage.usedMemory());
    }

    void drawFigures()
    {
        const std::array inks{m_theme.text, m_plan.verdict == Verdict::Fits ? m_theme.text : m_theme.victim,
                              m_theme.accent, m_theme.muted};
        for (int column = 0; const auto& [label, figure] : figuresOf(m_plan)) {
            drawFigure(column, label, figure, inks[column]);
            ++column;
        }
        m_top += 54 + m_gap;
        m_canvas.line(u"rule.top"_s, {m_area.left(), m_top}, {m_area.right(), m_top}, m_theme.line);
        m_top += 10 + m_gap;
    }

    void drawMachine()
    {
        m_canvas.title(u"machine"_s, {m_area.left(), m_top}, labelWidth, tr("The machine at its fullest"));
        const qreal limit = placeOf(static_cast<double>(m_plan.workload.machineMemory));
        m_canvas.text(u"ram"_s, {limit - 200, m_top, 200, Canvas::lineHeight},
                      tr("%1 of RAM").arg(sizeText(m_plan.workload.machineMemory)), Type::Strong, m_theme.text,
                      flushRight);
        const qreal lineTop = m_top + 19;
        m_top += 24;
        for (const Bar& bar : barsOf(m_plan))
            drawBar(bar.id, bar.title, bar.usage);
        m_canvas.line(u"ram.limit"_s, {limit, lineTop}, {limit, m_top - 3}, m_theme.text).outline(m_theme.text, 2);

        std::vector<LegendItem> legend;
        for (const Part& part : layersOf(m_plan.described))
            legend.push_back(legendItem(part, part.estimated ? tr("%1 (estimate)").arg(part.label) : part.label));
        legend.push_back({tr("free"), m_theme.card, m_theme.line, true});
        m_canvas.legend(u"layers"_s, {m_area.left() + labelWidth, m_top + 2}, legend);
        m_top += 28 + m_gap;
        m_canvas.paragraph(u"reason"_s, {m_area.left(), m_top, m_area.width(), 38}, ruleText(m_plan)).ink =
            m_theme.text;
        m_top += 44 + m_gap;
    }

    void drawKey(std::size_t group)
    {
        m_canvas.line(u"rule.bottom"_s, {m_area.left(), m_top}, {m_area.right(), m_top}, m_theme.line);
        m_top += 9 + m_gap;
        m_canvas.title(u"key"_s, {m_area.left(), m_top}, m_area.width(), keyCostText(m_plan, group));
        const KeyCost& cost = m_plan.groups[group].cost;
        std::vector<LegendItem> legend;
        qreal left = m_area.left();
        for (const Part& part : partsOf(cost, *m_plan.profile)) {
            const qreal width = m_area.width() * part.bytes / cost.total();
            const QString size = averageText(part.bytes);
            drawPart(u"key."_s, {left, m_top + 24, width, barHeight}, part, size, m_area.right());
            left += width;
            if (part.bytes > 0)
                legend.push_back(legendItem(part, part.label + u' ' + size));
        }
        m_canvas.legend(u"parts"_s, {m_area.left(), m_top + 30 + barHeight}, legend);
    }

private:
    void drawFigure(int column, const QString& label, const QString& figure, const QColor& ink)
    {
        const qreal width = m_area.width() / 4;
        const QPointF corner(m_area.left() + column * width, m_top);
        const QString id = u"figure.%1"_s.arg(column);
        m_canvas.note(id + u".label"_s, corner, width, label);
        m_canvas.text(id, {corner + QPointF(0, 18), QSizeF(width, 26)}, figure, Type::Heading, ink);
    }

    std::vector<Part> layersOf(const Usage& usage) const
    {
        std::vector<Part> layers = partsOf(usage);
        layers.insert(layers.begin(), {u"reserve"_s, tr("system"), tr("Kept for the OS and for buffers"),
                                       static_cast<double>(m_plan.workload.reserved())});
        return layers;
    }

    // The scale stops at twice the RAM, and a longer bar is cut off.
    qreal placeOf(double bytes) const
    {
        const Workload& workload = m_plan.workload;
        const std::uint64_t most = std::max(m_plan.described.peak(), m_plan.atRule.peak()) + workload.reserved();
        const auto span = static_cast<double>(std::clamp(most, workload.machineMemory, 2 * workload.machineMemory));
        return std::lerp(m_area.left() + labelWidth, m_area.right(), std::min(bytes / span, 1.0));
    }

    void drawBar(const QString& id, const QString& title, const Usage& usage)
    {
        const std::uint64_t room = m_plan.workload.room();
        const bool over = usage.peak() > room;
        m_canvas.text(id, {m_area.left(), m_top - 1, labelWidth, Canvas::lineHeight}, title, Type::Body, m_theme.text);
        m_canvas.note(id + u".note"_s, {m_area.left(), m_top + 16}, labelWidth, noteOf(m_plan, usage)).ink =
            over ? m_theme.victim : m_theme.muted;

        std::vector<Part> layers = layersOf(usage);
        layers.push_back(
            {u"free"_s, tr("free"), tr("Room to spare"), over ? 0 : static_cast<double>(room - usage.peak())});
        const qreal limit = placeOf(static_cast<double>(m_plan.workload.machineMemory));
        double below = 0;
        for (const Part& part : layers) {
            const qreal left = placeOf(below);
            below += part.bytes;
            drawPart(id + u'.', {left, m_top, placeOf(below) - left, barHeight}, part,
                     sizeText(static_cast<std::uint64_t>(part.bytes)), limit);
        }
        if (over)
            m_canvas.box(id + u".excess"_s, {limit, m_top, placeOf(below) - limit, barHeight})
                .outline(m_theme.victim, 2);
        if (below > 2 * static_cast<double>(m_plan.workload.machineMemory)) {
            const QPointF end(m_area.right(), m_top + barHeight / 2);
            m_canvas.arrow(id + u".more"_s, end, {4, 0}, end + QPointF(15, 0), {-4, 0}, m_theme.victim);
        }
        m_top += barHeight + 8 + m_gap / 2;
    }

    // With as much of its label as fits beside the limit's line. A part without width stays, so that it grows from
    // where it belongs.
    void drawPart(const QString& prefix, const QRectF& rect, const Part& part, const QString& size, qreal limit)
    {
        const LegendItem look = legendItem(part, {});
        const bool visible = rect.width() >= 1.5;
        Shape& shape = m_canvas.box(prefix + part.id, rect.adjusted(0, 0, visible ? -1 : 0, 0), look.fill);
        shape.round(2).outline(look.stroke, visible && look.stroke.alpha() > 0 ? 1 : 0);
        shape.explain(part.label + u' ' + size + u'\n' + part.explanation);
        shape.hatched = look.hatched && visible;
        shape.dashed = part.id == u"free";

        QRectF room = rect;
        if (limit > rect.center().x())
            room.setRight(std::min(limit, rect.right()));
        else
            room.setLeft(std::max(limit, rect.left()));
        for (const QString& text : {part.label + u' ' + size, size}) {
            if (!look.hatched && textWidth(text, Type::Small) + 8 < room.width()) {
                m_canvas.text(prefix + part.id + u".text"_s, room, text, Type::Small, m_theme.text, Qt::AlignCenter);
                break;
            }
        }
    }

    LegendItem legendItem(const Part& part, const QString& text) const
    {
        if (part.id == u"fragmentation" || part.id == u"rounding" || part.id == u"free")
            return {.text = text,
                    .fill = m_theme.card,
                    .stroke = mix(m_theme.line, m_theme.muted, 0.25),
                    .hatched = part.id != u"free"};
        const QHash<QString, QColor> fills{{u"name"_s, m_theme.name},
                                           {u"value"_s, m_theme.payload},
                                           {u"data"_s, m_theme.payload},
                                           {u"overhead"_s, m_theme.header},
                                           {u"value_headers"_s, m_theme.header},
                                           {u"key_headers"_s, mix(m_theme.header, m_theme.accent, 0.22)},
                                           {u"process"_s, mix(m_theme.neutral, m_theme.muted, 0.45)},
                                           {u"ttl"_s, m_theme.ttl},
                                           {u"copied_pages"_s, mix(m_theme.victimSoft, m_theme.victim, 0.15)}};
        return {text, fills.value(part.id, m_theme.neutral)};
    }

    Canvas& m_canvas;
    const Theme& m_theme;
    const Plan& m_plan;
    QRectF m_area;
    // Spare height, for each of the gaps between rows.
    qreal m_gap;
    qreal m_top;
};

} // namespace

void drawPlan(Canvas& canvas, const Plan& plan, std::size_t group)
{
    PlanPicture picture(canvas, plan);
    picture.drawFigures();
    picture.drawMachine();
    picture.drawKey(group);
}

QString describePlan(const Plan& plan, std::size_t group)
{
    QStringList lines;
    for (const auto& [label, figure] : PlanPicture::figuresOf(plan))
        lines += label + u' ' + figure;
    for (const PlanPicture::Bar& bar : PlanPicture::barsOf(plan)) {
        QStringList cells{bar.title, PlanPicture::noteOf(plan, bar.usage)};
        for (const Part& part : partsOf(bar.usage))
            cells += part.label + u' ' + sizeText(static_cast<std::uint64_t>(part.bytes));
        lines += cells.join(u"; "_s);
    }
    QStringList cells{keyCostText(plan, group)};
    for (const Part& part : partsOf(plan.groups[group].cost, *plan.profile))
        cells += part.label + u' ' + averageText(part.bytes);
    return (lines << ruleText(plan) << cells.join(u"; "_s)).join(u'\n');
}

} // namespace keyglass::planner
