#include "tests/collections/collectionstream.h"

#include "tests/collections/streamforms.h"
#include "tests/engine/support/replies.h"

#include <algorithm>

namespace keyglass::test {

CollectionStream::CollectionStream(std::uint64_t seed, Sizes sizes)
    : m_random(seed), m_sizes(sizes), m_forms(forms::common.begin(), forms::common.end())
{
    const auto add = [this](std::span<const std::string_view> more) {
        std::ranges::copy(more, std::back_inserter(m_forms));
    };
    if (sizes == Sizes::Compact)
        add(forms::compact);
    if (sizes == Sizes::Tight || sizes == Sizes::Reclaiming)
        add(forms::tight);
    if (sizes == Sizes::Reclaiming)
        add(forms::reclaiming);
}

std::vector<std::string> CollectionStream::setup()
{
    return {"CONFIG RESETSTAT",   "SET other:string v", "HSET other:hash f v",
            "RPUSH other:list i", "SADD other:set m",   "ZADD other:zset 1 m"};
}

GeneratedCommand CollectionStream::operator()()
{
    if (m_planned.empty())
        plan(m_forms[m_random.below(m_forms.size())]);
    GeneratedCommand command = std::move(m_planned.front());
    m_planned.pop_front();
    return command;
}

std::string CollectionStream::oneOf(std::string_view choices)
{
    for (auto skipped = m_random.below(static_cast<std::uint64_t>(std::ranges::count(choices, '|')) + 1); skipped > 0;
         --skipped)
        choices.remove_prefix(choices.find('|') + 1);
    return std::string(choices.substr(0, choices.find('|')));
}

std::string CollectionStream::element(bool canBeLong)
{
    const std::uint64_t variety = m_sizes == Sizes::Large ? 400 : 6;
    const std::uint64_t kind = m_random.below(16);
    if (kind < 6)
        return std::to_string(m_random.below(variety));
    if (kind < 12)
        return 'm' + std::to_string(m_random.below(variety));
    if (kind < 14)
        return oneOf(forms::integers);
    if (kind == 14)
        return oneOf(forms::oddities);
    return std::string().append(std::stoul(oneOf(canBeLong ? forms::longLengths : forms::shortLengths)), 'x');
}

std::string CollectionStream::key(std::string_view type)
{
    if (!m_scripted && m_random.below(30) == 0) {
        if (const std::string other = oneOf("string|hash|list|set|zset"); other != type)
            return "other:" + other;
    }
    return std::string(type) + oneOf(type.ends_with("set") ? "0|1|2" : "0|1");
}

void CollectionStream::appendElements(std::string_view kind, Arguments& arguments)
{
    const bool inBulk = m_sizes == Sizes::Large && m_random.below(3) == 0;
    const std::size_t count = std::stoul(oneOf(inBulk ? "60|127|128|129|511|512|513" : "1|1|1|2|3|4|5|8|9"));
    const std::uint64_t first = m_random.below(3);
    const std::string label = oneOf("|m");
    for (std::size_t index = 0; index < count; ++index) {
        if (kind == "$scored" || kind == "$unscored")
            appendWord(kind == "$scored" ? "$score" : "0", arguments);
        if (inBulk)
            arguments.push_back(label + std::to_string(first + index));
        else
            appendWord(kind == "$items" ? "$item" : "$member", arguments);
        if (kind == "$pairs")
            arguments.push_back(inBulk ? "v" : element(m_sizes != Sizes::Compact));
    }
}

void CollectionStream::appendWord(const std::string& word, Arguments& arguments)
{
    const auto* named = std::ranges::find(forms::placeholders, word, &forms::Placeholder::name);
    if (word == "$member" || word == "$item") {
        arguments.push_back(element(word == "$item" || m_sizes != Sizes::Compact));
    } else if (word == "$score" && m_random.below(4) == 0) {
        arguments.push_back(std::to_string(m_random.below(2'000'000)) + 'e' + oneOf("-12|-7|-5|-3|-1|0|9|14|17"));
    } else if (named != forms::placeholders.end()) {
        arguments.push_back(oneOf(named->choices));
    } else if (word.starts_with('$')) {
        appendElements(word, arguments);
    } else if (const std::string choice = oneOf(word); choice != "~") {
        // Commas join the words of one choice.
        for (std::size_t start = 0; start < choice.size(); start += arguments.back().size() + 1)
            arguments.push_back(choice.substr(start, choice.find(',', start) - start));
    }
}

void CollectionStream::plan(std::string_view form)
{
    m_scripted = form.find(';') != std::string_view::npos;
    // Probes would be queued inside a transaction.
    const bool probed = form.find("MULTI") == std::string_view::npos;
    m_planned.emplace_back();
    for (const std::string& word : wordsOf(form)) {
        GeneratedCommand& command = m_planned.back();
        if (word == ";") {
            m_planned.emplace_back();
        } else if (word.starts_with('@') || word.starts_with('=')) {
            command.arguments.push_back(word.front() == '@' ? key(oneOf(word.substr(1))) : word.substr(1));
            if (probed)
                command.keys.push_back(command.arguments.back());
        } else {
            appendWord(word, command.arguments);
        }
    }
    if (Arguments& arguments = m_planned.back().arguments; !m_scripted && m_random.below(30) == 0)
        arguments.resize(arguments.size() + m_random.below(2) * 2 - 1, "extra");

    std::vector<std::string> touched;
    for (const GeneratedCommand& command : m_planned)
        std::ranges::copy(command.keys, std::back_inserter(touched));
    for (const std::string& name : touched) {
        if (m_sizes == Sizes::Tight && (name.starts_with("hash") || name.starts_with("set")))
            planSettling(name);
    }
}

// Once no rehash is under way, the size of a hash's or set's table no longer depends on the hash seed.
void CollectionStream::planSettling(const std::string& name)
{
    Arguments lookups{name.starts_with("hash") ? "HMGET" : "SMISMEMBER", name};
    lookups.resize(42, "_");
    m_planned.push_back({lookups});
    m_planned.push_back({{"MEMORY", "USAGE", name, "SAMPLES", "0"}});
}

} // namespace keyglass::test
