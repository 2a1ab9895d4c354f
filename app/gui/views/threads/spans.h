#pragma once

#include "app/gui/scene/theme.h"
#include "engine/store/simulation.h"

#include <QString>

#include <span>

// The thread log's spans on one axis of time, and their names.
namespace keyglass {

// Times are nanoseconds from when the newest span of the main thread was due.
struct Bar {
    QString id;
    Span span;
    double start = 0;
    double end = 0;
};

struct HandOver {
    Bar job;
    // The end of the main thread's work that queued it, if that is on screen.
    std::optional<double> queuedAt;
};

struct Schedule {
    std::vector<Bar> main;
    std::vector<HandOver> background;
};

// The latest work of both threads, oldest first.
Schedule scheduleOf(const ThreadLog& log, const Simulation& sim);
// How much of a background job is done, from 0 to 1.
double progressOf(const Span& job, const Simulation& sim);

// Time from left to right, in which work is to scale and the idle time between is cut to a narrow gap.
class TimeAxis {
public:
    struct Gap {
        double left = 0;
        double right = 0;
        double duration = 0;
    };

    TimeAxis(const Schedule& schedule, double left, double width);

    // For the start or end of a bar.
    double x(double time) const;
    const std::vector<Gap>& gaps() const { return m_gaps; }

private:
    std::vector<double> m_times;
    std::vector<double> m_places;
    std::vector<Gap> m_gaps;
};

struct SpanStyle {
    Span::Kind kind;
    const char* untranslatedTitle;
    QColor Theme::* fill;

    QString title() const;
};

std::span<const SpanStyle> spanStyles();
const SpanStyle& styleOf(const Span& span);
QString keyText(const ShortName& key);
// "DEL users", "expiry: 20 keys"
QString spanText(const Span& span);

} // namespace keyglass
