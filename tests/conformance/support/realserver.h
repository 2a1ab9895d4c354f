#pragma once

#include "tests/conformance/support/server.h"

#include <chrono>
#include <memory>

struct redisContext; // NOLINT(readability-identifier-naming): hiredis's

namespace keyglass::test {

// A redis-server of its own on a free loopback port, for as long as this lives. Failures throw.
class RealServer final : public Server {
public:
    // True if the profile's variable names its program: see comparison.h.
    static bool isAvailable(const Profile& profile = profiles().front());
    // Why a test is skipped otherwise.
    static constexpr const char* absence = "needs a real server: see docs/fidelity.md";

    explicit RealServer(const Profile& profile = profiles().front());
    explicit RealServer(std::string program);
    RealServer(const RealServer&) = delete;
    RealServer& operator=(const RealServer&) = delete;
    ~RealServer() override;

    // The newer servers send a string from 16 KiB without copying it, and so hold a reference to it until the reply
    // is written. Replies take no time in the model, so this turns that off.
    void copyEveryReply(const Profile& profile);

    std::vector<Reply> send(const std::vector<Arguments>& commands) override;
    void wait(Milliseconds duration) override;
    void reconnect() override;
    Milliseconds elapsed() const override;
    void writeAged(const std::vector<std::string>& names, const std::string& value) override;

private:
    bool start();
    void stop() const;

    std::chrono::steady_clock::time_point m_started = std::chrono::steady_clock::now();
    std::string m_program;
    // Its working directory, for what it saves.
    std::string m_directory;
    int m_process = 0;
    int m_port = 0;
    // Opened by the first command that needs it.
    std::shared_ptr<redisContext> m_connection;
};

// The value of an environment variable, or empty.
std::string environmentValue(const char* name);

} // namespace keyglass::test
