#pragma once

#include "engine/commands/collections/membercommands.h"

// What the unions, intersections and differences of sets and of sorted sets share.
namespace keyglass {

enum class Operation : std::uint8_t { Union, Intersection, Difference };

struct Operand {
    std::size_t size() const { return editor ? editor->size() : 0; }
    bool isSameKeyAs(const Operand& other) const
    {
        return editor && other.editor && editor->id() == other.editor->id();
    }
    // Stops when the visit returns false.
    void forEach(const std::function<bool(const Member&)>& visit) const;

    // An absent key counts as empty.
    std::optional<Editor> editor;
    double weight = 1;
    // Among the command's keys. It breaks ties in size, as the order decides how a sum of scores rounds.
    std::size_t place = 0;
};

// Sorted-set commands take sets too.
std::vector<Operand> openOperands(Context& context, Words names, ValueType type);
void requireRoomForResult(const Simulation& sim, const std::vector<Operand>& operands);
void sortSmallestFirst(std::vector<Operand>& operands);

// Visits each member of the first operand that all have, with its score in each, until told to stop.
void forEachCommon(std::vector<Operand>& operands,
                   const std::function<bool(const Member&, std::span<const double>)>& visit);
// 0 is no limit.
std::uint64_t countCommon(std::vector<Operand>& operands, std::uint64_t limit);

// The members of the first operand that no other has.
std::vector<Member> difference(std::vector<Operand>& operands);
// Whether Redis would copy the first operand and strike out the others' members, rather than look each member up.
bool strikesOut(const std::vector<Operand>& operands, bool countAbsentKeys);

} // namespace keyglass
