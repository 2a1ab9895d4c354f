#include "tests/conformance/support/comparison.h"

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>

namespace keyglass::test {
namespace {

// Runs a stream on a server, giving one line for each command with its reply and its probes' replies.
class Transcriber {
public:
    Transcriber(Server& server, Stream stream) : m_server(server), m_stream(std::move(stream))
    {
        for (const std::string& line : m_stream.setup)
            EXPECT_FALSE(server.call(line).isError()) << line;
    }

    std::vector<std::string> take(std::size_t count)
    {
        const std::size_t usualBatch = m_stream.dyingKeys.empty() ? 100 : 20;
        const std::size_t batchSize = m_stream.reconnectsEachTime ? 1 : usualBatch;
        std::vector<std::string> lines;
        while (lines.size() < count) {
            std::vector<GeneratedCommand> batch(std::min(batchSize, count - lines.size()));
            std::ranges::generate(batch, std::ref(m_stream.next));
            letKeysDie();
            transcribe(batch, lines);
        }
        return lines;
    }

    std::size_t checks() const { return m_checks; }

private:
    void letKeysDie()
    {
        if (m_stream.dyingKeys.empty())
            return;
        m_server.repeat(m_stream.dyingKeys.size(),
                        [this](std::size_t index) { return "PSETEX " + m_stream.dyingKeys[index] + " 1 v"; });
        m_server.wait(3);
    }

    std::vector<Arguments> withProbes(const std::vector<GeneratedCommand>& batch) const
    {
        std::vector<Arguments> commands;
        for (const GeneratedCommand& command : batch) {
            commands.push_back(command.arguments);
            for (const std::string& key : command.keys) {
                commands.insert(commands.end(), {{"MEMORY", "USAGE", key, "SAMPLES", "0"},
                                                 {"OBJECT", "ENCODING", key},
                                                 {"OBJECT", "REFCOUNT", key}});
                for (const std::string& probe : m_stream.probes)
                    commands.emplace_back(wordsOf(probe)).push_back(key);
            }
        }
        return commands;
    }

    void transcribe(const std::vector<GeneratedCommand>& batch, std::vector<std::string>& lines)
    {
        if (m_stream.reconnectsEachTime)
            m_server.reconnect();
        std::vector<Reply> replies = m_server.send(withProbes(batch));
        m_checks += replies.size();
        auto reply = replies.begin();
        for (const GeneratedCommand& command : batch) {
            if (m_stream.normalise && !reply->isError())
                m_stream.normalise(command.arguments, *reply);
            std::string line = describe(command.arguments) + " -> " + describe(*reply++);
            for (std::size_t key = 0; key < command.keys.size(); ++key) {
                if (reply[1].text == "hashtable" || reply[1].text == "skiplist")
                    reply[0] = Reply::status("varies");
                line += " |";
                for (std::size_t probe = 0; probe < 3 + m_stream.probes.size(); ++probe)
                    line.append(" ").append(describe(*reply++));
            }
            lines.push_back(std::move(line));
        }
    }

    Server& m_server;
    Stream m_stream;
    std::size_t m_checks = 0;
};

} // namespace

bool expectSameLines(const std::vector<std::string>& real, const std::vector<std::string>& model)
{
    const auto [realLine, modelLine] = std::ranges::mismatch(real, model);
    if (realLine == real.end() || modelLine == model.end()) {
        EXPECT_EQ(real.size(), model.size());
        return real.size() == model.size();
    }
    std::string before;
    for (auto line = realLine - std::min<std::ptrdiff_t>(realLine - real.begin(), 5); line != realLine; ++line)
        before += "       " + *line + '\n';
    ADD_FAILURE() << before << " real: " << *realLine << "\nmodel: " << *modelLine;
    return false;
}

std::string recordedPath(std::string_view folder, const Profile& profile, std::string_view name)
{
    return std::string(folder).append(profile.name).append("/").append(name).append(".txt");
}

void sortItems(Reply& array, std::size_t groupSize)
{
    std::multimap<std::string, std::vector<Reply>> groups;
    for (std::span<const Reply> rest = array.items; !rest.empty();) {
        const auto group = rest.first(std::min(groupSize, rest.size()));
        const Reply items = Reply::array({group.begin(), group.end()});
        groups.emplace(describe(items), items.items);
        rest = rest.subspan(group.size());
    }
    array.items.clear();
    for (const auto& [description, group] : groups)
        array.items.insert(array.items.end(), group.begin(), group.end());
}

void expectSameAsLive(const Stream& stream, std::size_t commands)
{
    if (!RealServer::isAvailable(*stream.profile))
        GTEST_SKIP() << RealServer::absence;
    RealServer realServer(*stream.profile);
    realServer.copyEveryReply(*stream.profile);
    ModelServer modelServer(*stream.profile);
    Transcriber real(realServer, stream);
    Transcriber model(modelServer, stream);
    const std::string scale = environmentValue("KEYGLASS_SCALE");
    for (int round = scale.empty() ? 1 : std::stoi(scale); round > 0; --round) {
        if (!expectSameLines(real.take(commands), model.take(commands)))
            break;
    }
    ::testing::Test::RecordProperty("checks", std::to_string(real.checks()));
}

void expectSameAsRecorded(const Stream& stream, std::size_t commands, const std::string& path)
{
    const std::vector<std::string> recorded = recordedLines(path, [&] {
        RealServer real(*stream.profile);
        real.copyEveryReply(*stream.profile);
        return Transcriber(real, stream).take(commands);
    });
    ModelServer model(*stream.profile);
    expectSameLines(recorded, Transcriber(model, stream).take(commands));
}

std::int64_t growthOf(Server& server, const std::function<void(Server&)>& work)
{
    const std::int64_t before = server.settledMemory();
    work(server);
    return server.settledMemory() - before;
}

std::vector<std::string> recordedLines(const std::string& path, const std::function<std::vector<std::string>()>& record)
{
    if (environmentValue("KEYGLASS_RECORD") == "1") {
        const std::vector<std::string> fresh = record();
        std::filesystem::create_directories(std::filesystem::path(path).parent_path());
        std::ofstream file(path);
        for (const std::string& line : fresh)
            file << line << '\n';
    }
    std::vector<std::string> lines;
    std::ifstream file(path);
    EXPECT_TRUE(file.is_open()) << path;
    for (std::string line; std::getline(file, line);)
        lines.push_back(line);
    return lines;
}

} // namespace keyglass::test
