#include "app/gui/present/pairbody.h"

#include "app/gui/course/parts.h"
#include "app/gui/present/fitlabel.h"
#include "app/gui/present/promptbar.h"
#include "app/gui/present/talk.h"
#include "app/gui/sandbox/player.h"
#include "app/gui/widgets/linechart.h"
#include "app/gui/widgets/look.h"
#include "app/gui/widgets/sceneview.h"
#include "app/gui/widgets/stage.h"

#include <QBoxLayout>
#include <QStyle>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

constexpr qsizetype longestReply = 170;
constexpr qsizetype namedDifferences = 3;

void markDifferent(QWidget& widget, bool differs)
{
    if (widget.property("differs").toBool() == differs)
        return;
    widget.setProperty("differs", differs);
    widget.style()->polish(&widget);
    widget.update();
}

Plot plotOf(const View& view, const Player& player)
{
    // The sides differ in their steps, so the charts have a point for each command only.
    std::vector<Reading> readings = player.place().history;
    if (player.position() + 1 < player.recording().moments.size())
        std::erase_if(readings, [&player](const Reading& each) { return each.input == player.recording().number; });
    return view.plot != nullptr ? view.plot(readings, player.shownState(), currentTheme())
                                : memoryPlot(readings, currentTheme());
}

} // namespace

PairBody::PairBody(Talk& talk, QWidget* parent) : Body(parent), m_talk(talk)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(22);
    for (std::size_t side = 0; side < m_columns.size(); ++side) {
        m_columns[side] = makeColumn(talk.sides()[side]);
        row->addWidget(m_columns[side].whole, 1);
    }
    setMode(Mode::Figures);
}

PairBody::Column PairBody::makeColumn(const Side& side)
{
    Column column{.whole = new QWidget(this),
                  .title = new FitLabel(this, u"sideTitle"_s, Type::Strong),
                  .figures = new QWidget(this),
                  .chart = new LineChart(this),
                  .sentence = new FitLabel(this, u"caption"_s),
                  .reply = new FitLabel(this, u"sideReply"_s, Type::Code)};
    auto* stack = new QVBoxLayout(column.figures);
    stack->setContentsMargins({});
    const std::array rows{new QHBoxLayout, new QHBoxLayout};
    for (QHBoxLayout* row : rows)
        stack->addLayout(row);
    stack->addWidget(column.chart, 1);
    for (std::size_t index = 0; Tile& tile : column.tiles) {
        tile = {new QFrame(this), new FitLabel(this, u"tileName"_s), new FitLabel(this, u"tileValue"_s, Type::Strong)};
        tile.frame->setObjectName(u"tile"_s);
        auto* lines = new QVBoxLayout(tile.frame);
        lines->setContentsMargins(10, 3, 8, 3);
        lines->setSpacing(0);
        lines->addWidget(tile.name, 2);
        lines->addWidget(tile.value, 3);
        // In turns, so that any number of them fills both rows.
        rows[index++ % rows.size()]->addWidget(tile.frame, 1);
    }

    auto* layout = new QVBoxLayout(column.whole);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(column.title);
    layout->addWidget(column.figures, 1);
    layout->addWidget(&side.stage.sceneView(), 1);
    for (FitLabel* label : {column.sentence, column.reply}) {
        QSizePolicy policy = label->sizePolicy();
        policy.setRetainSizeWhenHidden(true);
        label->setSizePolicy(policy);
        label->padSides(9);
        layout->addWidget(label);
    }
    return column;
}

void PairBody::setMode(Mode mode)
{
    m_mode = mode;
    m_talk.setByCommand(mode == Mode::Figures);
    for (std::size_t side = 0; side < m_columns.size(); ++side) {
        m_columns[side].whole->setHidden(mode == (side == 0 ? Mode::Right : Mode::Left));
        m_columns[side].figures->setVisible(mode == Mode::Figures);
        m_talk.sides()[side].stage.sceneView().setVisible(mode != Mode::Figures);
    }
    setScale(m_unit, false);
    refresh();
}

void PairBody::setScale(qreal unit, bool /*roomy*/)
{
    m_unit = unit;
    const bool wide = m_mode == Mode::Left || m_mode == Mode::Right;
    const auto size = [unit](FitLabel* label, int type, int height) {
        label->setLargestSize(qRound(type * unit));
        label->setFixedHeight(qRound(height * unit));
    };
    for (const Column& column : m_columns) {
        size(column.title, 24, 32);
        size(column.sentence, 21, wide ? 34 : 62);
        size(column.reply, 20, wide ? 32 : 56);
        column.chart->setTypeSize(qRound(17 * unit));
        for (const Tile& tile : column.tiles) {
            size(tile.name, 18, 27);
            size(tile.value, 28, 40);
        }
    }
}

void PairBody::refresh()
{
    for (std::size_t side = 0; side < m_columns.size(); ++side) {
        m_columns[side].title->setPlain(m_talk.titles().value(static_cast<qsizetype>(side)));
        const QString words = m_talk.isAhead() ? QString() : stepWords(m_talk.sides()[side], false);
        m_columns[side].sentence->setMarkup(words);
        m_columns[side].sentence->setHidden(words.isEmpty());
    }
    QStringList different = showReplies() + showFigures();
    if (m_mode == Mode::Figures)
        showCharts();
    if (different.size() > namedDifferences)
        different = different.first(namedDifferences) << u"…"_s;
    m_summary = different.isEmpty() ? escaped(tr("The replies and figures agree."))
                                    : coloured(escaped(tr("≠ They differ in: %1").arg(different.join(tr(", ")))),
                                               currentTheme().accent);
}

QStringList PairBody::showFigures()
{
    const std::vector<Side>& sides = m_talk.sides();
    const std::vector<PairedFigure> pairs =
        pairFigures(sides[0].stage.view(), sides[0].player.shownState(), sides[1].player.shownState());
    QStringList different;
    for (std::size_t index = 0; index < mostPairedFigures; ++index) {
        const PairedFigure pair = index < pairs.size() ? pairs[index] : PairedFigure();
        // What the view's own figures do not show is the more likely to be missed.
        if (pair.differs())
            different.insert(index < ownFigures ? different.size() : static_cast<qsizetype>(index - ownFigures),
                             pair.names[0]);
        for (std::size_t side = 0; side < m_columns.size(); ++side) {
            const Tile& tile = m_columns[side].tiles[index];
            tile.frame->setHidden(pair.names[side].isEmpty());
            tile.name->setPlain(pair.names[side]);
            tile.value->setPlain(pair.values[side]);
            tile.frame->setToolTip(plainTip(pair.tip));
            markDifferent(*tile.frame, pair.differs());
        }
    }
    return different;
}

// Of long replies, only the lines that differ have room.
QStringList PairBody::showReplies()
{
    const std::array replies{m_talk.exchange(0).reply, m_talk.exchange(1).reply};
    const bool differ = replies[0] != replies[1];
    for (std::size_t side = 0; side < m_columns.size(); ++side) {
        QString shown = onOneLine(replies[side]);
        if (differ && shown.size() > longestReply) {
            const QStringList others = replies[1 - side].split(u'\n');
            QStringList own = replies[side].split(u'\n');
            own.removeIf([&others](const QString& line) { return others.contains(line); });
            shown = u"… "_s + onOneLine(own.join(u'\n'));
        }
        m_columns[side].reply->setPlain(shown.size() > longestReply ? shown.left(longestReply) + u'…' : shown);
        m_columns[side].reply->setHidden(shown.isEmpty());
        markDifferent(*m_columns[side].reply, differ);
    }
    return differ ? QStringList{tr("the reply")} : QStringList();
}

// On one scale, so that the heights can be compared.
void PairBody::showCharts()
{
    const std::vector<Side>& sides = m_talk.sides();
    std::array plots{plotOf(sides[0].stage.view(), sides[0].player), plotOf(sides[0].stage.view(), sides[1].player)};
    const Plot higher = plots[plots[1].top > plots[0].top ? 1 : 0];
    for (std::size_t side = 0; side < m_columns.size(); ++side) {
        Plot& plot = plots[side];
        if (std::exchange(plot.top, higher.top) != higher.top)
            plot.scale = tr("on the other side's scale");
        m_columns[side].chart->setPlot(plot);
    }
}

} // namespace keyglass
