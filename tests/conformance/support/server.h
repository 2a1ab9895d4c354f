#pragma once

#include "tests/engine/support/replies.h"

#include <functional>

namespace keyglass::test {

// What an experiment runs on, so that it is written once for the real server and the model.
class Server {
public:
    virtual ~Server() = default;

    // Sends the commands as one pipeline.
    virtual std::vector<Reply> send(const std::vector<Arguments>& commands) = 0;
    virtual void wait(Milliseconds duration) = 0;
    // Starts a new connection, in database 0 and with fresh buffers.
    virtual void reconnect() = 0;
    // Since the server started.
    virtual Milliseconds elapsed() const = 0;
    // Leaves the keys as if they had been written one second apart, the first the oldest.
    virtual void writeAged(const std::vector<std::string>& names, const std::string& value) = 0;

    // The line is split at spaces.
    Reply call(std::string_view line);
    // Sends line(0) to line(count - 1).
    std::vector<Reply> repeat(std::size_t count, const std::function<std::string(std::size_t)>& line);
    std::int64_t info(std::string_view field);
    // used_memory on a fresh connection, once the cron has finished rehashing. Differences of it are exact.
    std::int64_t settledMemory();
};

class ModelServer final : public Server {
public:
    explicit ModelServer(std::uint64_t seed = 1) : sim({.seed = seed}) {}
    explicit ModelServer(const Profile& profile, std::uint64_t seed = 1) : sim({.profile = &profile, .seed = seed}) {}

    std::vector<Reply> send(const std::vector<Arguments>& commands) override;
    void wait(Milliseconds duration) override { advance(sim, duration); }
    void reconnect() override { sim.clients.clear(); }
    Milliseconds elapsed() const override { return sim.elapsed(); }
    void writeAged(const std::vector<std::string>& names, const std::string& value) override;

    Simulation sim;
};

} // namespace keyglass::test
