#include "app/gui/widgets/linechart.h"

#include "app/gui/scene/contrast.h"
#include "app/gui/scene/typesetter.h"
#include "app/gui/widgets/look.h"

#include <QAreaSeries>
#include <QBoxLayout>
#include <QChartView>
#include <QEvent>
#include <QGraphicsLayout>
#include <QLabel>
#include <QLineSeries>
#include <QRegularExpression>
#include <QValueAxis>

using namespace Qt::StringLiterals;

namespace keyglass {

LineChart::LineChart(QWidget* parent)
    : QWidget(parent), m_title(plainLabel(this)), m_secondTitle(plainLabel(this)), m_scale(plainLabel(this, "muted")),
      m_view(new QChartView(this)), m_line(new QLineSeries), m_second(new QLineSeries), m_x(new QValueAxis),
      m_y(new QValueAxis)
{
    QChart* chart = m_view->chart();
    chart->legend()->hide();
    chart->setBackgroundRoundness(0);
    chart->setMargins({});
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    chart->addAxis(m_x, Qt::AlignBottom);
    chart->addAxis(m_y, Qt::AlignLeft);
    const auto add = [&](QAbstractSeries* series) {
        chart->addSeries(series);
        series->attachAxis(m_x);
        series->attachAxis(m_y);
    };
    for (QAreaSeries*& area : m_areas) {
        area = new QAreaSeries(new QLineSeries(this));
        add(area);
        area->setPen(Qt::NoPen);
    }
    add(m_line);
    add(m_second);
    m_x->hide();
    m_y->setLabelsVisible(false);
    m_y->setLineVisible(false);
    m_y->setTickCount(3);

    m_view->setRenderHint(QPainter::Antialiasing);
    m_view->setFocusPolicy(Qt::NoFocus);
    m_view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto* header = new QHBoxLayout;
    header->setSpacing(12);
    for (QLabel* label : {m_title, m_secondTitle, m_scale}) {
        label->setFont(fontFor(Type::Small));
        header->addWidget(label, label == m_scale ? 1 : 0);
    }
    m_scale->setObjectName(u"chartScale"_s);
    m_scale->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_scale->installEventFilter(this);
    m_scale->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addLayout(header);
    layout->addWidget(m_view, 1);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void LineChart::setTypeSize(int size)
{
    for (QLabel* label : {m_title, m_secondTitle, m_scale})
        label->setFont(fontOfSize(Type::Small, size));
}

bool LineChart::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange)
        showScale();
    return false;
}

// It loses whole clauses, as a figure that is cut would read as another.
void LineChart::showScale()
{
    static const QRegularExpression clause(u", |，| \\(|（|^"_s);
    QString shown = m_plot.scale;
    while (m_scale->fontMetrics().horizontalAdvance(shown) > m_scale->width())
        shown.truncate(shown.lastIndexOf(clause));
    m_scale->setText(shown);
    m_view->setToolTip(plainTip(m_plot.scale));
}

void LineChart::setPlot(Plot plot)
{
    if (plot == m_plot)
        return;
    if (plot.colour != m_plot.colour || plot.secondColour != m_plot.secondColour) {
        const Theme& theme = currentTheme();
        m_view->chart()->setBackgroundBrush(theme.card);
        m_view->setBackgroundBrush(theme.card);
        m_y->setGridLineColor(theme.line);

        m_line->setPen(QPen(plot.colour, 2));
        m_second->setPen(QPen(plot.secondColour, 1.5, Qt::DashLine));
        m_title->setStyleSheet(u"color: "_s + readableInk(plot.colour, theme.card).name());
        m_secondTitle->setStyleSheet(u"color: "_s + readableInk(plot.secondColour, theme.card).name());
    }
    m_plot = std::move(plot);
    m_title->setText(m_plot.title);
    m_view->setAccessibleName(m_plot.title);
    m_secondTitle->setText(m_plot.secondTitle);
    showScale();
    if (!m_plot.points.isEmpty())
        m_x->setRange(m_plot.points.front().x(), std::max(m_plot.points.back().x(), m_plot.points.front().x() + 1));
    // A hair beyond both ends keeps a line along the edge whole.
    m_y->setRange(-0.02 * m_plot.top, 1.02 * m_plot.top);
    QList<Plot::Layer> layers = m_plot.layers;
    if (layers.isEmpty())
        layers.push_back({mix(currentTheme().card, m_plot.colour, 0.14), m_plot.points});
    for (qsizetype index = 0; QAreaSeries* area : m_areas) {
        const Plot::Layer layer = layers.value(index++);
        area->setVisible(!layer.points.isEmpty());
        area->setBrush(layer.colour);
        area->upperSeries()->replace(layer.points);
    }
    m_line->replace(m_plot.points);
    m_second->replace(m_plot.secondPoints);
}

} // namespace keyglass
