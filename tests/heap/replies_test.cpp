#include "tests/conformance/support/comparison.h"

#include <gtest/gtest.h>

namespace keyglass::test {
namespace {

class Transcript {
public:
    explicit Transcript(Server& server) : m_server(server) {}

    void say(std::initializer_list<std::string> commands)
    {
        for (const std::string& command : commands) {
            const Reply reply = m_server.call(command);
            lines.push_back(command + ": " + (reply.isError() ? reply.text : describe(reply)));
        }
    }

    void look(std::initializer_list<std::string> fields)
    {
        for (const std::string& field : fields)
            lines.push_back(field + ": " + infoField(m_server.call("INFO"), field));
    }

    std::vector<std::string> lines;

private:
    Server& m_server;
};

void addOptions(Transcript& transcript)
{
    for (const std::string name : {"activedefrag", "active-defrag-ignore-bytes", "active-defrag-threshold-lower",
                                   "active-defrag-threshold-upper", "active-defrag-cycle-min",
                                   "active-defrag-cycle-max", "active-defrag-max-scan-fields", "rdb-key-save-delay"}) {
        transcript.say({"CONFIG GET " + name});
        for (const char* value : {" 0", " -1", " 100", " 1001", " 1kb", " 99999999999", " no"})
            transcript.say({"CONFIG SET " + name + value, "CONFIG GET " + name});
    }
}

// Each child sleeps for minutes, so none ends by itself.
void addChildren(Transcript& transcript, Server& server)
{
    transcript.say({"CONFIG SET rdb-key-save-delay 100000000", "SET a b", "BGSAVE now", "BGSAVE SCHEDULE x",
                    "BGREWRITEAOF x", "MEMORY PURGE x", "MEMORY PURGE", "MULTI", "BGSAVE", "EXEC"});
    server.wait(500);
    transcript.look({"rdb_bgsave_in_progress", "rdb_saves", "rdb_last_bgsave_time_sec"});
    transcript.say({"BGSAVE", "BGSAVE SCHEDULE", "FLUSHDB"});
    transcript.look({"rdb_bgsave_in_progress"});
    transcript.say({"BGREWRITEAOF"});
    transcript.look({"aof_rewrite_scheduled", "aof_rewrite_in_progress"});
    transcript.say({"FLUSHALL", "SET a b"});
    server.wait(1000);
    transcript.look({"rdb_bgsave_in_progress", "rdb_last_bgsave_status", "aof_rewrite_scheduled",
                     "aof_rewrite_in_progress", "aof_rewrites", "total_forks"});
    transcript.say({"BGREWRITEAOF", "BGSAVE", "BGSAVE schedule", "FLUSHALL"});
    transcript.look({"aof_rewrite_in_progress"});
}

// A child lives by now.
void addPauses(Transcript& transcript, Server& server)
{
    transcript.say({"CONFIG SET maxmemory-policy allkeys-lfu", "SET counted v", "GET counted", "OBJECT FREQ counted",
                    "CONFIG SET hash-max-listpack-entries 0"});
    for (int field = 100; field < 500; ++field) {
        server.call("HSET h f" + std::to_string(field) + " v");
        // Around the points at which it would grow, and at which it does.
        if (field == 104 || field == 123 || field == 124 || field == 290 || field == 292)
            transcript.say({"MEMORY USAGE h"});
    }
    server.repeat(398, [](std::size_t field) { return "HDEL h f" + std::to_string(100 + field); });
    transcript.say({"MEMORY USAGE h"});
}

std::vector<std::string> transcriptOf(Server& server)
{
    Transcript transcript(server);
    addOptions(transcript);
    addChildren(transcript, server);
    addPauses(transcript, server);
    return transcript.lines;
}

TEST(Replies, OptionsChildrenAndWhatTheyPauseAreAsOnTheRecordedServer)
{
    const auto recorded = recordedLines(RECORDED_DIR "replies.txt", [] {
        RealServer real;
        return transcriptOf(real);
    });
    ModelServer model;
    const std::vector<std::string> lines = transcriptOf(model);
    ASSERT_EQ(lines.size(), recorded.size());
    for (std::size_t index = 0; index < lines.size(); ++index)
        EXPECT_EQ(lines[index], recorded[index]);
}

} // namespace
} // namespace keyglass::test
