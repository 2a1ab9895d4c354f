#include "app/cli/session.h"

#include "app/cli/clitext.h"
#include "app/cli/terminal.h"
#include "app/core/language.h"
#include "app/core/replytext.h"
#include "app/narration/figures.h"
#include "app/narration/narrator.h"

namespace keyglass {
namespace {

using namespace Qt::StringLiterals;

QString storyOf(const Caption& caption)
{
    const QString sentence = styled(paragraph(u"  · "_s, caption.sentence), Style::Step);
    const QString source = caption.source.isEmpty() ? QString() : u" [%1]"_s.arg(caption.source);
    const QString detail = (caption.reason + source).trimmed();
    return detail.isEmpty() ? sentence : sentence + u'\n' + styled(paragraph(u"    "_s, detail), Style::Faint);
}

void printStory(const QStringList& story)
{
    for (const QString& step : story)
        printLine(step);
}

// The window draws it; here it would be missing from a question about the next victim.
void printPool(const Simulation& sim)
{
    QStringList keys;
    for (const PoolSlot& slot : std::span(sim.eviction.pool).first(sim.eviction.poolSize))
        keys += u"%1 (%2)"_s.arg(nameText(slot.name), scoreText(sim.config.policy.rule, slot.score, sim.now));
    if (!keys.empty())
        printLine(paragraph(u"    "_s, CliText::tr("The eviction pool: %1").arg(keys.join(u", "_s))));
}

// Line by line, so that Ctrl-C can stop a reply of a million of them.
void printReply(const Reply& reply)
{
    const QString text = replyText(reply);
    if (text.isEmpty())
        return;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        printLine(line.toString(), reply.isError() ? Style::Error : Style::Plain);
        if (interrupted())
            break;
    }
}

} // namespace

Reply Session::run(Arguments arguments, std::size_t stepsTold)
{
    QStringList story;
    const Input input{std::move(arguments)};
    Reply reply = withHelpTranslated(input.arguments, applyAndNarrate(input, story));
    printStory(story.mid(static_cast<qsizetype>(stepsTold)));
    printReply(reply);
    return reply;
}

void Session::foretell(const Arguments& arguments, std::size_t steps) const
{
    Simulation copy = m_sim;
    const Input input{arguments};
    std::size_t told = 0;
    applyWithSteps(copy, input, [&](const Step& step, const Simulation& sim) {
        if (++told <= steps)
            printLine(storyOf(narrate(step, sim, input)));
        if (told == steps)
            printPool(sim);
    });
}

void Session::letTimePass(Milliseconds duration)
{
    const std::size_t keys = m_sim.keyCount();
    QStringList story;
    applyAndNarrate({.duration = duration}, story);
    if (m_sim.keyCount() != keys)
        printStory(story);
}

Reply Session::applyAndNarrate(const Input& input, QStringList& story)
{
    ProgressLine progress;
    const auto onProgress = [&](double done, const Simulation& /*sim*/) {
        if (interrupted())
            throw Cancelled();
        progress.show(done);
    };
    const auto onStep = [&](const Step& step, const Simulation& sim) { story += storyOf(narrate(step, sim, input)); };
    return applyWithSteps(m_sim, input, m_narrated ? StepHandler(onStep) : StepHandler(), onProgress);
}

} // namespace keyglass
