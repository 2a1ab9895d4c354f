#pragma once

#include "app/gui/race/racepicture.h"

#include <QObject>
#include <QThreadPool>

namespace keyglass {

// Runs one race at a time, off the window's thread. Nothing more is heard of a race that was cancelled or replaced.
class RaceRunner : public QObject {
    Q_OBJECT

public:
    explicit RaceRunner(QObject* parent);
    ~RaceRunner() override;

    bool isRunning() const { return m_stop != nullptr; }
    void start(const RaceChoices& choices, const Setup& setup);
    void cancel();

Q_SIGNALS:
    void progressed(const RaceShot& shot);
    // With a result or an error.
    void ended(const RaceShot& shot);

private:
    using Flag = std::shared_ptr<std::atomic<bool>>;

    void deliver(const Flag& stop, RaceShot shot, bool last);

    Flag m_stop;
    QThreadPool m_worker;
};

} // namespace keyglass
