#include "engine/planner/samplevalues.h"

#include "engine/store/collections/conversion.h"
#include "engine/store/collections/elements.h"
#include "engine/store/collections/lists.h"
#include "engine/store/collections/rehashing.h"
#include "engine/store/keyspace.h"
#include "engine/store/strings.h"

#include <cmath>
#include <numbers>

namespace keyglass::planner {
namespace {

// Hardly any longer elements share a listpack.
constexpr std::uint64_t longestPacked = 4096;

// A big value is written in commands of so many elements, so its table grows by doubling rather than being sized once.
constexpr std::uint64_t elementsPerCommand = 1000;

// Steps of the golden ratio cover a range evenly however few they are, which random draws do not.
std::uint64_t evenDraw(Range range, std::uint64_t number)
{
    const double point = std::fmod(0.5 + static_cast<double>(number) * std::numbers::phi, 1);
    return range.least + static_cast<std::uint64_t>(point * static_cast<double>(range.most - range.least + 1));
}

Editor createEmpty(Context& context, ValueType type, const Bytes& first, std::uint64_t count)
{
    if (type == ValueType::Set)
        return createSet(context, first, count);
    if (type == ValueType::SortedSet)
        return createSortedSet(context, first, count);
    if (type == ValueType::List)
        return createCollection(context, Encoding::ListListpack);
    Editor hash = createCollection(context, Encoding::HashListpack);
    expectElements(hash, count);
    return hash;
}

void push(Editor& list, const Bytes& item)
{
    expectItems(list, 1, item.size());
    pushItem(list, ListEnd::Tail, item);
}

} // namespace

Bytes numberedName(std::uint64_t number, std::uint64_t bytes)
{
    std::string digits;
    do {
        digits += static_cast<char>(0x80 | number % 0x80);
        number /= 0x80;
    } while (number > 0);
    return Bytes::padded(digits, bytes);
}

Object SampleValues::create(Context& context, std::uint64_t key) const
{
    if (m_group.type == ValueType::String)
        return createString(context, key);
    Editor editor = createEmpty(context, m_group.type, memberOf(key, 0).name, std::min(m_elements, elementsPerCommand));
    for (std::uint64_t element = 0; element < m_elements; ++element) {
        if (m_group.type == ValueType::List)
            push(editor, memberOf(key, element).name);
        else
            addAbsentMember(editor, memberOf(key, element));
    }
    while (usesHashTable(editor.encoding()) && editor.read<HashTable>().dict().isRehashing())
        helpRehash(editor);
    return editor.value();
}

void SampleValues::remove(Context& context, KeyId id, std::uint64_t element) const
{
    Editor editor(context, id);
    removeMember(editor, memberOf(id, element).name);
}

void SampleValues::write(Context& context, KeyId id, std::uint64_t element, std::uint64_t repeats) const
{
    if (m_group.type == ValueType::String) {
        replaceValue(context, id, createString(context, id));
        if (context.db().hasTtl(id))
            setDeadline(context, id, context.db().deadlineOf(id));
        return;
    }
    Editor editor(context, id);
    Member member = memberOf(id, element);
    if (m_group.type == ValueType::List) {
        repeats = std::min(repeats, m_elements);
        for (std::uint64_t count = 0; count < repeats; ++count)
            push(editor, member.name);
        eraseItems(editor, 0, repeats);
    } else if (m_group.type == ValueType::Set) {
        removeMember(editor, member.name);
        addAbsentMember(editor, member);
    } else {
        member.score = static_cast<double>(firstInteger + context.sim.random.below(m_elements));
        updateMember(editor, *peekMember(editor, member.name), member);
    }
}

Object SampleValues::createString(Context& context, std::uint64_t key) const
{
    return m_group.valueBytes ? createFromArgument(context, numberedName(0, evenDraw(*m_group.valueBytes, key)))
                              : createInteger(context, firstInteger);
}

// The sizes within a listpack must vary independently, as their sum decides its size class.
Member SampleValues::memberOf(std::uint64_t key, std::uint64_t element) const
{
    // Each set has members of its own, or all would collide alike in their tables.
    const std::uint64_t number = key * m_elements + element;
    const auto score = static_cast<double>(firstInteger + m_elements - element);
    Bytes content;
    if (const std::optional<Range>& range = m_group.valueBytes) {
        Random random(number);
        const std::uint64_t bytes = range->most > longestPacked ? evenDraw(*range, number) : range->draw(random);
        content = numberedName(number % distinctNames(range->least), bytes);
    } else {
        content = textOf(firstInteger + static_cast<std::int64_t>(number));
    }
    if (m_group.type == ValueType::Hash)
        return {numberedName(element, m_group.fieldBytes), std::move(content)};
    return {.name = std::move(content), .score = score};
}

} // namespace keyglass::planner
