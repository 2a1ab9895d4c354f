#include "tests/conformance/support/realserver.h"

#include <hiredis/hiredis.h>

#include <arpa/inet.h>
#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <stdexcept>
#include <thread>

namespace keyglass::test {
namespace {

constexpr const char* loopback = "127.0.0.1";

std::string programOf(const Profile& profile)
{
    const std::map<std::string_view, const char*> variables{{"redis-7.2", "KEYGLASS_REDIS_SERVER"},
                                                            {"redis-8.8", "KEYGLASS_REDIS88_SERVER"},
                                                            {"valkey-9.1", "KEYGLASS_VALKEY91_SERVER"}};
    return environmentValue(variables.at(profile.name));
}

int freePort()
{
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {inet_addr(loopback)}};
    auto* generic = reinterpret_cast<sockaddr*>(&address); // NOLINT(*-reinterpret-cast): how sockets are addressed
    socklen_t length = sizeof address;
    const int probe = socket(AF_INET, SOCK_STREAM, 0);
    const bool found = bind(probe, generic, length) == 0 && getsockname(probe, generic, &length) == 0;
    close(probe);
    if (!found)
        throw std::runtime_error("no loopback port is free");
    return ntohs(address.sin_port);
}

[[noreturn]] void becomeServer(const std::string& program, const std::string& directory, int port, int log)
{
    Arguments words =
        wordsOf("--bind 127.0.0.1 --enable-debug-command yes --latency-tracking no --slowlog-log-slower-than -1");
    words.insert(words.begin(), {program, "--port", std::to_string(port), "--save", "", "--dir", directory});
    std::vector<char*> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
    prctl(PR_SET_PDEATHSIG, SIGKILL); // NOLINT(*-vararg): a test that crashes must not leave its server behind
    setpgid(0, 0);
    dup2(log, STDOUT_FILENO);
    execvp(pointers[0], pointers.data());
    _exit(1);
}

// Its own log saying so proves that the port is this server's and no other program's.
bool becomesReady(int log)
{
    std::string text;
    std::array<char, 512> buffer{};
    while (text.find("Ready to accept connections") == std::string::npos) {
        const ssize_t count = read(log, buffer.data(), buffer.size());
        if (count <= 0)
            return false;
        text.append(buffer.data(), static_cast<std::size_t>(count));
    }
    return true;
}

Reply convert(const redisReply& reply)
{
    switch (reply.type) {
    case REDIS_REPLY_NIL:
        return Reply::nil();
    case REDIS_REPLY_INTEGER:
        return Reply::integer(reply.integer);
    case REDIS_REPLY_STATUS:
        return Reply::status({reply.str, reply.len});
    case REDIS_REPLY_ERROR:
        return Reply::error({reply.str, reply.len});
    case REDIS_REPLY_STRING:
        return Reply::bulk({reply.str, reply.len});
    default:
        Reply array = Reply::array({});
        for (const redisReply* element : std::span(reply.element, reply.elements))
            array.items.push_back(convert(*element));
        return array;
    }
}

void queue(redisContext* connection, const Arguments& command)
{
    std::vector<const char*> words;
    std::vector<std::size_t> lengths;
    for (const std::string& word : command) {
        words.push_back(word.data());
        lengths.push_back(word.size());
    }
    redisAppendCommandArgv(connection, static_cast<int>(words.size()), words.data(), lengths.data());
}

} // namespace

std::string environmentValue(const char* name)
{
    const char* value = std::getenv(name); // NOLINT(concurrency-mt-unsafe): nothing changes the environment
    return value == nullptr ? "" : value;
}

bool RealServer::isAvailable(const Profile& profile)
{
    return !programOf(profile).empty();
}

RealServer::RealServer(const Profile& profile) : RealServer(programOf(profile)) {}

RealServer::RealServer(std::string program)
    : m_program(std::move(program)), m_directory(std::filesystem::temp_directory_path() / "keyglass-server-XXXXXX")
{
    if (mkdtemp(m_directory.data()) == nullptr)
        throw std::runtime_error("could not make " + m_directory);
    // Another program may take the port between finding it and starting the server.
    for (int attempt = 0; attempt < 3; ++attempt) {
        if (start())
            return;
    }
    std::filesystem::remove_all(m_directory);
    throw std::runtime_error("could not start " + m_program);
}

RealServer::~RealServer()
{
    stop();
    std::error_code ignored;
    std::filesystem::remove_all(m_directory, ignored);
}

void RealServer::copyEveryReply(const Profile& profile)
{
    const std::map<std::string_view, const char*> commands{
        {"redis-8.8", "DEBUG REPLY-COPY-AVOIDANCE 0"}, {"valkey-9.1", "CONFIG SET min-string-size-avoid-copy-reply 0"}};
    if (commands.contains(profile.name) && call(commands.at(profile.name)).isError())
        throw std::runtime_error("the server would not copy its replies");
}

bool RealServer::start()
{
    m_port = freePort();
    std::array<int, 2> log{};
    m_process = pipe2(log.data(), O_CLOEXEC) == 0 ? fork() : -1;
    if (m_process < 0)
        throw std::runtime_error("could not start a process");
    if (m_process == 0)
        becomeServer(m_program, m_directory, m_port, log[1]);
    close(log[1]);
    const bool ready = becomesReady(log[0]);
    close(log[0]);
    if (!ready)
        stop();
    return ready;
}

void RealServer::stop() const
{
    // It leads a process group, which holds any child that is still saving.
    kill(-m_process, SIGKILL);
    waitpid(m_process, nullptr, 0);
}

std::vector<Reply> RealServer::send(const std::vector<Arguments>& commands)
{
    if (!m_connection)
        m_connection.reset(redisConnect(loopback, m_port), redisFree);
    for (const Arguments& command : commands)
        queue(m_connection.get(), command);
    std::vector<Reply> replies;
    while (replies.size() < commands.size()) {
        void* reply = nullptr;
        if (redisGetReply(m_connection.get(), &reply) != REDIS_OK)
            throw std::runtime_error("the server did not answer " + describe(commands[replies.size()]));
        replies.push_back(convert(*static_cast<redisReply*>(reply)));
        freeReplyObject(reply);
    }
    return replies;
}

void RealServer::wait(Milliseconds duration)
{
    std::this_thread::sleep_for(std::chrono::milliseconds(duration));
}

void RealServer::reconnect()
{
    m_connection.reset();
}

Milliseconds RealServer::elapsed() const
{
    return std::chrono::duration_cast<std::chrono::milliseconds>(std::chrono::steady_clock::now() - m_started).count();
}

// RESTORE can state an idle time, which saves hours of waiting.
void RealServer::writeAged(const std::vector<std::string>& names, const std::string& value)
{
    const std::string dump = send({{"SET", "aged", value}, {"DUMP", "aged"}, {"DEL", "aged"}})[1].text;
    std::vector<Arguments> batch;
    for (std::size_t index = 0; index < names.size(); ++index) {
        batch.push_back({"RESTORE", names[index], "0", dump, "IDLETIME", std::to_string(names.size() - index)});
        if (batch.size() == 50 || index + 1 == names.size())
            send(std::exchange(batch, {}));
    }
}

} // namespace keyglass::test
