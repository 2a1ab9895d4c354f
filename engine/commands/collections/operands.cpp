#include "engine/commands/collections/operands.h"

#include "engine/store/freecosts.h"
#include "engine/store/values.h"

#include <unordered_set>

namespace keyglass {
namespace {

std::optional<double> scoreIn(Operand& operand, const Bytes& name)
{
    if (!operand.editor)
        return std::nullopt;
    operand.editor->context().charge(0, cost::writeElement);
    const std::optional<Position> position = findMember(*operand.editor, name);
    return position ? std::optional(memberAt(*operand.editor, *position).score) : std::nullopt;
}

bool repeatsFirst(const std::vector<Operand>& operands)
{
    return std::any_of(operands.begin() + 1, operands.end(),
                       [&](const Operand& operand) { return operand.isSameKeyAs(operands.front()); });
}

} // namespace

void Operand::forEach(const std::function<bool(const Member&)>& visit) const
{
    if (!editor)
        return;
    const Context::Quiet quiet(editor->context());
    forEachPosition(*editor, [&](Position position) {
        editor->context().charge(1, cost::walkElement);
        return visit(memberAt(*editor, position));
    });
}

std::vector<Operand> openOperands(Context& context, Words names, ValueType type)
{
    std::vector<Operand> operands;
    for (const std::string& name : names) {
        Operand& operand = operands.emplace_back(Operand{.place = operands.size()});
        const KeyId id = lookupKey(context, name, Access::Read);
        if (id == noEntry)
            continue;
        if (const ValueType found = typeOf(context.key(id).value); found != type && found != ValueType::Set)
            throwWrongType();
        operand.editor.emplace(context, id);
    }
    return operands;
}

void requireRoomForResult(const Simulation& sim, const std::vector<Operand>& operands)
{
    std::vector<Editor> sources;
    std::unordered_set<KeyId> seen;
    for (const Operand& operand : operands) {
        if (operand.editor && seen.insert(operand.editor->id()).second)
            sources.push_back(*operand.editor);
    }
    requireRoomForCopy(sim, sources);
}

void sortSmallestFirst(std::vector<Operand>& operands)
{
    std::ranges::sort(operands, {}, [](const Operand& operand) { return std::pair(operand.size(), operand.place); });
}

void forEachCommon(std::vector<Operand>& operands,
                   const std::function<bool(const Member&, std::span<const double>)>& visit)
{
    std::vector<double> scores;
    operands.front().forEach([&](const Member& member) {
        scores.clear();
        for (Operand& operand : operands) {
            const auto score = operand.isSameKeyAs(operands.front()) ? member.score : scoreIn(operand, member.name);
            if (!score)
                return true;
            scores.push_back(*score);
        }
        return visit(member, scores);
    });
}

std::uint64_t countCommon(std::vector<Operand>& operands, std::uint64_t limit)
{
    sortSmallestFirst(operands);
    std::uint64_t count = 0;
    forEachCommon(operands,
                  [&](const Member& /*member*/, std::span<const double> /*scores*/) { return ++count != limit; });
    return count;
}

std::vector<Member> difference(std::vector<Operand>& operands)
{
    std::vector<Member> members;
    if (repeatsFirst(operands))
        return members;
    operands.front().forEach([&](const Member& member) {
        const auto hasIt = [&](Operand& operand) { return scoreIn(operand, member.name).has_value(); };
        if (std::none_of(operands.begin() + 1, operands.end(), hasIt))
            members.push_back(member);
        return true;
    });
    return members;
}

bool strikesOut(const std::vector<Operand>& operands, bool countAbsentKeys)
{
    std::uint64_t lookups = 0;
    std::uint64_t strikes = 0;
    for (const Operand& operand : operands) {
        lookups += operand.editor || countAbsentKeys ? operands.front().size() : 0;
        strikes += operand.size();
    }
    return !repeatsFirst(operands) && lookups / 2 > strikes;
}

} // namespace keyglass
