#include "app/cli/session.h"

#include "app/cli/terminal.h"
#include "app/core/language.h"
#include "app/core/replytext.h"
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

Reply Session::run(Arguments arguments)
{
    QStringList story;
    const Input input{std::move(arguments)};
    Reply reply = withHelpTranslated(input.arguments, applyAndNarrate(input, story));
    printStory(story);
    printReply(reply);
    return reply;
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
