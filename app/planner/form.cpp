#include "app/planner/form.h"

#include "app/narration/figures.h"
#include "app/planner/plantext.h"
#include "app/planner/quantities.h"

namespace keyglass::planner {
namespace {

Reading readInput(const Input& input, const Answers& answers, Draft& workload)
{
    Reading reading{&input, workload.groups.size(), textOf(input, answers), !answers.contains(input.name)};
    try {
        reading.meaning = input.read(workload, reading.text);
    } catch (const Misread& misread) {
        reading.error = misread.cause;
    }
    return reading;
}

QString excessIn(const std::vector<KeyGroup>& groups)
{
    std::uint64_t keys = 0;
    double bytes = 0;
    for (const KeyGroup& group : groups) {
        keys += group.keys;
        const std::uint64_t elementBytes = group.valueBytes.value_or(Range{}).most + group.fieldBytes;
        bytes += static_cast<double>(group.keys) * static_cast<double>(group.nameBytes + group.elements * elementBytes);
    }
    if (groups.size() > mostGroups)
        return PlanText::tr("A plan has at most %1 groups of keys.").arg(mostGroups);
    if (keys > mostEntries)
        return PlanText::tr("The groups have %1 keys, and one Redis holds at most %2.")
            .arg(numberText(keys), numberText(mostEntries));
    if (bytes > static_cast<double>(mostBytes))
        return PlanText::tr("That is over %1 of data, which no machine holds. Check the counts and sizes.")
            .arg(sizeText(mostBytes));
    return {};
}

} // namespace

QString textOf(const Input& input, const Answers& answers)
{
    const auto answer = answers.find(input.name);
    return answer == answers.end() ? QString::fromUtf8(input.fallback) : answer->second;
}

const Reading* FormReading::firstMistake() const
{
    const auto found = std::ranges::find_if(readings, [](const Reading& reading) { return !reading.error.isEmpty(); });
    return found == readings.end() ? nullptr : &*found;
}

FormReading readForm(const Form& form, const Profile& server)
{
    FormReading result;
    Draft workload{{}, &server};
    for (const Input& input : machineInputs())
        result.readings.push_back(readInput(input, form.machine, workload));
    for (const Answers& answers : form.groups) {
        workload.groups.emplace_back();
        for (const Input& input : groupInputs()) {
            if (input.appliesTo(workload.groups.back().type))
                result.readings.push_back(readInput(input, answers, workload));
        }
    }
    result.error = excessIn(workload.groups);
    result.workload = static_cast<Workload&&>(workload);
    return result;
}

} // namespace keyglass::planner
