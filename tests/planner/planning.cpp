#include "tests/planner/planning.h"

#include <CLI/CLI.hpp>

namespace keyglass::test {
namespace {

using planner::KeyGroup;

// More than any compact encoding holds, so that a bigger value's table starts with the first command.
constexpr std::uint64_t elementsPerCommand = 1000;
constexpr std::size_t wordsPerBatch = 8000;

std::string padded(char lead, std::uint64_t number, std::uint64_t bytes)
{
    std::string text = lead + std::to_string(number);
    text.resize(bytes, '.');
    return text;
}

std::string contentOf(const KeyGroup& group, std::uint64_t number, Random& random)
{
    return group.valueBytes ? padded('v', number, group.valueBytes->draw(random))
                            : std::to_string(planner::firstInteger + number);
}

class Loader {
public:
    explicit Loader(Server& server) : m_server(server) {}

    void add(const KeyGroup& group, std::size_t groupIndex, std::uint64_t key)
    {
        const Arguments set = setCommand(group, groupIndex, key, m_random);
        const std::string& name = set[1];
        if (group.type == ValueType::String)
            queue(set);
        for (std::uint64_t first = 0; group.type != ValueType::String && first < group.elements;
             first += elementsPerCommand)
            queue(addCommand(group, name, first, elementsPerCommand, m_random));
        if (static_cast<double>(key) < group.ttlShare * static_cast<double>(group.keys))
            queue({"EXPIRE", name, "100000"});
        settle(group, name);
    }

    void flush()
    {
        for (const Reply& reply : m_server.send(std::exchange(m_batch, {}))) {
            if (reply.isError())
                throw std::runtime_error(reply.text);
        }
        m_words = 0;
    }

private:
    // Each lookup moves one chain.
    void settle(const KeyGroup& group, const std::string& name)
    {
        constexpr std::array commands{"", "HMGET", "", "SMISMEMBER", "ZMSCORE"};
        Arguments lookups{commands[static_cast<std::size_t>(group.type)], name};
        lookups.resize(2 + elementsPerCommand, "x");
        for (std::uint64_t done = elementsPerCommand; !lookups[0].empty() && done < group.elements;
             done += elementsPerCommand)
            queue(lookups);
    }

    void queue(Arguments command)
    {
        m_words += command.size();
        m_batch.push_back(std::move(command));
        if (m_words >= wordsPerBatch)
            flush();
    }

    Server& m_server;
    Random m_random{7};
    std::vector<Arguments> m_batch;
    std::size_t m_words = 0;
};

} // namespace

planner::PlanOutput runPlan(const std::string& arguments, const Profile& profile)
{
    CLI::App app;
    const planner::PlanCommand command = planner::addPlanCommand(app);
    try {
        app.parse("plan " + arguments);
    } catch (const CLI::ParseError& error) {
        return {.error = QString::fromUtf8(error.what())};
    }
    return command.run({.profile = &profile});
}

planner::Workload workloadOf(std::vector<KeyGroup> groups)
{
    return {.machineMemory = std::uint64_t{32} << 30, .groups = std::move(groups), .saveDuration = 1000};
}

Arguments setCommand(const KeyGroup& group, std::size_t groupIndex, std::uint64_t key, Random& random)
{
    return {"SET", padded(static_cast<char>('a' + groupIndex), key, group.nameBytes), contentOf(group, key, random)};
}

Arguments addCommand(const KeyGroup& group, const std::string& name, std::uint64_t first, std::uint64_t count,
                     Random& random)
{
    constexpr std::array commands{"", "HSET", "RPUSH", "SADD", "ZADD"};
    Arguments command{commands[static_cast<std::size_t>(group.type)], name};
    for (std::uint64_t element = first; element < std::min(first + count, group.elements); ++element) {
        if (group.type == ValueType::Hash)
            command.push_back(padded('f', element, group.fieldBytes));
        if (group.type == ValueType::SortedSet)
            command.push_back(std::to_string(planner::firstInteger + element));
        command.push_back(contentOf(group, element, random));
    }
    return command;
}

void load(Server& server, const std::vector<KeyGroup>& groups)
{
    Loader loader(server);
    for (std::size_t index = 0; index < groups.size(); ++index) {
        for (std::uint64_t key = 0; key < groups[index].keys; ++key)
            loader.add(groups[index], index, key);
    }
    loader.flush();
}

} // namespace keyglass::test
