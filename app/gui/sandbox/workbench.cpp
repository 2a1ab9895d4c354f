#include "app/gui/sandbox/workbench.h"

#include "app/core/assist.h"
#include "app/core/language.h"
#include "app/core/replytext.h"

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

constexpr std::size_t shownExchanges = 200;
constexpr qsizetype longestShownCommand = 600;
constexpr ReplyBudget replyBudget{.lines = 100, .bytesPerLine = 600};
constexpr std::size_t chartedReadings = 600;
// Narrating each tick holds the clock back, which teaches with a few keys and only stalls with many.
constexpr std::size_t mostKeysForNarratedTicks = 500;

Place placeOf(const Timeline& timeline, RecordingPtr recording)
{
    const std::size_t number = recording ? recording->number : timeline.size();
    const std::size_t next = timeline.eventAfter(number);
    return {std::move(recording), timeline.eventBefore(number), next,
            timeline.history().latest(number, chartedReadings), std::make_shared<const Simulation>(timeline.present())};
}

Exchange exchangeOf(std::size_t number, const ScriptLine& line, const Reply& reply)
{
    const QString command =
        line.text.size() > longestShownCommand ? line.text.left(longestShownCommand) + u'…' : line.text;
    return {number, command, replyText(withHelpTranslated(line.arguments, reply), replyBudget),
            errorHint(line.arguments, reply), reply.isError()};
}

// Only the last line is recorded step by step: the others are replayed if the user goes back to them.
Workbench::Result run(Timeline& timeline, const std::vector<ScriptLine>& lines, const ProgressHandler& onProgress)
{
    Workbench::Result result;
    result.conversation.omitted = lines.size() - std::min(lines.size(), shownExchanges);
    RecordingPtr recording;
    std::size_t done = 0;
    const ProgressHandler overall = [&](double share, const Simulation& sim) {
        onProgress((static_cast<double>(done) + share) / static_cast<double>(lines.size()), sim);
    };
    for (; done < lines.size(); ++done) {
        overall(0, timeline.present());
        const Input input{lines[done].arguments};
        const Timeline::Recorded recorded = done + 1 == lines.size() ? timeline.record(input, overall)
                                                                     : Timeline::Recorded{timeline.run(input, overall)};
        recording = recorded.recording;
        if (done >= result.conversation.omitted)
            result.conversation.exchanges.push_back(exchangeOf(timeline.size(), lines[done], recorded.reply));
    }
    result.place = placeOf(timeline, recording ? recording : timeline.recall(timeline.size()));
    return result;
}

// A typo is not worth the loss of the future. A refused write is no typo, and nor is one that brought a kill.
bool isMistyped(const Workbench::Result& result)
{
    const std::vector<Exchange>& exchanges = result.conversation.exchanges;
    return exchanges.size() == 1 && exchanges.front().reply.startsWith(u"(error) ERR") && !result.place.present->killed;
}

} // namespace

Workbench::Result Workbench::submit(const std::vector<ScriptLine>& lines, std::optional<std::size_t> branchAfter,
                                    const ProgressHandler& onProgress)
{
    Result result;
    if (branchAfter == 0U && !m_notice.isEmpty())
        branchAfter = 1;
    if (branchAfter && *branchAfter < m_timeline.size()) {
        Timeline branch = m_timeline;
        branch.dropAfter(*branchAfter);
        result = run(branch, lines, onProgress);
        if (isMistyped(result)) {
            result.conversation.exchanges.front().number = 0;
            result.place = seek(*branchAfter, onProgress);
            return result;
        }
        m_journal.close(m_timeline);
        m_timeline = std::move(branch);
        result.conversation.branchedAfter = branchAfter;
    } else {
        const std::size_t size = m_timeline.size();
        try {
            result = run(m_timeline, lines, onProgress);
        } catch (const Cancelled&) {
            m_timeline.dropAfter(size);
            throw;
        }
    }
    keepComments(lines);
    result.warning = m_journal.catchUp(m_timeline);
    return result;
}

Workbench::Result Workbench::open(const Script& script, const ProgressHandler& onProgress)
{
    Result result = replaceWith(Timeline(script.setup), script.lines, onProgress);
    result.conversation.fresh = true;
    m_comments.closing = script.closingComments;
    m_notice.clear();
    return result;
}

Workbench::Result Workbench::adopt(const Simulation& state, const QString& notice, const ProgressHandler& onProgress)
{
    const ScriptLine echo{.text = u"ECHO …"_s, .arguments = {"ECHO", notice.toStdString()}};
    Result result = replaceWith(Timeline::startingFrom(state), {echo}, onProgress);
    result.conversation.fresh = true;
    m_notice = notice;
    return result;
}

Place Workbench::seek(std::size_t number, const ProgressHandler& onProgress) const
{
    if (number > m_timeline.size())
        number = m_timeline.eventBefore(m_timeline.size() + 1);
    return placeOf(m_timeline, m_timeline.recall(number, onProgress));
}

Place Workbench::letTimePass(Milliseconds duration, bool narrated)
{
    const bool few = m_timeline.present().keyCount() <= mostKeysForNarratedTicks;
    return placeOf(m_timeline, m_timeline.letTimePass(duration, narrated && few ? Timeline::Detail::Steps
                                                                                : Timeline::Detail::Summary));
}

Workbench::Result Workbench::replaceWith(Timeline timeline, const std::vector<ScriptLine>& lines,
                                         const ProgressHandler& onProgress)
{
    Result result = run(timeline, lines, onProgress);
    m_journal.close(m_timeline);
    m_timeline = std::move(timeline);
    m_comments = {};
    keepComments(lines);
    return result;
}

void Workbench::keepComments(const std::vector<ScriptLine>& lines)
{
    std::size_t number = m_timeline.size() - lines.size();
    m_comments.above.erase(m_comments.above.upper_bound(number), m_comments.above.end());
    for (const ScriptLine& line : lines) {
        ++number;
        if (!line.comments.isEmpty())
            m_comments.above[number] = line.comments;
    }
}

} // namespace keyglass
