#include "app/lessons/play.h"

#include "app/lessons/judge.h"
#include "app/lessons/stepfacts.h"
#include "engine/store/keyspace.h"

using namespace Qt::StringLiterals;

namespace keyglass::lessons {
namespace {

std::optional<std::size_t> positionOf(const Stop& stop, const std::vector<Step>& steps)
{
    QStringList names;
    for (const Step& step : steps) {
        names.push_back(nameOf(step));
        if (names.back() != stop.step || names.count(stop.step) != stop.occurrence)
            continue;
        const auto shown = static_cast<std::size_t>(names.size()) - (stop.after ? 0 : 1);
        if (shown == steps.size())
            throw Mistake(stop.line, LessonText::tr("That is the command's last step, so nothing is left to predict."));
        return shown > 0 ? std::optional(shown - 1) : std::nullopt;
    }
    throw Mistake(stop.line,
                  LessonText::tr("The command has no such step. Its steps are: %1").arg(names.join(u", "_s)));
}

Value keysToClick(const Value& answer, const Simulation& sim)
{
    Value keys = answer.kind == Value::Kind::List ? answer : Value::list({answer});
    keys.item(1);
    for (const Value& key : keys.items) {
        if (findKey(sim, sim.databaseOf(consoleClient), key.toText().toStdString()) == noEntry)
            throw Mistake(LessonText::tr("There is no key %1 at this point.").arg(key.toText()));
    }
    return keys;
}

Value answerTo(const Question& question, const PlayedStep& played)
{
    if (played.task == Task::Choose) {
        require(question.answer, played.closed);
        return Value::of(question.rightChoice + 1);
    }
    const Value answer = evaluate(question.answer, played.closed);
    return played.task == Task::Number ? Value::of(answer.toNumber()) : keysToClick(answer, played.opened.sim);
}

void settleQuestion(const Question& question, PlayedStep& played)
{
    if (question.stop)
        played.holdAt = positionOf(*question.stop, played.closed.steps);
    played.answer = withLine(question.answer.line, [&] { return answerTo(question, played); });
    played.tolerance = question.tolerance * (question.toleranceInPercent ? std::abs(played.answer.number) / 100 : 1);
    for (const Choice& choice : question.choices)
        played.choices.push_back({choice.text.filled(played.opened), choice.why.filled(played.opened)});
    for (const Labelled& slip : question.slips) {
        played.slips.push_back({evaluate(slip.expression, played.closed), slip.text.filled(played.opened)});
        if (judgeAnswer(played, played.slips.back().answer.toText()).right)
            throw Mistake(slip.expression.line, LessonText::tr("This slip is the right answer."));
    }
}

std::vector<Arguments> argumentsOf(const Lines& lines)
{
    std::vector<Arguments> commands;
    std::ranges::transform(lines, std::back_inserter(commands), &ScriptLine::arguments);
    return commands;
}

// Returns how things stand before the learner acts.
Standing requireHardGoal(const LessonStep& step, const Scope& opened)
{
    for (const Labelled& rule : step.goal.rules)
        require(rule.expression, opened);
    Standing atStart = judgeGoal(step, opened, opened.sim, {});
    if (atStart.met)
        throw Mistake(step.goal.parts[0].expression.line, LessonText::tr("The goal is met before the learner acts."));
    for (const Commands& cheat : step.goal.cheats) {
        Scope cheated = opened;
        const Lines lines = runCommands(cheat, cheated);
        if (judgeGoal(step, opened, cheated.sim, argumentsOf(lines)).met)
            throw Mistake(cheat[0].line.line, LessonText::tr("This cheat meets the goal. Add a rule against it."));
    }
    return atStart;
}

void settleGoal(const LessonStep& step, PlayedStep& played)
{
    Scope& scope = played.closed;
    if (scope.witness != nullptr)
        scope.witness->onAside(true);
    played.unmetGoal = requireHardGoal(step, played.opened);
    if (scope.witness != nullptr)
        scope.witness->onAside(false);

    played.action = runCommands(step.action, scope);
    scope = attemptScope(played.opened, scope.sim, argumentsOf(played.action));
    const auto requireAll = [&](const std::vector<Labelled>& conditions) {
        try {
            for (const Labelled& condition : conditions) {
                require(condition.expression, scope);
                condition.text.filled(scope);
            }
        } catch (const Mistake& mistake) {
            throw Mistake(mistake.line, LessonText::tr("The solution misses the goal. %1").arg(mistake.cause));
        }
    };
    requireAll(step.goal.rules);
    played.trial = runCommands(step.goal.trial, scope);
    requireAll(step.goal.parts);
}

} // namespace

PlayedStep playStep(const LessonStep& step, Scope scope)
{
    scope.typed.clear();
    Lines setUp = runCommands(step.opening.run, scope);
    saveValues(step.opening, scope);
    PlayedStep played{.task = step.task, .myth = step.myth, .opened = scope, .closed = scope};
    const auto showOpening = [&] {
        played.opening = showPassage(step.opening, played.opened);
        played.opening.lines = std::move(setUp);
        played.hint = step.hint.filled(played.opened);
        played.myth.said = step.myth.said.filled(played.opened);
        played.myth.recorded = step.myth.recorded.filled(played.opened);
    };

    if (isQuestion(step.task)) {
        // A question's words may draw on the steps of the command that it is about, so that runs first, on a copy.
        played.action = runCommands(step.action, played.closed);
        played.opened.steps = played.closed.steps;
        played.opened.reply = played.closed.reply;
        played.opened.witness = step.action.empty() ? scope.witness : nullptr;
        showOpening();
        settleQuestion(step.question, played);
    } else {
        showOpening();
        if (step.task == Task::Goal)
            settleGoal(step, played);
        else
            played.action = runCommands(step.action, played.closed);
    }
    played.closing = playPassage(step.closing, played.closed);
    return played;
}

} // namespace keyglass::lessons
