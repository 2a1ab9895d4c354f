#pragma once

#include "app/gui/sandbox/player.h"
#include "app/gui/scene/scene.h"

#include <QWidget>

class QVBoxLayout;

namespace keyglass {

class Console;
class MetricsPanel;
class Stage;
class TransportActions;

// A simulation with its console, stage, transport and charts.
class SandboxPage : public QWidget {
    Q_OBJECT

public:
    // Without a journal folder, typed work is not kept.
    SandboxPage(const Setup& setup, const QString& journalFolder, QWidget* parent);

    Player& player() const { return *m_player; }
    Console& console() const { return *m_console; }
    Stage& stage() const { return *m_stage; }
    MetricsPanel& metrics() const { return *m_metrics; }
    const TransportActions& transportActions() const { return *m_actions; }
    // Puts a card above the console.
    void addSidePanel(QWidget* panel);
    // Marks the key in every view, as a click on it does.
    void select(const KeyRef& key);

Q_SIGNALS:
    // By the user, in the picture.
    void keyClicked(const KeyRef& key);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitCharts();
    void onIdleKey(int key);

    Player* m_player;
    TransportActions* m_actions;
    Console* m_console;
    Stage* m_stage;
    MetricsPanel* m_metrics;
    QVBoxLayout* m_side;
};

} // namespace keyglass
