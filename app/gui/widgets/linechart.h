#pragma once

#include "app/gui/views/plot.h"

#include <QWidget>

#include <array>

class QAreaSeries;
class QChartView;
class QLabel;
class QLineSeries;
class QValueAxis;

namespace keyglass {

// A small area chart from zero, with an optional dashed second line on the same scale.
class LineChart : public QWidget {
public:
    explicit LineChart(QWidget* parent);

    const Plot& plot() const { return m_plot; }
    void setPlot(Plot plot);
    // Of its titles, in pixels.
    void setTypeSize(int size);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showScale();

    Plot m_plot;
    QLabel* m_title;
    QLabel* m_secondTitle;
    QLabel* m_scale;
    QChartView* m_view;
    // Back to front.
    std::array<QAreaSeries*, 4> m_areas{};
    QLineSeries* m_line;
    QLineSeries* m_second;
    QValueAxis* m_x;
    QValueAxis* m_y;
};

} // namespace keyglass
