#include "app/gui/views/threads/threadsview.h"

#include "app/gui/views/threads/panels.h"
#include "app/gui/views/view.h"
#include "app/gui/views/welcome.h"
#include "app/narration/figures.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

struct ThreadsText {
    Q_DECLARE_TR_FUNCTIONS(ThreadsText)
};

// From here on a stall is the story of a deletion.
constexpr Nanoseconds noticeable = 100 * cost::microsecond;
constexpr qreal panelGap = 28;

bool freesValues(const Step& step)
{
    return isOneOf<step::ValueFreed, step::Flushed, step::HandedToBackground>(step);
}

// A command is logged when it ends, but its bar belongs on screen from the step that makes it long.
const ThreadLog& mainLogOf(const Shot& shot)
{
    const auto soFar = std::span(shot.recording.moments).first(shot.position + 1);
    const bool ahead = shot.recording.input.isCommand() && soFar.size() < shot.recording.moments.size() &&
                       std::ranges::any_of(soFar, freesValues, &Moment::step);
    return ahead ? shot.recording.moments.back().sim.threads : shot.sim.threads;
}

} // namespace

void layOutThreads(Canvas& canvas, const Shot& shot)
{
    const QRectF area = canvas.area();
    const ThreadLog& log = mainLogOf(shot);
    if (log.main.empty() && shot.as<step::EffortWeighed>() == nullptr) {
        const QString blocking = shot.sim.config.lazyUserDel ? u"CONFIG SET lazyfree-lazy-user-del no\n"_s : QString();
        offerCommands(
            canvas, area, ThreadsText::tr("One thread runs every command. Who waits when it is busy?"),
            {{blocking + deletionLines(u"DEL"), ThreadsText::tr("Delete a million fields, and watch clients pile up.")},
             {deletionLines(u"UNLINK"), ThreadsText::tr("The same, with the background thread's help.")},
             {hugeStringLines(), ThreadsText::tr("A 50 MB string stays on the main thread. Why?")}});
        return;
    }
    const qreal panelTop = area.bottom() - 160 - (canvas.height() - Canvas::minimumSize.height()) * 0.3;
    drawLanes(canvas, {area.topLeft(), QPointF(area.right(), panelTop - 14)}, log, shot.sim);
    canvas.line(u"panels"_s, {area.left(), panelTop - 8}, {area.right(), panelTop - 8}, canvas.theme.line);

    const qreal unit = (area.width() - 2 * panelGap) / 10;
    const QRectF effort(QPointF(area.left(), panelTop), QPointF(area.left() + 3.2 * unit, area.bottom()));
    const QRectF latency(effort.right() + panelGap, panelTop, 4 * unit, effort.height());
    drawEffort(canvas, effort, shot, log);
    drawLatency(canvas, latency, shot.sim.threads);
    drawQueue(canvas, {latency.topRight() + QPointF(panelGap, 0), area.bottomRight()}, shot.sim);
}

Headline threadsHeadline(const Simulation& sim)
{
    Nanoseconds longest = 0;
    for (std::size_t index = 0; index < sim.threads.main.size(); ++index)
        longest = std::max(longest, sim.threads.main[index].duration);
    return {dataHeadline(sim).front(),
            {ThreadsText::tr("still to be freed"), sizeText(sim.background.bytesLeft),
             ThreadsText::tr("In the background thread's queue, and still counted in used_memory. "
                             "lazyfree_pending_objects is %1.")
                 .arg(numberText(sim.lazyFreePendingObjects))},
            {ThreadsText::tr("longest recent stall"), longest > 0 ? workText(longest) : u"–"_s,
             ThreadsText::tr("An estimate: the longest of the main thread's latest 128 pieces of work.")},
            {u"lazyfreed_objects"_s, numberText(sim.stats.lazyFreedObjects),
             ThreadsText::tr("Values that the background thread has freed.")}};
}

bool isAboutTheBackground(const Step& step)
{
    return isOneOf<step::EffortWeighed, step::HandedToBackground, step::BackgroundFinished>(step);
}

bool isAboutSlowFreeing(const Recording& recording, std::size_t position)
{
    const Step& step = recording.moments[position].step;
    if (!freesValues(step) && step.as<step::KeyFreed>() == nullptr)
        return false;
    if (position > 0 && isAboutTheBackground(recording.moments[position - 1].step))
        return true;
    if (step.as<step::KeyFreed>() != nullptr)
        return position > 0 && recording.moments[position - 1].step.as<step::ValueFreed>() != nullptr &&
               isAboutSlowFreeing(recording, position - 1);
    // An overwrite can be slow for what it builds, and then the new value is the story.
    if (const auto* freed = step.as<step::ValueFreed>(); freed != nullptr && freed->cause == DeleteCause::Overwrite)
        return false;
    const auto& main = recording.moments.back().sim.threads.main;
    return !main.empty() && main.back().duration >= noticeable;
}

} // namespace keyglass
