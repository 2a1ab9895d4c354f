#include "app/planner/plancommand.h"

#include "app/core/quoting.h"
#include "app/planner/fragment.h"
#include "app/planner/plantext.h"
#include "app/planner/quantities.h"
#include "app/planner/report.h"

#include <CLI/CLI.hpp>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace keyglass::planner {
namespace {

struct Given {
    Answers machine;
    Answers group;
    std::vector<std::string> groups;
    bool json = false;
    bool fragment = false;
};

QString flagsOf(const Input& input)
{
    return u"--"_s + QString::fromUtf8(input.name) + (input.aliases.empty() ? u""_s : u","_s) +
           QString::fromUtf8(input.aliases);
}

QString examples()
{
    return uR"(  keyglass-cli plan --ram 16GB --keys 10M --key-size 30 --value-size 1kb --ttl 100% --writes 5k
  keyglass-cli plan --ram 64GB --save-time 2min --group "string keys=100M value-size=50-300" \
                    --group "hash keys=2M elements=20 value-size=16")"_s;
}

// A second word is taken too, as in --ram 32 gb.
void addInputs(CLI::App& app, std::span<const Input> inputs, Answers& answers)
{
    for (const Input& input : inputs) {
        const auto store = [&answers, &input](const CLI::results_t& words) {
            QString& answer = answers[input.name];
            for (const std::string& word : words)
                answer = (answer + u' ' + QString::fromStdString(word)).trimmed();
            return true;
        };
        const QString help = PlanText::tr("%1 (default: %2)").arg(input.help(), QString::fromUtf8(input.fallback));
        app.add_option(flagsOf(input).toStdString(), CLI::callback_t(store), help.toStdString())
            ->type_size(1, 2)
            ->type_name("VALUE");
    }
}

const Input& groupInputNamed(const QString& name)
{
    QStringList known;
    for (const Input& input : groupInputs()) {
        if (flagsOf(input).split(u',').contains(u"--"_s + QString(name).replace(u'_', u'-')))
            return input;
        known += QString::fromUtf8(input.name);
    }
    throw Misread{PlanText::tr("A group has no “%1”. It takes %2.").arg(name, known.join(u", "_s))};
}

// Only a name and its "=" start a new part, as a value may have commas and spaces of its own.
Answers readGroup(const QString& text)
{
    Answers answers;
    for (const QString& part : normalised(text).split(QRegularExpression(u"[,;: ]+(?=[a-z_-]+ ?=)"_s))) {
        const Input& input = groupInputNamed(part.contains(u'=') ? part.section(u'=', 0, 0).trimmed() : u"type"_s);
        if (!answers.emplace(input.name, part.sliced(part.indexOf(u'=') + 1).trimmed()).second)
            throw Misread{PlanText::tr("A group has “%1” twice.").arg(QString::fromUtf8(input.name))};
    }
    return answers;
}

Form formOf(const Given& given)
{
    if (!given.group.empty() && !given.groups.empty())
        throw Misread{PlanText::tr("With --group, put %1= inside each group, rather than --%1 beside them.")
                          .arg(QString::fromUtf8(given.group.begin()->first))};
    Form form{given.machine, {given.group}};
    if (!given.groups.empty())
        form.groups.clear();
    for (const std::string& group : given.groups)
        form.groups.push_back(readGroup(QString::fromStdString(group)));
    return form;
}

// An input that was given but does not apply most likely means that the type was forgotten.
void requireValid(const Form& form, const FormReading& read)
{
    if (const Reading* mistake = read.firstMistake()) {
        const QString place = form.groups.size() > 1 && mistake->group > 0
                                  ? PlanText::tr("Group %1").arg(mistake->group) + u", "_s
                                  : u"--"_s;
        throw Misread{place + QString::fromUtf8(mistake->input->name) + u' ' + quotedText(mistake->text.toStdString()) +
                      u": "_s + mistake->error};
    }
    if (!read.error.isEmpty())
        throw Misread{read.error};
    for (std::size_t index = 0; index < form.groups.size(); ++index) {
        const ValueType type = read.workload.groups[index].type;
        for (const Input& input : groupInputs()) {
            if (form.groups[index].contains(input.name) && !input.appliesTo(type))
                throw Misread{PlanText::tr("“%1” does not apply to the type %2. Give the type that you mean.")
                                  .arg(QString::fromUtf8(input.name), nameOf(type))};
        }
    }
}

QString answer(const Given& given, const Setup& setup)
{
    const Form form = formOf(given);
    const FormReading read = readForm(form, *setup.profile);
    requireValid(form, read);
    const Plan plan = makePlan(setup, read.workload);
    if (given.json || given.fragment)
        return given.json ? jsonOf(plan) : fragmentOf(plan);
    QString report = QString::fromUtf8(setup.profile->title) + u"\n\n"_s + reportOf(plan, read.readings);
    if (!std::ranges::all_of(read.readings, &Reading::isFallback))
        return report;
    return report + u'\n' + PlanText::tr("That was an example. Describe your own server like this, or see --help:") +
           u'\n' + examples() + u'\n';
}

} // namespace

PlanCommand addPlanCommand(CLI::App& app)
{
    const auto given = std::make_shared<Given>();
    CLI::App* plan = app.add_subcommand(
        "plan", PlanText::tr("Work out the memory for your data and a safe maxmemory").toStdString());
    addInputs(*plan, machineInputs(), given->machine);
    addInputs(*plan, groupInputs(), given->group);
    const auto addGroups = [given](const CLI::results_t& groups) {
        given->groups = groups;
        return true;
    };
    plan->add_option("--group", CLI::callback_t(addGroups),
                     PlanText::tr("One of several groups of keys: a type, then name=value pairs").toStdString())
        ->take_all()
        ->type_name("GROUP");
    plan->add_flag("--json", given->json, PlanText::tr("Print JSON").toStdString());
    plan->add_flag("--fragment", given->fragment, PlanText::tr("Print only the lines for redis.conf").toStdString());
    plan->footer(examples().toStdString());
    return {plan, [given](const Setup& setup) -> PlanOutput {
                try {
                    return {.text = answer(*given, setup)};
                } catch (const Misread& misread) {
                    return {.error = misread.cause};
                }
            }};
}

} // namespace keyglass::planner
