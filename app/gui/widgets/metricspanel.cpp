#include "app/gui/widgets/metricspanel.h"

#include "app/gui/sandbox/player.h"
#include "app/gui/scene/typesetter.h"
#include "app/gui/views/charts.h"
#include "app/gui/widgets/linechart.h"
#include "app/gui/widgets/look.h"
#include "app/gui/widgets/stage.h"

#include <QGridLayout>
#include <QLabel>
#include <QToolTip>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

constexpr int chartDelayMilliseconds = 40;

} // namespace

MetricsPanel::MetricsPanel(Player& player, const Stage& stage, QWidget* parent)
    : QFrame(parent), m_player(player), m_stage(stage), m_memory(new LineChart(this)), m_topic(new LineChart(this))
{
    setObjectName(u"card"_s);
    setProperty("role", u"figures"_s);
    setFocusPolicy(Qt::TabFocus);
    setMinimumHeight(104);
    auto* figures = new QGridLayout;
    figures->setSpacing(0);
    for (int index = 0; Cell& cell : m_cells) {
        cell = {plainLabel(this, "muted"), plainLabel(this, "figure")};
        cell.name->setFont(fontFor(Type::Small));
        cell.value->setObjectName(u"figure%1"_s.arg(index));
        figures->addWidget(cell.name, index / 2 * 2, index % 2, Qt::AlignBottom);
        figures->addWidget(cell.value, index / 2 * 2 + 1, index % 2, Qt::AlignTop);
        figures->setColumnMinimumWidth(index++ % 2, 146);
    }
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(16, 7, 14, 8);
    row->setSpacing(18);
    row->addLayout(figures);
    row->addWidget(m_memory, 1);
    row->addWidget(m_topic, 1);
    m_memory->setObjectName(u"memoryChart"_s);
    m_topic->setObjectName(u"topicChart"_s);
    m_topic->hide();

    m_chartDelay.setSingleShot(true);
    m_chartDelay.setInterval(chartDelayMilliseconds);
    connect(&m_chartDelay, &QTimer::timeout, this, [this] {
        // A command's first frame is about to come, and has the right of way.
        if (m_player.sandbox().isBusy() && !m_progress.sim)
            m_chartDelay.start();
        else
            redrawCharts();
    });
    connect(&player, &Player::moved, this, &MetricsPanel::refresh);
    connect(&player, &Player::clockRan, this, &MetricsPanel::refresh);
    connect(&stage, &Stage::viewChanged, this, &MetricsPanel::refresh);
    connect(&player.sandbox(), &Sandbox::progressed, this, [this](const Sandbox::Progress& progress) {
        m_progress = {progress.done, progress.sim ? progress.sim : m_progress.sim, progress.readings};
        refresh();
    });
    connect(&player.sandbox(), &Sandbox::finished, this, [this] {
        if (std::exchange(m_progress, {}).sim)
            refresh();
    });
    onLanguage(this, [this] {
        setAccessibleName(tr("Figures"));
        refresh();
    });
    onTheme(this, [this] { refresh(); });
}

void MetricsPanel::redrawCharts()
{
    m_chartDelay.stop();
    std::vector<Reading> readings = m_player.place().history;
    if (m_progress.sim)
        readings.insert(readings.end(), m_progress.readings.begin(), m_progress.readings.end());
    else
        readings = readingsUpTo(std::move(readings), m_player.recording(), m_player.position(), shownState());
    m_memory->setPlot(memoryPlot(readings, currentTheme()));
    const auto topic = m_stage.view().plot;
    m_topic->setVisible(topic != nullptr);
    if (topic != nullptr)
        m_topic->setPlot(topic(readings, shownState(), currentTheme()));
}

// What hovering over each figure tells.
void MetricsPanel::focusInEvent(QFocusEvent* event)
{
    QFrame::focusInEvent(event);
    QStringList tips;
    for (const auto& figure : m_stage.view().headline(shownState()))
        tips << figure.name + u" — "_s + figure.tip;
    // Later, as the move of the focus closes any tip.
    QTimer::singleShot(0, this, [this, tip = plainTip(tips.join(u"\n\n"_s))] {
        QToolTip::showText(mapToGlobal(QPoint()), tip, this);
    });
}

const Simulation& MetricsPanel::shownState() const
{
    return m_progress.sim ? *m_progress.sim : m_player.shownState();
}

void MetricsPanel::refresh()
{
    const Headline headline = m_stage.view().headline(shownState());
    QStringList spoken;
    for (std::size_t index = 0; index < m_cells.size(); ++index) {
        spoken << headline[index].name + u' ' + headline[index].value;
        m_cells[index].name->setText(headline[index].name);
        m_cells[index].value->setText(headline[index].value);
        for (QLabel* label : {m_cells[index].name, m_cells[index].value})
            label->setToolTip(plainTip(headline[index].tip));
    }
    if (const QString figures = spoken.join(u", "_s); figures != accessibleDescription())
        setAccessibleDescription(figures);
    if (!m_chartDelay.isActive())
        m_chartDelay.start();
}

} // namespace keyglass
