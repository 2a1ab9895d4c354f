#include "tests/conformance/support/server.h"

namespace keyglass::test {

Reply Server::call(std::string_view line)
{
    return send({wordsOf(line)}).front();
}

std::vector<Reply> Server::repeat(std::size_t count, const std::function<std::string(std::size_t)>& line)
{
    // Small batches keep the real server's client buffers, which count as used memory, from growing.
    constexpr std::size_t batchBytes = 8192;
    std::vector<Reply> replies;
    for (std::size_t index = 0; index < count;) {
        std::vector<Arguments> batch;
        for (std::size_t bytes = 0; index < count && bytes < batchBytes; ++index) {
            const std::string text = line(index);
            batch.push_back(wordsOf(text));
            bytes += text.size() + batch.back().size() * 6;
        }
        std::ranges::move(send(batch), std::back_inserter(replies));
    }
    return replies;
}

std::int64_t Server::info(std::string_view field)
{
    return infoNumber(call("INFO"), field);
}

std::int64_t Server::settledMemory()
{
    // On a busy machine the server may be late to shrink a table or drop the old connection, so read twice alike.
    for (std::int64_t previous = -1;;) {
        reconnect();
        wait(300);
        const std::int64_t used = info("used_memory");
        if (std::exchange(previous, used) == used)
            return used;
    }
}

std::vector<Reply> ModelServer::send(const std::vector<Arguments>& commands)
{
    std::vector<Reply> replies;
    replies.reserve(commands.size());
    for (const Arguments& command : commands)
        replies.push_back(execute(sim, command));
    return replies;
}

void ModelServer::writeAged(const std::vector<std::string>& names, const std::string& value)
{
    for (const std::string& name : names) {
        execute(sim, {"SET", name, value});
        wait(1000);
    }
}

} // namespace keyglass::test
