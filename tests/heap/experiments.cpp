#include "tests/heap/experiments.h"

#include <fmt/core.h>

#include <numeric>

namespace keyglass::test {
namespace {

constexpr double afterDeletes = 0.05;
constexpr double afterDefrag = 0.15;
constexpr double copiedBytes = 0.2;
constexpr double settledRss = 0.05;
// RSS comes down in stairs of whole runs, and when each falls is up to jemalloc's thread.
constexpr std::int64_t longestDirtyRun = 8 << 20;

using Choice = std::function<bool(std::size_t)>;

Choice atRandom(std::uint64_t perThousand)
{
    return [=](std::size_t index) { return Random(index).next() % 1000 < perThousand; };
}

// Runs the command with the chosen numbers appended, a hundred at a time.
void withChosen(Server& server, const std::string& command, const std::string& prefix, std::size_t count,
                const Choice& chosen)
{
    std::vector<std::string> lines;
    for (std::size_t index = 0, taken = 0; index < count; ++index) {
        if (!chosen(index))
            continue;
        if (taken++ % 100 == 0)
            lines.push_back(command);
        lines.back() += fmt::format(" {}{}", prefix, index);
    }
    server.repeat(lines.size(), [&](std::size_t line) { return lines[line]; });
}

bool isNotATenth(std::size_t index)
{
    return index % 10 != 0;
}

// The real server reads the allocator's figures at its next tick, which a busy machine may delay.
std::int64_t sampled(Server& server, std::string_view field)
{
    server.wait(500);
    return server.info(field);
}

std::int64_t fragmentationPercent(Server& server)
{
    return 100 * server.info("allocator_active") / server.info("allocator_allocated");
}

// Returns allocator_active as it was before.
std::int64_t populate(Server& server, std::size_t keys, int size = 200)
{
    const std::int64_t empty = sampled(server, "allocator_active");
    server.call(fmt::format("DEBUG POPULATE {} key {}", keys, size));
    return empty;
}

void expireAll(Server& server, std::size_t keys)
{
    server.repeat(keys, [](std::size_t index) { return fmt::format("EXPIRE key:{} 100000", index); });
}

template <typename Condition>
void waitUntil(Server& server, const Condition& holds)
{
    for (int polls = 0; !holds(); ++polls) {
        if (polls == 1200)
            throw std::runtime_error("the server did not get there in two minutes");
        server.wait(100);
    }
}

// Until it stops, or has moved nothing for longer than a pass over little data takes.
void defragment(Server& server)
{
    server.call("CONFIG SET active-defrag-ignore-bytes 1mb activedefrag yes");
    std::int64_t hits = 0;
    int quietPolls = 0;
    waitUntil(server, [&] {
        quietPolls = std::exchange(hits, server.info("active_defrag_hits")) == hits ? quietPolls + 1 : 0;
        return hits > 0 && (quietPolls == 40 || server.info("active_defrag_running") == 0);
    });
}

// Once the cron has finished shrinking the tables.
Figure activeAfterDeletes(Server& server, std::int64_t empty)
{
    server.wait(2000);
    server.settledMemory();
    return {"growth of allocator_active after the deletes", sampled(server, "allocator_active") - empty, afterDeletes};
}

Figures defragFigures(Server& server, std::int64_t empty)
{
    Figures figures{activeAfterDeletes(server, empty)};
    defragment(server);
    figures.push_back(
        {"growth of allocator_active after defrag", sampled(server, "allocator_active") - empty, afterDefrag});
    figures.push_back({"hits", server.info("active_defrag_hits"), afterDefrag});
    return figures;
}

Figures deleteAndPurge(Server& server, std::size_t keys, const Choice& doomed)
{
    const std::int64_t empty = populate(server, keys);
    Figures figures{{"growth of allocator_active when full", sampled(server, "allocator_active") - empty, afterDeletes},
                    {"RSS when full", server.info("used_memory_rss"), settledRss}};
    withChosen(server, "DEL", "key:", keys, doomed);
    figures.push_back({"RSS after 0.5 s", sampled(server, "used_memory_rss"), 0, longestDirtyRun});
    figures.push_back(activeAfterDeletes(server, empty));
    figures.push_back({"allocator_frag_ratio, percent", fragmentationPercent(server), afterDeletes});
    server.call("MEMORY PURGE");
    figures.push_back({"RSS after MEMORY PURGE", sampled(server, "used_memory_rss"), settledRss});
    return figures;
}

// The child sleeps often enough to live for about five seconds.
std::int64_t copiedDuring(Server& server, const std::function<void()>& work)
{
    const std::int64_t keys = server.call("DBSIZE").number;
    server.call(
        fmt::format("CONFIG SET rdb-key-save-delay {}", keys < 70'000 ? 5'000'000 / keys - 70 : keys / -70'000));
    server.call("MEMORY PURGE");
    server.call("BGSAVE");
    work();
    if (server.info("rdb_bgsave_in_progress") == 0)
        throw std::runtime_error("the child ended before the work did");
    waitUntil(server, [&] { return server.info("rdb_bgsave_in_progress") == 0; });
    return server.info("rdb_last_cow_size");
}

// Runs the line for so many of the numbers below the count, in random order.
void atRandomAmong(Server& server, std::size_t count, std::size_t times, const std::string& line)
{
    std::vector<std::size_t> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0);
    Random random(times);
    server.repeat(times, [&](std::size_t index) {
        std::swap(numbers[index], numbers[index + random.below(count - index)]);
        return fmt::format(fmt::runtime(line), numbers[index]);
    });
}

void addCollections(Server& server, std::size_t elements)
{
    const std::string padding(40, 'p');
    for (const char* line : {"HSET hash e{0} {1}{0}", "SADD set e{0}", "ZADD zset {0} e{0}", "RPUSH list {1}{0}"})
        server.repeat(elements, [&](std::size_t index) { return fmt::format(fmt::runtime(line), index, padding); });
    // Reading finishes the rehashes.
    for (const char* line : {"HEXISTS hash e", "SISMEMBER set e", "ZSCORE zset e"})
        server.repeat(elements, [&](std::size_t /*index*/) { return line; });
}

Figures decayCurve(Server& server, const Choice& doomed)
{
    populate(server, 300'000);
    const Milliseconds before = server.elapsed();
    withChosen(server, "DEL", "key:", 300'000, doomed);
    // The real server takes a moment over the deletes.
    const Milliseconds start = (before + server.elapsed()) / 2;
    Figures figures;
    std::int64_t sum = 0;
    for (Milliseconds second = 1; second <= 11; ++second) {
        server.wait(start + second * 1000 - server.elapsed());
        figures.push_back({fmt::format("RSS after {} s", second), server.info("used_memory_rss"), 0, longestDirtyRun});
        sum += figures.back().value;
    }
    figures.push_back({"mean RSS", sum / std::ssize(figures), afterDeletes});
    return figures;
}

} // namespace

Figures deleteScattered(Server& server, std::size_t keys)
{
    return deleteAndPurge(server, keys, isNotATenth);
}

Figures deleteContiguous(Server& server, std::size_t keys)
{
    return deleteAndPurge(server, keys, [=](std::size_t index) { return index >= keys / 10; });
}

Figures defragAfterRandomDeletes(Server& server, std::size_t keys)
{
    const std::int64_t empty = populate(server, keys);
    withChosen(server, "DEL", "key:", keys, atRandom(750));
    return defragFigures(server, empty);
}

Figures overwriteDuringSave(Server& server, std::size_t keys, std::size_t perThousand)
{
    populate(server, keys);
    const auto work = [&] {
        atRandomAmong(server, keys, keys * perThousand / 1000, "SET key:{} " + std::string(200, 'v'));
    };
    return {{"rdb_last_cow_size", copiedDuring(server, work), copiedBytes}};
}

Figures decayOfOldest(Server& server)
{
    return decayCurve(server, [](std::size_t index) { return index < 225'000; });
}

Figures decayOfStripes(Server& server)
{
    return decayCurve(server, [](std::size_t index) { return index % 20'000 < 15'000; });
}

Figures defragSwitchedOnLate(Server& server)
{
    const std::int64_t empty = populate(server, 200'000);
    withChosen(server, "DEL", "key:", 200'000, isNotATenth);
    server.wait(15'000);
    Figures figures{{"RSS 15 s after the deletes", server.info("used_memory_rss"), settledRss}};
    server.call("CONFIG SET activedefrag yes");
    server.wait(3000);
    figures.push_back({"hits with the default thresholds", server.info("active_defrag_hits")});
    figures.push_back({"allocator_frag_bytes", server.info("allocator_frag_bytes"), afterDeletes});
    server.call("CONFIG SET active-defrag-ignore-bytes 1mb");
    server.wait(5000);
    figures.push_back({"hits after 5 s", server.info("active_defrag_hits"), afterDefrag});
    figures.push_back({"growth of allocator_active after 5 s", server.info("allocator_active") - empty, afterDefrag});
    figures.push_back({"RSS after 5 s", server.info("used_memory_rss"), afterDefrag});
    server.wait(20'000);
    figures.push_back({"growth of allocator_active after 25 s", server.info("allocator_active") - empty, afterDefrag});
    figures.push_back({"allocator_frag_ratio after 25 s, percent", fragmentationPercent(server), afterDefrag});
    figures.push_back({"RSS after 25 s", server.info("used_memory_rss"), afterDefrag});
    figures.push_back({"still running", server.info("active_defrag_running") > 0 ? 1 : 0});
    return figures;
}

Figures defragOfCollections(Server& server)
{
    constexpr std::size_t count = 40'000;
    const std::int64_t empty = sampled(server, "allocator_active");
    addCollections(server, count);
    for (const char* line : {"HSET h:{0} name {0} city somewhere", "SADD s:{0} 1 2 {0}", "ZADD z:{0} 1 a {0} b"})
        server.repeat(count, [&](std::size_t index) { return fmt::format(fmt::runtime(line), index); });
    for (const char* command : {"HDEL hash", "SREM set", "ZREM zset"})
        withChosen(server, command, "e", count, atRandom(750));
    for (const char* prefix : {"h:", "s:", "z:"})
        withChosen(server, "DEL", prefix, count, atRandom(750));
    return defragFigures(server, empty);
}

Figures defragOfTtls(Server& server)
{
    constexpr std::size_t keys = 60'000;
    const std::int64_t empty = populate(server, keys);
    expireAll(server, keys);
    withChosen(server, "DEL", "key:", keys, atRandom(750));
    Figures figures = defragFigures(server, empty);
    const std::int64_t blocks = server.info("active_defrag_hits") + server.info("active_defrag_misses");
    const std::int64_t scanned = server.info("active_defrag_key_hits") + server.info("active_defrag_key_misses");
    figures.push_back({"blocks considered for each key", blocks / scanned});
    return figures;
}

Figures editDuringSave(Server& server)
{
    populate(server, 50'000, 1000);
    const auto during = [&](const char* name, std::size_t times, std::size_t stride, const char* line) {
        const auto nth = [&](std::size_t index) { return fmt::format(fmt::runtime(line), index * stride); };
        return Figure{name, copiedDuring(server, [&] { server.repeat(times, nth); }), copiedBytes};
    };
    return {during("nothing", 0, 1, ""), during("STRLEN of every key", 50'000, 1, "STRLEN key:{}"),
            during("SETRANGE of the first 5,000", 5000, 1, "SETRANGE key:{} 0 y"),
            during("SETRANGE of every tenth", 5000, 10, "SETRANGE key:{} 0 y"),
            during("SETRANGE of every key", 50'000, 1, "SETRANGE key:{} 0 y")};
}

Figures otherWritesDuringSave(Server& server)
{
    constexpr std::size_t count = 100'000;
    populate(server, count);
    expireAll(server, count);
    addCollections(server, count);
    server.wait(3000);
    const auto during = [&](std::size_t times, const std::string& line) {
        const auto work = [&] { atRandomAmong(server, count, times, line); };
        return Figure{fmt::format("{} of {}", times, line), copiedDuring(server, work), copiedBytes};
    };
    return {
        during(500, "EXPIRE key:{} 100000"), during(501, "APPEND key:{} tail"),    during(502, "DEL key:{}"),
        during(5000, "SET new:{} value"),    during(500, "HSET hash e{} changed"), during(501, "HDEL hash e{}"),
        during(500, "SREM set e{}"),         during(500, "ZINCRBY zset 777 e{}"),  during(500, "LSET list {} changed")};
}

Figures emptyServer(Server& server)
{
    Figures figures{{"RSS", sampled(server, "used_memory_rss"), settledRss},
                    {"used_memory", server.info("used_memory"), afterDeletes}};
    server.call("CONFIG SET maxmemory 500kb maxmemory-policy allkeys-lru");
    figures.push_back({"SET is refused", server.call("SET a b").text.starts_with("OOM") ? 1 : 0});
    figures.push_back({"DBSIZE", server.call("DBSIZE").number});
    return figures;
}

Figures usageOfBigValues(Server& server)
{
    Figures figures;
    for (const std::size_t length : {4090U, 4091U, 10'485'750U, 10'485'751U, 10'485'760U}) {
        server.reconnect();
        server.send({{"SET", "v", std::string(length, 'x')}});
        figures.push_back({fmt::format("MEMORY USAGE of {} bytes", length), server.call("MEMORY USAGE v").number});
    }
    return figures;
}

Figures bigValues(Server& server)
{
    Figures figures = usageOfBigValues(server);
    server.call("FLUSHALL");
    const std::int64_t before = server.settledMemory();
    for (int index = 0; index < 7; ++index)
        server.send({{"SET", fmt::format("v:{}", index), std::string(10'485'760, 'x')}});
    figures.push_back({"growth of used_memory with seven", server.settledMemory() - before});
    return figures;
}

Figures stockStrings(Server& server)
{
    server.call("CONFIG SET sim-allocator jemalloc-stock");
    Figures figures{{"activedefrag is refused", server.call("CONFIG SET activedefrag yes").isError() ? 1 : 0}};
    for (const std::size_t length :
         {0U, 1U, 4U, 5U, 12U, 13U, 20U, 21U, 28U, 29U, 36U, 37U, 44U, 45U, 52U, 53U, 100U}) {
        const std::string name(length + 1, 'k');
        server.send({{"SET", name, std::string(length, 'v')}});
        const std::int64_t usage = server.call("MEMORY USAGE " + name).number;
        server.call("APPEND " + name + ' ' + std::string(16, 'a'));
        figures.push_back({fmt::format("MEMORY USAGE with {} bytes", length), usage});
        figures.push_back({fmt::format("and {} + 16", length), server.call("MEMORY USAGE " + name).number});
    }
    server.call("FLUSHALL");
    const std::int64_t before = server.settledMemory();
    const std::int64_t empty = server.info("allocator_active");
    server.repeat(50'000, [](std::size_t index) {
        return fmt::format("SET {}{} {} EX 100000", std::string(index % 40, 'k'), index,
                           std::string(index % 70 + 1, 'v'));
    });
    figures.push_back({"growth of used_memory with 50,000 mixed keys", server.settledMemory() - before});
    const std::int64_t filled = server.info("allocator_active");
    figures.push_back({"growth of allocator_active", filled - empty, afterDeletes});
    server.call("DEBUG POPULATE 1000 large 16000");
    figures.push_back({"and with 1,000 large blocks", sampled(server, "allocator_active") - filled, afterDeletes});
    return figures;
}

} // namespace keyglass::test
