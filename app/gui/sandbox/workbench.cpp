#include "app/gui/sandbox/workbench.h"

#include "app/core/otherservers.h"
#include "app/core/settings.h"
#include "app/gui/sandbox/exchange.h"
#include "app/gui/sandbox/rerun.h"
#include "app/gui/sandbox/savedtext.h"
#include "engine/timeline/rebuild.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

// Each line holds the window up while it is added to the console.
constexpr qsizetype shownLines = 2000;
constexpr std::size_t chartedReadings = 600;

void omitEarlyLines(Conversation& conversation)
{
    std::vector<Exchange>& exchanges = conversation.exchanges;
    auto first = exchanges.end();
    for (qsizetype lines = 0; first != exchanges.begin() && lines < shownLines;)
        lines += 2 + (--first)->reply.count(u'\n');
    conversation.omitted += static_cast<std::size_t>(first - exchanges.begin());
    exchanges.erase(exchanges.begin(), first);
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
        Timeline::Recorded recorded = done + 1 == lines.size() ? timeline.record(input, overall)
                                                               : Timeline::Recorded{timeline.run(input, overall)};
        recording = recorded.recording;
        if (done >= result.conversation.omitted)
            result.conversation.exchanges.push_back(
                typedExchange(timeline.size(), lines[done].text, input.arguments, recorded.reply));
        result.lastReply = std::move(recorded.reply);
    }
    omitEarlyLines(result.conversation);
    result.place = placeOf(timeline, recording ? recording : timeline.recall(timeline.size()));
    return result;
}

// A typo is not worth the loss of the future. A refused write is no typo, and nor is one that brought a kill.
bool isMistyped(const Workbench::Result& result)
{
    const Reply& reply = result.lastReply;
    return result.conversation.exchanges.size() == 1 && reply.isError() && reply.text.starts_with("ERR") &&
           !result.place.present->killed;
}

} // namespace

Place placeOf(const Timeline& timeline, RecordingPtr recording)
{
    const std::size_t number = recording ? recording->number : timeline.size();
    Place place{.previous = timeline.eventBefore(number),
                .next = timeline.eventAfter(number),
                .history = timeline.history().latest(number, chartedReadings)};
    // The last input's recording ends with the present, which saves a copy.
    const Simulation* recorded = recording && number == timeline.size() ? &recording->moments.back().sim : nullptr;
    place.present = recorded != nullptr && recorded->now == timeline.present().now
                        ? std::shared_ptr<const Simulation>(recording, recorded)
                        : std::make_shared<const Simulation>(timeline.present());
    place.recording = std::move(recording);
    return place;
}

Place idlePlaceOf(const Timeline& timeline)
{
    return {.history = timeline.history().latest(timeline.size(), chartedReadings)};
}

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
        switchTo(std::move(branch));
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
    result.warning = keepWork();
    return result;
}

Workbench::Result Workbench::open(const Script& script, const ProgressHandler& onProgress)
{
    Result result = replaceWith(Timeline(script.setup), script.lines, onProgress);
    result.conversation.fresh = true;
    m_givenSetup = script.setup;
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

QString Workbench::obstacleToRerun() const
{
    if (m_notice.isEmpty())
        return {};
    return QCoreApplication::translate(
        "Workbench", "This sandbox starts from a race's end state, so its commands cannot be run again elsewhere.");
}

Workbench::Result Workbench::switchServer(const Profile& server, const ProgressHandler& onProgress)
{
    const bool whole = m_timeline.forgotten() == 0;
    const Setup given = whole ? m_givenSetup : setupToRebuild(m_timeline.present());
    const Setup setup = SetupChanges{.profile = &server}.appliedTo(given);
    Rerun rerun = whole ? repeatRun(m_timeline, m_comments, setup, onProgress)
                        : rebuildData(m_timeline.present(), setup, onProgress);
    const Timeline& timeline = rerun.timeline;
    Result result{std::move(rerun.conversation),
                  placeOf(timeline, timeline.recall(timeline.eventBefore(timeline.size() + 1), onProgress))};
    omitEarlyLines(result.conversation);

    QStringList notes = substitutions(given.config, server, setup.config) +
                        substitutions(m_timeline.present().config, server, timeline.present().config);
    notes.removeDuplicates();
    if (!whole)
        notes += QCoreApplication::translate(
            "Workbench",
            "Clients sent more commands than are kept, so the keys, values, TTLs and options were written afresh.");
    result.warning = notes.join(u'\n');

    switchTo(std::move(rerun.timeline));
    m_comments = std::move(rerun.comments);
    m_givenSetup = given;
    return result;
}

Place Workbench::seek(std::size_t number, const ProgressHandler& onProgress) const
{
    if (number > m_timeline.size())
        number = m_timeline.eventBefore(m_timeline.size() + 1);
    return placeOf(m_timeline, m_timeline.recall(number, onProgress));
}

RecordingPtr Workbench::letTimePass(Milliseconds duration, bool narrated)
{
    return m_timeline.letTimePass(duration, narrated ? detailOfTicks(m_timeline.present()) : Timeline::Detail::Summary);
}

QString Workbench::notice() const
{
    return m_timeline.forgotten() > 0 ? rebuildingNotice() : m_notice;
}

QString Workbench::save(const QString& path) const
{
    const FileContent text = savedText(m_timeline, m_comments);
    return text.error.isEmpty() ? writeFile(path, text.bytes) : text.error;
}

Script Workbench::script() const
{
    if (const QString obstacle = obstacleToRerun(); !obstacle.isEmpty())
        return {.error = obstacle};
    const FileContent text = savedText(m_timeline, m_comments);
    return text.error.isEmpty() ? parseScript(text.bytes) : Script{.error = text.error};
}

void Workbench::startAtIfUntouched(Milliseconds time)
{
    if (m_timeline.size() > 0)
        return;
    Setup setup = m_timeline.setup();
    m_givenSetup.startTime = setup.startTime = time;
    switchTo(Timeline(setup));
}

void Workbench::switchTo(Timeline timeline)
{
    m_journal.close(m_timeline);
    m_timeline = std::move(timeline);
}

Workbench::Result Workbench::replaceWith(Timeline timeline, const std::vector<ScriptLine>& lines,
                                         const ProgressHandler& onProgress)
{
    Result result = run(timeline, lines, onProgress);
    switchTo(std::move(timeline));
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
