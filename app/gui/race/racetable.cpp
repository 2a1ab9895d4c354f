#include "app/gui/race/racetable.h"

#include "app/gui/race/racechart.h"
#include "app/gui/race/racemaps.h"
#include "app/race/report.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

class RaceTable {
    Q_DECLARE_TR_FUNCTIONS(RaceTable)

public:
    RaceTable(Canvas& canvas, const QRectF& area, const RaceResult& result, const RaceLook& look, bool withStrips)
        : m_canvas(canvas), m_area(area), m_result(result), m_look(look), m_withStrips(withStrips),
          m_rows(standingsTable(result)), m_pitch(area.height() / static_cast<qreal>(m_rows.size())),
          m_stretch(look.interactive ? area.width() : area.width() / edges.back())
    {
    }

    void draw()
    {
        drawTexts(0);
        if (m_withStrips)
            m_canvas.text(u"row.0.map"_s, pictureOf(0, m_pitch), tr("survivors (blue), oldest first"), Type::Small,
                          m_canvas.theme.muted);
        for (std::size_t contestant = 0; contestant + 1 < m_rows.size(); ++contestant)
            drawContestant(contestant);
    }

private:
    // The right edge of each figure, as a share of the width.
    static constexpr std::array edges{0.0, 0.535, 0.63, 0.725, 0.815, 0.895};

    QRectF rowAt(std::size_t index) const
    {
        return {m_area.left(), m_area.top() + static_cast<qreal>(index) * m_pitch, m_area.width(), m_pitch};
    }

    QRectF pictureOf(std::size_t index, qreal height) const
    {
        const qreal share = m_withStrips ? 0.24 : 0.3;
        return {m_area.left() + m_stretch * share, rowAt(index).center().y() - height / 2, m_stretch * (0.46 - share),
                height};
    }

    void drawTexts(std::size_t index)
    {
        const QString id = u"row.%1."_s.arg(index);
        const QRectF row = rowAt(index);
        const Type type = index == 0 ? Type::Small : Type::Body;
        const QColor ink = index == 0 ? m_canvas.theme.muted : m_canvas.theme.text;
        const qreal nameWidth = pictureOf(index, 0).left() - row.left() - 28;
        m_canvas.text(id + u"name"_s, {row.left() + 22, row.top(), nameWidth, m_pitch}, m_rows[index][0], type, ink)
            .overflowing(Shape::Overflow::CutEnd);
        for (std::size_t column = 1; column < edges.size(); ++column) {
            const qreal width = column == 1 ? 60 : 90;
            m_canvas.text(id + QString::number(column),
                          {row.left() + edges[column] * m_stretch - width, row.top(), width, m_pitch},
                          m_rows[index][static_cast<qsizetype>(column)], column == 1 && index > 0 ? Type::Strong : type,
                          ink, flushRight);
        }
    }

    void drawContestant(std::size_t contestant)
    {
        const Theme& theme = m_canvas.theme;
        const RaceStanding& standing = m_result.main().standings[contestant];
        const std::size_t index = contestant + 1;
        const QString id = u"row.%1."_s.arg(index);
        const QString& name = m_rows[index][0];
        const QRectF row = rowAt(index);
        if (m_look.interactive)
            m_canvas.box(id + u"area"_s, row, name == m_look.highlighted ? theme.accentSoft : theme.card)
                .explain(tr("Click to pick out %1 in the charts.").arg(name))
                .onClick(SetKnob{u"highlight"_s, static_cast<qint64>(contestant)});
        drawTexts(index);
        m_canvas.line(id + u"rule"_s, row.topLeft(), row.topRight(), theme.line);
        drawBadge(m_canvas, id + u"badge"_s, {row.left() + 7.5, row.center().y()}, contestant);
        if (m_withStrips)
            drawMapStrip(m_canvas, u"map.%1"_s.arg(contestant), pictureOf(index, m_pitch - 5), standing);
        else
            m_canvas.bar(id + u"bar"_s, pictureOf(index, 8), standing.hitRatio(), contestantColour(theme, contestant));
        if (m_look.interactive && standing.endState)
            m_canvas.button(id + u"open"_s, {row.right() - 80, row.top() + 2, 80, m_pitch - 3}, tr("To sandbox"),
                            SetKnob{u"open"_s, static_cast<qint64>(contestant)});
    }

    Canvas& m_canvas;
    QRectF m_area;
    const RaceResult& m_result;
    const RaceLook& m_look;
    bool m_withStrips;
    std::vector<QStringList> m_rows;
    qreal m_pitch;
    qreal m_stretch;
};

} // namespace

void drawTable(Canvas& canvas, const QRectF& area, const RaceResult& result, const RaceLook& look, bool withStrips)
{
    RaceTable(canvas, area, result, look, withStrips).draw();
}

} // namespace keyglass
