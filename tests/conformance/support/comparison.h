#pragma once

#include "tests/conformance/support/realserver.h"
#include "tests/engine/support/commandgenerator.h"

// Comparing the model with a real server. Any test may use this by linking keyglass_conformance.
//   KEYGLASS_REDIS_SERVER, KEYGLASS_REDIS88_SERVER, KEYGLASS_VALKEY91_SERVER
//                           each profile's real server; without it, its live comparisons are skipped
//   KEYGLASS_SCALE=n        makes live streams n times as long
//   KEYGLASS_RECORD=1       rewrites the recorded files from the real server
namespace keyglass::test {

// Seeded commands. After each, its keys get MEMORY USAGE SAMPLES 0, OBJECT ENCODING and OBJECT REFCOUNT. The usage
// of a hashtable or skiplist is left out, as it depends on chance.
struct Stream {
    // Each server gets a copy, so it must hold its state by value.
    std::function<GeneratedCommand()> next;
    // Lines that are run first.
    std::vector<std::string> setup;
    // More to ask about each key, such as "OBJECT FREQ". The key is appended.
    std::vector<std::string> probes;
    // Removes from a generated command's reply what may rightly differ, such as order.
    std::function<void(const Arguments& command, Reply& reply)> normalise;
    // For arguments from 32 KiB, whose layout depends on what the connection carried before.
    bool reconnectsEachTime = false;
    const Profile* profile = &profiles().front();
    // Every few commands, these keys get a TTL and time passes until they are dead.
    std::vector<std::string> dyingKeys;
};

// Where a recording of the profile's server lies, in a folder of recordings.
std::string recordedPath(std::string_view folder, const Profile& profile, std::string_view name);

// Sorts an array's items, keeping runs of `groupSize` together.
void sortItems(Reply& array, std::size_t groupSize = 1);

// Only the first difference is reported, as later ones may follow from it.
bool expectSameLines(const std::vector<std::string>& real, const std::vector<std::string>& model);

// Records the number of replies compared as the test's "checks" property.
void expectSameAsLive(const Stream& stream, std::size_t commands);
// Needs no server, except to record.
void expectSameAsRecorded(const Stream& stream, std::size_t commands, const std::string& path);

// The growth of used_memory over the work.
std::int64_t growthOf(Server& server, const std::function<void(Server&)>& work);

// The file's lines. When recording, it is first rewritten with those that `record` returns.
std::vector<std::string> recordedLines(const std::string& path,
                                       const std::function<std::vector<std::string>()>& record);

} // namespace keyglass::test
