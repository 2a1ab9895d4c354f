#include "app/gui/views/threads/panels.h"
#include "app/gui/views/threads/spans.h"
#include "app/narration/collections/elementtext.h"
#include "app/narration/figures.h"
#include "engine/store/background.h"

#include <QCoreApplication>

#include <cmath>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

struct EffortText {
    Q_DECLARE_TR_FUNCTIONS(EffortText)
};

// The scale is logarithmic, from an effort of 1 to ten to this power.
constexpr double decades = 6.5;

struct Weighing {
    QString subject;
    Encoding encoding = Encoding::Raw;
    std::uint64_t effort = 0;
    // False if the main thread was going to free it anyway.
    bool asked = true;
};

// Two deletions can be logged at one moment, and then the order of their commands decides.
bool isBackgroundLater(const ThreadLog& log, const ThreadLog& commands)
{
    if (log.backgroundDeletions.empty() || log.blockingDeletions.empty())
        return log.blockingDeletions.empty();
    const Deletion& blocking = log.blockingDeletions.back();
    const Deletion& background = log.backgroundDeletions.back();
    for (std::size_t index = commands.main.size(); blocking.at == background.at && index-- > 0;) {
        const Span& span = commands.main[index];
        if (span.command != "del" && span.command != "unlink")
            continue;
        if (span.key == background.key && span.duration == background.blocked)
            return true;
        if (span.key == blocking.key)
            return false;
    }
    return background.at >= blocking.at;
}

std::optional<Weighing> latestWeighing(const Shot& shot, const ThreadLog& commands)
{
    const ThreadLog& log = shot.sim.threads;
    for (std::size_t index = shot.position + 1; index-- > 0;) {
        const Step& step = shot.recording.moments[index].step;
        if (const auto* weighed = step.as<step::EffortWeighed>())
            return Weighing{(step.focus.name ? nameText(*step.focus.name) + u" · "_s : QString()) +
                                encodingText(weighed->encoding),
                            weighed->encoding, weighed->effort};
        if (step.as<step::Unlinked>() != nullptr)
            break;
    }
    if (log.backgroundDeletions.empty() && log.blockingDeletions.empty())
        return std::nullopt;
    const bool background = isBackgroundLater(log, commands);
    const Deletion& deletion = background ? log.backgroundDeletions.back() : log.blockingDeletions.back();
    return Weighing{
        u"%1 · %2 · %3"_s.arg(keyText(deletion.key), encodingText(deletion.encoding), sizeText(deletion.bytes)),
        deletion.encoding, deletion.effort, background || deletion.byUnlink};
}

void drawScale(Canvas& canvas, const QRectF& track, const Weighing& weighing)
{
    const Theme& theme = canvas.theme;
    const auto xOf = [&](std::uint64_t effort) {
        const double share = std::log10(static_cast<double>(std::max<std::uint64_t>(effort, 1))) / decades;
        return track.left() + 4 + (track.width() - 8) * std::min(share, 1.0);
    };
    const qreal limit = xOf(lazyFreeThreshold);
    canvas.box(u"effort.inline"_s, {track.topLeft(), QPointF(limit - 1, track.bottom())}, theme.header)
        .label(EffortText::tr("main"), Type::Small, theme.text);
    canvas.box(u"effort.lazy"_s, {QPointF(limit + 1, track.top()), track.bottomRight()}, theme.payload)
        .label(EffortText::tr("background, if asked"), Type::Small, theme.text);
    canvas.text(u"effort.limit"_s, {limit - 20, track.bottom(), 40, 16}, numberText(lazyFreeThreshold), Type::Strong,
                theme.muted, Qt::AlignCenter);

    const qreal x = xOf(weighing.effort);
    const bool leftHalf = x < track.center().x();
    canvas.box(u"effort.needle"_s, {x - 1.5, track.top() - 16, 3, 21}, theme.accent).from(u"effort.limit"_s);
    canvas.text(u"effort.value"_s, {leftHalf ? x + 6 : x - 136, track.top() - 19, 130, 17},
                EffortText::tr("effort %1").arg(numberText(weighing.effort)), Type::Strong, theme.accent,
                leftHalf ? flushLeft : flushRight);
}

} // namespace

QString hugeStringLines()
{
    return u"SETRANGE blob 49999999 x\nUNLINK blob"_s;
}

void drawEffort(Canvas& canvas, const QRectF& area, const Shot& shot, const ThreadLog& log)
{
    canvas.title(u"effort"_s, area.topLeft(), area.width(), EffortText::tr("Which thread frees a value?"));
    const std::optional<Weighing> weighing = latestWeighing(shot, log);
    if (!weighing) {
        canvas.paragraph(u"effort.rule"_s, {area.topLeft() + QPointF(0, 24), QSizeF(area.width(), 80)},
                         EffortText::tr("UNLINK counts the pieces of a value, not its bytes. Only more than 64 go to "
                                        "the background thread."));
        canvas.button(u"effort.try"_s, {area.left(), area.top() + 110, 190, 26},
                      EffortText::tr("UNLINK a 50 MB string"), TypeCommand{hugeStringLines()});
        return;
    }
    canvas.note(u"effort.subject"_s, area.topLeft() + QPointF(0, 18), area.width(), weighing->subject)
        .overflowing(Shape::Overflow::CutStart);
    drawScale(canvas, {area.left(), area.top() + 60, area.width(), 22}, *weighing);
    const bool wasted = !weighing->asked && weighing->effort > lazyFreeThreshold;
    canvas
        .paragraph(u"effort.rule"_s, area.adjusted(0, 102, 0, 0),
                   wasted ? EffortText::tr("DEL did not ask, so the main thread freed it all. UNLINK asks, and so "
                                           "does DEL with lazyfree-lazy-user-del.")
                          : effortRule(weighing->encoding))
        .type = Type::Small;
}

} // namespace keyglass
