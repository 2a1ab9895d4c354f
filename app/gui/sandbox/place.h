#pragma once

#include "engine/timeline/history.h"
#include "engine/timeline/recording.h"

#include <QString>

// What the worker thread hands to the window. All of it is immutable or a copy.
namespace keyglass {

// One input of the timeline, and its surroundings.
struct Place {
    RecordingPtr recording;
    // The neighbouring inputs in which something happened. No next one means that this is the present.
    std::size_t previous = 0;
    std::size_t next = 0;
    // Up to and including this input.
    std::vector<Reading> history;
    // Null after a short tick in which nothing happened: it is the last one, with that time passed.
    std::shared_ptr<const Simulation> present;
    Milliseconds idleTime = 0;
    // The recording sums up a flood of clients' commands, which goes on.
    bool inFlood = false;
};

// A command and its reply, as the console shows them.
struct Exchange {
    std::size_t number = 0;
    QString command;
    QString reply;
    QString hint;
    bool failed = false;
    // For the first lines of the reply: whether each is an error, as some of EXEC's may be.
    std::vector<bool> errorLines;
    ClientId client = consoleClient;
    // The client's own greeting, which its user did not ask for.
    bool handshake = false;
};

// What a batch of commands came to.
struct Conversation {
    // The sandbox was replaced by a new one.
    bool fresh = false;
    // The future after this input was dropped first.
    std::optional<std::size_t> branchedAfter;
    // A long script shows only its last commands.
    std::size_t omitted = 0;
    std::vector<Exchange> exchanges;
};

} // namespace keyglass
