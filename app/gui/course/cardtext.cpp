#include "app/gui/course/cardtext.h"

#include "app/gui/course/parts.h"
#include "app/gui/widgets/look.h"
#include "app/gui/widgets/termmarks.h"

using namespace Qt::StringLiterals;

namespace keyglass {

using lessons::Task;

namespace {

QString headed(const QString& heading, const QString& html)
{
    return "<b>"_L1 + escaped(heading) + "</b> "_L1 + html;
}

QString marked(const QString& mark, const QString& html)
{
    return u"<tr><td width=20>%1</td><td>%2</td></tr>"_s.arg(coloured(mark, currentTheme().accent), html);
}

QString table(const QString& rows)
{
    return rows.isEmpty() ? rows : "<table cellspacing=0 cellpadding=1>"_L1 + rows + "</table>"_L1;
}

// A few commands from the first still to run, or from the start.
QString commandList(const lessons::Lines& lines, std::size_t done = 0)
{
    constexpr std::size_t mostListed = 5;
    constexpr qsizetype longestListed = 160;
    const std::size_t first = done < mostListed ? 0 : done;
    QString rows;
    for (std::size_t index = first; index < std::min(lines.size(), first + mostListed); ++index) {
        const QString& text = lines[index].text;
        const QString shown = text.size() > longestListed ? text.left(longestListed) + u'…' : text;
        rows += marked(index < done ? u"✓"_s : u"›"_s, "<code>"_L1 + escaped(shown) + "</code>"_L1);
    }
    return table(lines.size() > first + mostListed ? rows + marked({}, u"…"_s) : rows);
}

} // namespace

QString inlineHtml(const lessons::Text& text)
{
    return text.html().replace("</p><p>"_L1, "<br>"_L1).remove("<p>"_L1).remove("</p>"_L1);
}

CardText::CardText(const LessonRun::State& state) : feedback(escaped(state.trouble))
{
    if (!state.played)
        return;
    body = state.played->opening.text.html();
    if (state.played->task == Task::Myth)
        describeMyth(*state.played);
    if (state.phase == LessonRun::Phase::Task)
        describeTask(state);
    else
        describeOutcome(state);
    for (QString* prose : {&said, &body, &hint, &outcome})
        *prose = withTermsMarkedInHtml(*prose);
}

void CardText::describeMyth(const lessons::PlayedStep& played)
{
    const lessons::Myth& myth = played.myth;
    said = headed(tr("Commonly said:"), inlineHtml(myth.said));
    const bool holds = myth.verdict == lessons::Myth::Verdict::True;
    const QString verdict = "<b>"_L1 + escaped(tr("%1.").arg(titleOf(myth.verdict))) + "</b> "_L1;
    body.insert("<p>"_L1.size(), coloured(verdict, holds ? currentTheme().accent : currentTheme().victim));
    if (!myth.recorded.empty())
        recorded = headed(tr("Recorded from a real server (%1):").arg(myth.recordedOn), myth.recorded.html());
}

void CardText::describeTask(const LessonRun::State& state)
{
    const lessons::PlayedStep& played = *state.played;
    if (state.hintShown && !played.hint.empty())
        hint = headed(tr("Hint:"), inlineHtml(played.hint));
    if (played.task == Task::Type)
        task = headed(tr("Type in the console:"), commandList(played.action, state.commandsTyped));
    else if (played.task == Task::Myth)
        task = commandList(played.action);
    if (state.typedAnother)
        feedback = escaped(tr("That was a different command. No harm done: type this one when you are ready."));
    if (state.marking)
        feedback = inlineHtml(feedbackOn(*state.marking, played.task));
    if (state.marking && state.marking->understood && played.task != Task::Choose)
        feedback = headed(tr("Not %1.").arg(state.wrongAnswers.back().trimmed()), feedback);
    if (played.task != Task::Goal)
        return;
    QString rows;
    for (const lessons::Standing::Part& part : state.standing.parts)
        rows += marked(part.met ? u"✓"_s : u"○"_s, inlineHtml(part.text));
    if (state.standing.trialFailed)
        rows += marked(u"○"_s, escaped(tr("The commands that test your work all succeed")));
    task = headed(rows.isEmpty() ? tr("Reach the goal with commands of your own.") : tr("Goal:"), table(rows));
    for (const lessons::Text& rule : state.standing.brokenRules)
        feedback += inlineHtml(rule) + u' ';
    if (!feedback.isEmpty())
        feedback += escaped(tr("Restart undoes your commands."));
}

void CardText::describeOutcome(const LessonRun::State& state)
{
    const lessons::PlayedStep& played = *state.played;
    QString lead;
    if (played.task == Task::Goal && state.solutionShown)
        task = headed(tr("One solution:"), commandList(played.action));
    else if (played.task == Task::Goal)
        lead = tr("✓ Goal reached.");
    else if (isQuestion(played.task) && !state.solutionShown)
        lead = tr("✓ Right.");
    else if (played.task == Task::Number || played.task == Task::Click)
        lead = tr("The answer is %1.").arg(answerText(played));
    outcome = state.standing.closing.value_or(played.closing.text).html();
    if (!lead.isEmpty())
        outcome.insert(outcome.isEmpty() ? 0 : "<p>"_L1.size(), headed(lead, {}));
}

} // namespace keyglass
