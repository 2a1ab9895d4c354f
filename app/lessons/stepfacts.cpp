#include "app/lessons/stepfacts.h"

#include "app/core/quoting.h"
#include "engine/store/step.h"

#include <source_location>

namespace keyglass::lessons {
namespace {

constexpr std::size_t mostEnumerators = 32;

// The compiler spells the template's argument out at the end of these.
template <typename Type>
const char* typeSignature()
{
    return std::source_location::current().function_name();
}

template <auto Enumerator>
const char* enumeratorSignature()
{
    return std::source_location::current().function_name();
}

// The last identifier of the text, in snake case.
QString snakeName(std::string_view spelled)
{
    QString name;
    for (const char letter : spelled.substr(spelled.rfind(':') + 1)) {
        const QChar character = QChar::fromLatin1(letter);
        if (!character.isLetterOrNumber())
            break;
        if (character.isUpper() && !name.isEmpty())
            name += u'_';
        name += character.toLower();
    }
    return name;
}

template <typename Enum, std::size_t... Index>
QString enumeratorName(Enum value, std::index_sequence<Index...> /*all*/)
{
    const std::array signatures{enumeratorSignature<static_cast<Enum>(Index)>()...};
    return snakeName(signatures.at(static_cast<std::size_t>(value)));
}

template <typename Detail>
Value recordOf(const Detail& detail);

template <typename Type>
Value valueOf(const Type& fact)
{
    if constexpr (std::is_same_v<Type, bool>) {
        return Value::truth(fact);
    } else if constexpr (std::is_arithmetic_v<Type>) {
        return Value::of(fact);
    } else if constexpr (std::is_same_v<Type, BlockId>) {
        return Value::of(static_cast<std::uint32_t>(fact));
    } else if constexpr (std::is_enum_v<Type>) {
        return Value::of(enumeratorName(fact, std::make_index_sequence<mostEnumerators>()));
    } else if constexpr (std::is_same_v<Type, Bytes>) {
        return Value::of(displayText(fact.toString()));
    } else if constexpr (std::is_convertible_v<Type, std::string_view>) {
        return Value::of(displayText(fact));
    } else if constexpr (std::ranges::range<Type>) {
        Value all = Value::list({});
        for (const auto& element : fact)
            all.items.push_back(valueOf(element));
        return all;
    } else {
        return recordOf(fact);
    }
}

template <typename Type>
void addFact(Value& record, const char* name, const Type& fact)
{
    record.add(snakeName(name), valueOf(fact));
}

// C++20 cannot list a struct's fields, so each name is tried on every kind of step. Add a new field's name here.
template <typename Detail>
Value recordOf([[maybe_unused]] const Detail& detail)
{
    Value record{.kind = Value::Kind::Record};
    // clang-format off
#define KEYGLASS_FACT(field) if constexpr (requires { detail.field; }) addFact(record, #field, detail.field);
    KEYGLASS_FACT(addedBytes) KEYGLASS_FACT(admitted) KEYGLASS_FACT(block) KEYGLASS_FACT(blockAfter)
    KEYGLASS_FACT(blockBefore) KEYGLASS_FACT(budget) KEYGLASS_FACT(byCron) KEYGLASS_FACT(byDefrag)
    KEYGLASS_FACT(bytes) KEYGLASS_FACT(bytesAfter) KEYGLASS_FACT(bytesBefore) KEYGLASS_FACT(candidates)
    KEYGLASS_FACT(cause) KEYGLASS_FACT(chance) KEYGLASS_FACT(change) KEYGLASS_FACT(childOnly)
    KEYGLASS_FACT(copiedBytes) KEYGLASS_FACT(count) KEYGLASS_FACT(counter) KEYGLASS_FACT(cpuPercent)
    KEYGLASS_FACT(dead) KEYGLASS_FACT(deadline) KEYGLASS_FACT(decayed) KEYGLASS_FACT(decision) KEYGLASS_FACT(duration)
    KEYGLASS_FACT(effort) KEYGLASS_FACT(elements) KEYGLASS_FACT(encoding) KEYGLASS_FACT(entries)
    KEYGLASS_FACT(evicted) KEYGLASS_FACT(excess) KEYGLASS_FACT(expired) KEYGLASS_FACT(fastCycle) KEYGLASS_FACT(first)
    KEYGLASS_FACT(firstPage) KEYGLASS_FACT(found) KEYGLASS_FACT(fragmentationBytes)
    KEYGLASS_FACT(fragmentationPercent) KEYGLASS_FACT(freedBytes) KEYGLASS_FACT(from) KEYGLASS_FACT(fromUsed)
    KEYGLASS_FACT(given) KEYGLASS_FACT(hits) KEYGLASS_FACT(idleBefore) KEYGLASS_FACT(index) KEYGLASS_FACT(keyChange)
    KEYGLASS_FACT(keyIsGoing) KEYGLASS_FACT(keys) KEYGLASS_FACT(kind) KEYGLASS_FACT(level) KEYGLASS_FACT(limit)
    KEYGLASS_FACT(lived) KEYGLASS_FACT(machineBytes) KEYGLASS_FACT(memoryChange) KEYGLASS_FACT(merges)
    KEYGLASS_FACT(misses) KEYGLASS_FACT(name) KEYGLASS_FACT(newEntry) KEYGLASS_FACT(newcomer) KEYGLASS_FACT(node)
    KEYGLASS_FACT(nodeBytes) KEYGLASS_FACT(nodesNow) KEYGLASS_FACT(objects) KEYGLASS_FACT(offered)
    KEYGLASS_FACT(oldBlock) KEYGLASS_FACT(option) KEYGLASS_FACT(pages) KEYGLASS_FACT(part) KEYGLASS_FACT(pause)
    KEYGLASS_FACT(peakCopiedBytes) KEYGLASS_FACT(phase) KEYGLASS_FACT(place) KEYGLASS_FACT(pooledScore)
    KEYGLASS_FACT(queued) KEYGLASS_FACT(rank) KEYGLASS_FACT(reached) KEYGLASS_FACT(regions) KEYGLASS_FACT(requested)
    KEYGLASS_FACT(role) KEYGLASS_FACT(roll) KEYGLASS_FACT(round) KEYGLASS_FACT(rss) KEYGLASS_FACT(sample)
    KEYGLASS_FACT(score) KEYGLASS_FACT(sharedPages) KEYGLASS_FACT(sizeClass) KEYGLASS_FACT(slabs) KEYGLASS_FACT(spent)
    KEYGLASS_FACT(startsAgain) KEYGLASS_FACT(stepsLeftOut) KEYGLASS_FACT(stillDirty) KEYGLASS_FACT(stillToFree)
    KEYGLASS_FACT(stored) KEYGLASS_FACT(table) KEYGLASS_FACT(threshold) KEYGLASS_FACT(thresholdPercent)
    KEYGLASS_FACT(timePassed) KEYGLASS_FACT(to) KEYGLASS_FACT(toUsed) KEYGLASS_FACT(tooSmallForBackground)
    KEYGLASS_FACT(write) KEYGLASS_FACT(keepsObject) KEYGLASS_FACT(linkBytes) KEYGLASS_FACT(movedOutBytes)
    KEYGLASS_FACT(reason)
#undef KEYGLASS_FACT
        // clang-format on
        return record;
}

template <typename... Kinds>
QStringList namesOfKinds(std::type_identity<std::variant<Kinds...>> /*variant*/)
{
    return {snakeName(typeSignature<Kinds>())...};
}

} // namespace

const QStringList& stepNames()
{
    static const QStringList names = namesOfKinds(std::type_identity<Step::Detail>());
    return names;
}

QString nameOf(const Step& step)
{
    return stepNames()[static_cast<qsizetype>(step.detail.index())];
}

Value factsOf(const Step& step)
{
    Value facts = std::visit([](const auto& detail) { return recordOf(detail); }, step.detail);
    if (step.focus.name)
        addFact(facts, "key", *step.focus.name);
    return facts;
}

} // namespace keyglass::lessons
