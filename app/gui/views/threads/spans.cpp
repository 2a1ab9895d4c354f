#include "app/gui/views/threads/spans.h"

#include "app/narration/figures.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

constexpr std::size_t shownOnMain = 20;
constexpr std::size_t shownInBackground = 8;
// However short, work is this wide. However little there is, it is drawn no larger than this.
constexpr double sliverWidth = 4;
constexpr double largestScale = 110.0 / cost::microsecond;
constexpr double gapWidth = 10;

Bar barOf(const QString& id, const Span& span, Milliseconds origin)
{
    const double start = static_cast<double>(span.due - origin) * cost::millisecond + static_cast<double>(span.wait);
    return {id, span, start, start + static_cast<double>(span.duration)};
}

// The log does not link the two, but they were due together, and mostly name the same key.
const Bar* queuerOf(const Span& job, const std::vector<Bar>& main, std::optional<double> after)
{
    const Bar* best = nullptr;
    const auto rank = [&](const Bar& bar) {
        const bool sameKey = bar.span.key == job.key;
        const bool quick = bar.span.duration < job.duration;
        return std::tuple(sameKey && quick, !after || bar.end > *after, bar.span.command == "unlink", sameKey);
    };
    for (const Bar& bar : main) {
        if (bar.span.due == job.due && (best == nullptr || rank(bar) > rank(*best)))
            best = &bar;
    }
    return best;
}

} // namespace

Schedule scheduleOf(const ThreadLog& log, const Simulation& sim)
{
    Schedule schedule;
    const Milliseconds origin = log.main.empty() ? sim.now : log.main.back().due;
    for (std::size_t index = log.main.size() - std::min(log.main.size(), shownOnMain); index < log.main.size(); ++index)
        schedule.main.push_back(barOf(u"span"_s + QString::number(log.main.serialOf(index)), log.main[index], origin));

    const auto& jobs = sim.threads.background;
    for (std::size_t index = jobs.size() - std::min(jobs.size(), shownInBackground); index < jobs.size(); ++index) {
        HandOver handOver{barOf(u"job"_s + QString::number(jobs.serialOf(index)), jobs[index], origin)};
        Bar& job = handOver.job;
        const HandOver* previous = schedule.background.empty() ? nullptr : &schedule.background.back();
        if (const Bar* queuer =
                queuerOf(job.span, schedule.main, previous != nullptr ? previous->queuedAt : std::nullopt))
            handOver.queuedAt = queuer->end;
        else if (!schedule.main.empty() && job.end < schedule.main.front().start && progressOf(job.span, sim) == 1)
            continue;
        // Estimates do not move the clock, so the log can have a job start before the command that queued it.
        job.start = std::max(
            {job.start, handOver.queuedAt.value_or(job.start), previous != nullptr ? previous->job.end : job.start});
        job.end = job.start + static_cast<double>(job.span.duration);
        schedule.background.push_back(std::move(handOver));
    }
    return schedule;
}

double progressOf(const Span& job, const Simulation& sim)
{
    if (!sim.background.isBusy())
        return 1;
    const double worked = static_cast<double>(sim.now - job.due) * cost::millisecond - static_cast<double>(job.wait);
    return std::clamp(worked / static_cast<double>(std::max<Nanoseconds>(job.duration, 1)), 0.0, 1.0);
}

TimeAxis::TimeAxis(const Schedule& schedule, double left, double width)
{
    std::vector<Bar> bars = schedule.main;
    for (const HandOver& handOver : schedule.background)
        bars.push_back(handOver.job);
    for (const Bar& bar : bars)
        m_times.insert(m_times.end(), {bar.start, bar.end});
    std::ranges::sort(m_times);
    m_times.erase(std::ranges::unique(m_times).begin(), m_times.end());

    const auto isBusyUntil = [&](std::size_t edge) {
        return std::ranges::any_of(
            bars, [&](const Bar& bar) { return bar.start < m_times[edge] && bar.end >= m_times[edge]; });
    };
    double busy = 0;
    for (std::size_t edge = 1; edge < m_times.size(); ++edge) {
        busy += isBusyUntil(edge) ? m_times[edge] - m_times[edge - 1] : 0;
        width -= isBusyUntil(edge) ? sliverWidth : gapWidth;
    }
    const double scale = std::min(width / std::max(busy, 1.0), largestScale);
    m_places.push_back(left);
    for (std::size_t edge = 1; edge < m_times.size(); ++edge) {
        const double duration = m_times[edge] - m_times[edge - 1];
        const double from = m_places.back();
        m_places.push_back(from + (isBusyUntil(edge) ? sliverWidth + duration * scale : gapWidth));
        if (!isBusyUntil(edge))
            m_gaps.push_back({from, m_places.back(), duration});
    }
}

double TimeAxis::x(double time) const
{
    return m_places[static_cast<std::size_t>(std::ranges::lower_bound(m_times, time) - m_times.begin())];
}

QString SpanStyle::title() const
{
    return QCoreApplication::translate("SpanStyle", untranslatedTitle);
}

std::span<const SpanStyle> spanStyles()
{
    static constexpr std::array all{
        SpanStyle{Span::Kind::Command, QT_TRANSLATE_NOOP("SpanStyle", "command"), &Theme::header},
        SpanStyle{Span::Kind::Expiry, QT_TRANSLATE_NOOP("SpanStyle", "expiry"), &Theme::ttl},
        SpanStyle{Span::Kind::Eviction, QT_TRANSLATE_NOOP("SpanStyle", "eviction"), &Theme::victimSoft},
        SpanStyle{Span::Kind::Freeing, QT_TRANSLATE_NOOP("SpanStyle", "freeing"), &Theme::payload},
        SpanStyle{Span::Kind::Defrag, QT_TRANSLATE_NOOP("SpanStyle", "defrag"), &Theme::name},
        SpanStyle{Span::Kind::Fork, QT_TRANSLATE_NOOP("SpanStyle", "fork"), &Theme::neutral},
    };
    return all;
}

const SpanStyle& styleOf(const Span& span)
{
    const auto found = std::ranges::find(spanStyles(), span.kind, &SpanStyle::kind);
    return found == spanStyles().end() ? spanStyles().front() : *found;
}

QString keyText(const ShortName& key)
{
    // A name that was cut is longer than nameText shows, so it gets its ellipsis there.
    return key.text().empty() ? QString() : nameText(Bytes(key.text()));
}

QString spanText(const Span& span)
{
    if (span.kind == Span::Kind::Command)
        return (QString::fromUtf8(span.command).toUpper().replace(u'|', u' ') + u' ' + keyText(span.key)).trimmed();
    if (!span.key.text().empty())
        return styleOf(span).title() + u' ' + keyText(span.key);
    const bool countsKeys = span.kind != Span::Kind::Defrag && span.kind != Span::Kind::Fork;
    return span.elements == 0 || !countsKeys ? styleOf(span).title()
                                             : styleOf(span).title() + u" · "_s + keysText(span.elements);
}

} // namespace keyglass
