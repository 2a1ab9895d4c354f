#pragma once

#include "engine/commands/collections/support.h"
#include "engine/store/collections/conversion.h"

// The commands that hashes, sets and sorted sets have in common, and their replies.
namespace keyglass {

// What a reply lists of each element.
enum class Show : std::uint8_t { Name, Value, NameAndValue, NameAndScore };

Reply membersReply(const std::vector<Member>& members, Show show);
// Nothing if the key or the element is absent.
std::optional<Member> lookUpMember(std::optional<Editor>& editor, std::string_view name);
// Different elements, fewer than there are.
std::vector<Member> pickDistinct(Editor& editor, std::size_t count);

// How a lookup is answered.
using Answer = Reply (*)(const std::optional<Member>&);
Reply answerPresence(const std::optional<Member>& member);

// key name
template <ValueType Type, Answer answer>
Reply lookUpOne(Context& context, const Arguments& arguments)
{
    auto editor = openCollection(context, arguments[1], Access::Read, Type);
    return answer(lookUpMember(editor, arguments[2]));
}

Reply lookUpEach(Context& context, const Arguments& arguments, ValueType type, Answer answer);
Reply listAll(Context& context, const Arguments& arguments, ValueType type, Show show);
Reply removeMembers(Context& context, const Arguments& arguments, ValueType type);
Reply pickAtRandom(Context& context, const Arguments& arguments, ValueType type);
Reply scanMembers(Context& context, const Arguments& arguments, ValueType type);

// One of the above as a command.
template <auto run, auto... Settings>
Reply bound(Context& context, const Arguments& arguments)
{
    return run(context, arguments, Settings...);
}

} // namespace keyglass
