#include "app/lessons/judge.h"

#include "engine/commands/arguments.h"
#include "engine/commands/table.h"

#include <QLocale>
#include <QRegularExpression>

namespace keyglass::lessons {
namespace {

// Whether the question speaks in this unit, by any of its names.
bool namesUnit(const QString& question, const QString& unit)
{
    QStringList names{QRegularExpression::escape(unit)};
    for (const char* synonyms :
         {"ms millisecond milliseconds 毫秒", "s second seconds 秒", "min minute minutes 分钟"}) {
        if (const QStringList group = QString::fromUtf8(synonyms).split(u' '); group.contains(unit))
            names = group;
    }
    // Not "'s" or "毫秒" for a second.
    const QString word = QStringLiteral("(?<![a-z'毫])(%1)(?![a-z])").arg(names.join(u'|'));
    return question.toLower().contains(QRegularExpression(word));
}

// As people type them: "1,024", "64 bytes", "25%", or in full-width digits.
std::optional<double> typedNumber(const QString& answer, const QString& question)
{
    const QString text = answer.normalized(QString::NormalizationForm_KC).trimmed();
    const auto* unit = std::ranges::find_if(text, [](QChar sign) { return sign.isLetter() || sign == u'%'; });
    const QString suffix = text.sliced(unit - text.begin()).toLower();
    // A unit that scales the number would change its meaning, unless the question asks in it.
    const QStringList harmless = QStringLiteral(" % b byte bytes key keys 字节 个").split(u' ');
    bool read = false;
    const double number = QLocale(QLocale::English).toDouble(text.chopped(suffix.size()).trimmed(), &read);
    return read && (harmless.contains(suffix) || namesUnit(question, suffix)) ? std::optional(number) : std::nullopt;
}

// A learner's state can lack what an expression looks at, such as a key. Then it simply does not come to anything.
template <typename Work>
auto unlessMistaken(const Work& work) -> std::optional<decltype(work())>
{
    try {
        return work();
    } catch (const Mistake&) {
        return std::nullopt;
    }
}

Standing::Part judgePart(const Labelled& part, const Scope& scope)
{
    const auto met = unlessMistaken([&] { return evaluate(part.expression, scope).holds(); });
    return {part.text.filled(scope, Text::Gaps::Marked), met.value_or(false)};
}

} // namespace

bool isQuestion(Task task)
{
    return task == Task::Choose || task == Task::Number || task == Task::Click;
}

bool isSameCommand(const Arguments& typed, const Arguments& wanted)
{
    if (typed == wanted)
        return true;
    const Command* command = findCommand(wanted);
    QString usage = command != nullptr ? QString::fromStdString(usageOf(*command)) : QString();
    const QStringList keywords = usage.replace(u'|', u' ').remove(u'[').remove(u']').split(u' ');
    return std::ranges::equal(typed, wanted, [&](const std::string& word, const std::string& model) {
        const bool keyword = keywords[0] == u"CONFIG" || keywords.contains(QString::fromStdString(upperCase(model)));
        return keyword ? lowerCase(word) == lowerCase(model) : word == model;
    });
}

Marking judgeAnswer(const PlayedStep& played, const QString& answer)
{
    const std::optional<double> number = typedNumber(answer, played.opening.text.plain());
    const auto isAnswer = [&](const Value& value) {
        constexpr double shownPrecision = 5e-5;
        if (played.task == Task::Click)
            return value.toText() == answer.trimmed();
        return value.asNumber() && std::abs(value.toNumber() - *number) <= played.tolerance + shownPrecision;
    };
    if (played.task == Task::Click ? answer.trimmed().isEmpty() : !number)
        return {};
    if (played.task == Task::Choose) {
        for (std::size_t index = 0; index < played.choices.size(); ++index) {
            if (isAnswer(Value::of(index + 1)))
                return {true, isAnswer(played.answer), played.choices[index].why};
        }
        return {};
    }
    if (isAnswer(played.answer) || std::ranges::any_of(played.answer.items, isAnswer))
        return {.understood = true, .right = true};
    const auto slip = std::ranges::find_if(played.slips, isAnswer, &Slip::answer);
    return {.understood = true, .why = slip != played.slips.end() ? slip->why : Text()};
}

QString answerText(const PlayedStep& played)
{
    return (played.task == Task::Click ? played.answer.item(1) : played.answer).toText();
}

Text feedbackOn(const Marking& marking, Task task)
{
    if (!marking.why.empty())
        return marking.why;
    QString words = LessonText::tr("Try again, or take the hint or the solution.");
    if (!marking.understood)
        words =
            task == Task::Click ? LessonText::tr("Answer with a key's name.") : LessonText::tr("Answer with a number.");
    return {{{{{words}}}}};
}

Scope attemptScope(Scope opened, const Simulation& sim, std::vector<Arguments> typed)
{
    opened.sim = sim;
    opened.typed = std::move(typed);
    opened.reply = {};
    opened.steps.clear();
    return opened;
}

Standing judgeGoal(const LessonStep& step, const Scope& opened, const Simulation& sim, std::vector<Arguments> typed)
{
    Scope scope = attemptScope(opened, sim, std::move(typed));
    Standing standing;
    for (const Labelled& rule : step.goal.rules) {
        if (Standing::Part kept = judgePart(rule, scope); !kept.met)
            standing.brokenRules.push_back(std::move(kept.text));
    }
    const auto trial = unlessMistaken([&] { return runCommands(step.goal.trial, scope); });
    standing.trialFailed = !trial;
    standing.met = trial && standing.brokenRules.empty();
    for (const Labelled& part : step.goal.parts) {
        Standing::Part judged = judgePart(part, scope);
        standing.met = standing.met && judged.met;
        if (!part.text.empty())
            standing.parts.push_back(std::move(judged));
    }
    if (standing.met) {
        standing.trial = *trial;
        standing.closing = unlessMistaken([&] {
            runCommands(step.closing.run, scope);
            saveValues(step.closing, scope);
            return step.closing.text.filled(scope);
        });
    }
    return standing;
}

} // namespace keyglass::lessons
