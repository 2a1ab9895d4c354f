#pragma once

#include "app/gui/sandbox/sandbox.h"

#include <QFrame>
#include <QTimer>

class QLabel;

namespace keyglass {

class LineChart;
class Player;
class Stage;

// Four headline figures and the memory chart, with a second chart where the view calls for one.
class MetricsPanel : public QFrame {
    Q_OBJECT

public:
    MetricsPanel(Player& player, const Stage& stage, QWidget* parent);
    // Brings the charts up to date now. Otherwise they follow a moment after the picture, so as never to delay it.
    void redrawCharts();

protected:
    void focusInEvent(QFocusEvent* event) override;

private:
    struct Cell {
        QLabel* name = nullptr;
        QLabel* value = nullptr;
    };

    const Simulation& shownState() const;
    void refresh();

    Player& m_player;
    const Stage& m_stage;
    std::array<Cell, 4> m_cells;
    LineChart* m_memory;
    LineChart* m_topic;
    QTimer m_chartDelay;
    Sandbox::Progress m_progress;
};

} // namespace keyglass
