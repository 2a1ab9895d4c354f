#include "app/lessons/lesson.h"
#include "app/lessons/stepfacts.h"

using namespace Qt::StringLiterals;

namespace keyglass::lessons {
namespace {

// A step's kind is told by one key.
struct Form {
    Task task;
    const char* marker;
    const char* action;
    const char* otherKeys;
};

constexpr std::array forms{
    Form{Task::Type, "type", "type", "hint"},
    Form{Task::Choose, "choices", "predict", "stop hint"},
    Form{Task::Number, "number", "predict", "stop hint within slips"},
    Form{Task::Click, "click", "predict", "stop hint slips"},
    Form{Task::Goal, "goal", "solution", "hint rules trial cheats"},
    Form{Task::Myth, "myth", "proof", "verdict claim recorded"},
};

QString keysOf(const Form& form)
{
    return u"%1 %2 %3 then "_s.arg(QLatin1StringView(form.marker), QLatin1StringView(form.action),
                                   QLatin1StringView(form.otherKeys));
}

// Null for a step that only explains.
const Form* formOf(const Field& map)
{
    const auto* form = std::ranges::find_if(forms, [&](const Form& one) { return map.find(one.marker) != nullptr; });
    if (form != forms.end())
        return form;
    // Name the slip of the pen, if there is one, before the keys that it has orphaned.
    QString everyKey = passageKeys;
    for (const Form& one : forms)
        everyKey += keysOf(one);
    map.allowOnly(everyKey);
    for (const Field& entry : map.entries()) {
        if (!QString(passageKeys).split(u' ').contains(entry.name))
            throw Mistake(entry.line, LessonText::tr("“%1” belongs in a step with one of: %2")
                                          .arg(entry.name, u"type, choices, number, click, goal, myth"_s));
    }
    return nullptr;
}

Stop readStop(const Field& field)
{
    const QStringList words = field.text().simplified().split(u' ');
    if (words.size() < 2 || words.size() > 3 || (words[0] != "before"_L1 && words[0] != "after"_L1))
        throw Mistake(field.line, LessonText::tr("Write it like “before victim_chosen” or “after allocated 2”."));
    if (!stepNames().contains(words[1]))
        throw Mistake(field.line, unknownWord(words[1], stepNames()));
    const Field occurrence{.line = field.line, .name = words[1], .scalar = words.value(2, u"1"_s)};
    return {words[0] == "after"_L1, words[1], occurrence.number(1, stepLimit), field.line};
}

std::vector<Labelled> readLabelled(std::span<const Field> items, const char* key, const Languages& languages)
{
    std::vector<Labelled> all;
    for (const Field& item : items) {
        if (item.kind == Field::Kind::Scalar && item.name == "goal"_L1) {
            all.push_back({readExpression(item)});
            continue;
        }
        item.allowOnly(u"en zh "_s + QLatin1StringView(key));
        all.push_back({readExpression(item[key]), readText(item, languages)});
    }
    return all;
}

void readChoices(const Field& list, const Languages& languages, Question& question)
{
    int rightOnes = 0;
    for (const Field& item : list.items()) {
        item.allowOnly(u"en zh right why"_s);
        if (const Field* right = item.find("right")) {
            ++rightOnes;
            question.rightChoice = question.choices.size();
            question.answer = readExpression(*right);
        } else if (item.find("why") == nullptr) {
            throw Mistake(item.line, LessonText::tr("A choice needs “right”, or “why” to say why it is wrong."));
        }
        question.choices.push_back({readText(item, languages), readTextUnder(item, "why", languages)});
    }
    if (rightOnes != 1 || question.choices.size() < 2 || question.choices.size() > mostChoices)
        throw Mistake(list.line, LessonText::tr("There must be 2 to 6 choices, and “right” in exactly one."));
}

Question readQuestion(const Field& map, const Form& form, const Languages& languages)
{
    Question question{.slips = readLabelled(map.itemsOf("slips"), "answer", languages)};
    if (const Field* stop = map.find("stop")) {
        map["predict"].items();
        question.stop = readStop(*stop);
    }
    if (form.task == Task::Choose)
        readChoices(map[form.marker], languages, question);
    else
        question.answer = readExpression(map[form.marker]);
    if (const Field* within = map.find("within")) {
        question.tolerance = std::abs(withLine(within->line, [&] { return Value::of(within->text()).toNumber(); }));
        question.toleranceInPercent = within->text().endsWith(u'%');
    }
    return question;
}

Goal readGoal(const Field& map, const Languages& languages)
{
    map["solution"].items();
    map["hint"].entries();
    Goal goal{.parts = readLabelled(map["goal"].items(), "check", languages),
              .rules = readLabelled(map.itemsOf("rules"), "check", languages),
              .trial = readCommands(map.itemsOf("trial"))};
    for (const Field& cheat : map.itemsOf("cheats"))
        goal.cheats.push_back(readCommands(cheat.items()));
    return goal;
}

Myth readMyth(const Field& map, const LessonStep& step, const Languages& languages)
{
    const qsizetype verdict = map["verdict"].oneOf(u"true partly dated false"_s.split(u' '));
    Myth myth{.said = readTextUnder(map, "myth", languages), .verdict = static_cast<Myth::Verdict>(verdict)};
    for (const Field& claim : map.itemsOf("claim"))
        myth.claims.push_back(claim.number(1, folkloreClaims));
    if (const Field* recorded = map.find("recorded")) {
        recorded->allowOnly(u"server en zh"_s);
        myth.recordedOn = (*recorded)["server"].text();
        myth.recorded = readText(*recorded, languages);
    }
    if (step.action.empty() ? myth.recorded.empty() : step.closing.checks.empty())
        throw Mistake(map.line, LessonText::tr("A myth needs a “proof” with a “check” under “then”, or “recorded”."));
    return myth;
}

} // namespace

LessonStep readStep(const Field& map, const Languages& languages)
{
    const Form* form = formOf(map);
    LessonStep step{.line = map.line,
                    .opening = readPassage(map, languages, form != nullptr ? keysOf(*form) : QString())};
    if (form == nullptr)
        return step;
    step.task = form->task;
    step.action = readCommands(map.itemsOf(form->action));
    step.hint = readTextUnder(map, "hint", languages);
    if (const Field* then = map.find("then"))
        step.closing = readPassage(*then, languages);
    if (step.task == Task::Goal)
        step.goal = readGoal(map, languages);
    else if (step.task == Task::Myth)
        step.myth = readMyth(map, step, languages);
    else if (step.task != Task::Type)
        step.question = readQuestion(map, *form, languages);
    return step;
}

} // namespace keyglass::lessons
