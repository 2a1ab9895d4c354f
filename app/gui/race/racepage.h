#pragma once

#include "app/gui/race/racefiles.h"

#include <QThreadPool>
#include <QWidget>

class QBoxLayout;
class QLabel;
class QProgressBar;
class QPushButton;

namespace keyglass {

class MainWindow;
class RaceForm;
class RaceRunner;
class SceneView;

// One workload through several policies: the choices at the left, and the race at the right.
class RacePage : public QWidget {
    Q_OBJECT

public:
    explicit RacePage(const Setup& setup);

    RaceForm& form() const { return *m_form; }
    SceneView& sceneView() const { return *m_view; }
    bool isBusy() const;
    // The latest race that finished.
    const std::optional<RaceShot>& finished() const { return m_finished; }

    void start();
    void cancel();
    void exportTo(const QString& path, RaceExport form);

Q_SIGNALS:
    // The notice says where the state is from, and that a script cannot hold it.
    void sandboxRequested(const std::shared_ptr<const Simulation>& state, const QString& notice);

private:
    QWidget* makeChoicesCard();
    QWidget* makeRaceCard();
    void addExportMenu();
    void onEnded(const RaceShot& shot);
    void say(const QString& message, bool isError);
    void refresh();
    void redraw();
    void highlight(const QString& contestant);
    void onKnob(const SetKnob& knob);
    void openInSandbox(std::size_t contestant);

    RaceRunner* m_runner;
    RaceForm* m_form;
    SceneView* m_view;
    QLabel* m_message;
    QProgressBar* m_progress;
    QPushButton* m_start;
    QPushButton* m_export;
    QPushButton* m_open;
    std::optional<RaceShot> m_running;
    std::optional<RaceShot> m_finished;
    QString m_highlighted;
    int m_pendingExports = 0;
    QThreadPool m_exporter;
};

void addRacePage(MainWindow& window);

} // namespace keyglass
