#include "app/gui/views/threads/panels.h"
#include "app/gui/views/threads/spans.h"
#include "app/narration/figures.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

struct QueueText {
    Q_DECLARE_TR_FUNCTIONS(QueueText)
};

// The hand-over that the thread is working on, or the oldest that the log still has.
const Span& currentJob(const Simulation& sim)
{
    const auto& jobs = sim.threads.background;
    std::size_t index = 0;
    while (index + 1 < jobs.size() && progressOf(jobs[index], sim) == 1)
        ++index;
    return jobs[index];
}

} // namespace

void drawQueue(Canvas& canvas, const QRectF& area, const Simulation& sim)
{
    const Theme& theme = canvas.theme;
    const auto lineAt = [&](qreal offset) { return area.topLeft() + QPointF(0, offset); };
    canvas.title(u"queue"_s, area.topLeft(), area.width(), QueueText::tr("The background thread's queue"));
    canvas.note(u"queue.pending"_s, lineAt(18), area.width(),
                u"lazyfree_pending_objects: "_s + numberText(sim.lazyFreePendingObjects));
    const QRectF track(lineAt(60), QSizeF(area.width(), 22));
    if (!sim.background.isBusy()) {
        canvas.bar(u"queue.left"_s, track, 0, theme.ideal);
        canvas.text(u"queue.job"_s, {lineAt(41), QSizeF(area.width(), 17)}, QueueText::tr("empty"), Type::Strong,
                    theme.muted);
        return;
    }
    const Span& job = currentJob(sim);
    canvas.text(u"queue.job"_s, {lineAt(41), QSizeF(area.width(), 17)}, spanText(job), Type::Strong, theme.ideal)
        .overflowing(Shape::Overflow::CutEnd);
    canvas.bar(u"queue.left"_s, track, 1 - progressOf(job, sim), theme.ideal);
    canvas.note(u"queue.figures"_s, lineAt(84), area.width(),
                QueueText::tr("%1 still held, %2 to go")
                    .arg(sizeText(sim.background.bytesLeft), workText(sim.background.timeLeft)));
    // A few clicks see it through.
    const Milliseconds stride = std::max<Milliseconds>(job.duration / cost::millisecond / 3, 1);
    canvas.button(u"queue.advance"_s, {lineAt(110), QSizeF(170, 26)},
                  QueueText::tr("Let %1 pass").arg(durationText(stride)),
                  TypeCommand{u"SIM ADVANCE %1ms"_s.arg(stride)});
}

} // namespace keyglass
