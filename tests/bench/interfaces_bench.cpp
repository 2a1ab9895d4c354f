#include "app/core/resp.h"
#include "app/core/script.h"
#include "app/core/textfile.h"
#include "tests/app/programs.h"
#include "tests/bench/childtime.h"

#include <QTemporaryDir>
#include <benchmark/benchmark.h>

using namespace Qt::StringLiterals;

// Each feature through each interface, at two sizes, by the CPU time of the whole program. The profile is the one that
// KEYGLASS_BENCH_PROFILE names, or else the default.
namespace keyglass::test {
namespace {

// In all three parts, %1 is the number of keys or elements. In the repeated one, %2 counts the repeats.
struct Feature {
    const char* name;
    const char* opening;
    const char* repeated = "";
    const char* closing = "";
};

constexpr int keysPerRepeat = 20;
constexpr std::array features{
    Feature{"nothing", "PING"},
    Feature{"strings", "DEBUG POPULATE %1", "SET k:%2 v EX 100"},
    Feature{"huge_value", "SETRANGE k %10 x", "APPEND k %2", "GET k"},
    Feature{"expiry", "SIM FILL %1 TTL 1s-60s", "", "SIM ADVANCE 2m"},
    Feature{"running_clock", "SIM FILL %1 TTL 1d-2d", "SET k:%2 v\nSIM ADVANCE 300ms"},
    Feature{"eviction", "CONFIG SET maxmemory-policy allkeys-lfu maxmemory %100", "", "SIM TRAFFIC %1 UNIFORM KEYS %1"},
    Feature{"hash", "SIM BUILD c HASH %1", "HSET c f%2 v", "HGETALL c"},
    Feature{"list", "SIM BUILD c LIST %1", "LPUSH c %2", "LRANGE c 0 -1"},
    Feature{"set", "SIM BUILD c SET %1", "SADD c m%2", "SMEMBERS c"},
    Feature{"sorted_set", "SIM BUILD c ZSET %1", "ZADD c %2 m%2", "ZRANGE c 0 -1"},
    Feature{"scan_and_keys", "DEBUG POPULATE %1", "SCAN %2", "KEYS *"},
    Feature{"transaction", "MULTI", "SET k:%2 v", "EXEC"},
    Feature{"statistics", "SIM FILL %1 TTL 1h", "INFO MEMORY"},
    Feature{"lazy_free", "SIM FILL %1\nSIM BUILD c HASH %1", "", "UNLINK c\nFLUSHALL ASYNC\nSIM ADVANCE 10s"},
    Feature{"defrag", "SIM FILL %1\nSIM DROP 60%", "",
            "CONFIG SET activedefrag yes active-defrag-ignore-bytes 1kb\nSIM ADVANCE 1m"},
    Feature{"fork", "SIM FILL %1\nCONFIG SET rdb-key-save-delay 1000\nBGSAVE", "SET key:%2 v"},
};

QByteArray scriptOf(const Feature& feature, int size)
{
    QByteArray text = QByteArray(feature.opening) + '\n';
    for (int repeat = 0; repeat < size / keysPerRepeat; ++repeat)
        text += QByteArray(feature.repeated).replace("%2", QByteArray::number(repeat)) + '\n';
    return text.append(feature.closing).replace("%1", QByteArray::number(size));
}

QStringList withProfile(QStringList arguments)
{
    return arguments << u"--profile"_s << qEnvironmentVariable("KEYGLASS_BENCH_PROFILE", u"redis-7.2"_s);
}

bool throughScript(const QString& path)
{
    return runProgram(KEYGLASS_CLI, withProfile({"run", path})).status == 0;
}

bool throughSteps(const QString& path)
{
    return runProgram(KEYGLASS_CLI, withProfile({"run", path, "--steps"})).status == 0;
}

bool throughWindow(const QString& path)
{
    return runProgram(KEYGLASS_WINDOW, withProfile({path, "--screenshot", path + ".png"})).status == 0;
}

// Types ahead, as far as a terminal's buffer surely holds.
bool throughRepl(const QString& path)
{
    constexpr std::size_t linesAhead = 20;
    const Script script = loadScript(path);
    PseudoTerminal terminal(KEYGLASS_CLI, withProfile({"--clock", "manual"}));
    bool prompted = terminal.sees("keyglass> ");
    for (std::span rest(script.lines); prompted && !rest.empty();) {
        const auto typed = rest.first(std::min(rest.size(), linesAhead));
        rest = rest.subspan(typed.size());
        std::string keys;
        for (const ScriptLine& line : typed)
            keys += line.text.toStdString() + '\n';
        prompted = terminal.typesAndSees(keys, "");
        for (std::size_t line = 0; prompted && line < typed.size(); ++line)
            prompted = terminal.sees("keyglass");
    }
    return prompted && terminal.typesAndSees("quit\n", "quit") && terminal.endsNormally();
}

// As one pipeline.
bool throughSocket(const QString& path)
{
    const Script script = loadScript(path);
    std::string wire;
    for (const ScriptLine& line : script.lines) {
        appendHeader(wire, '*', std::ssize(line.arguments));
        for (const std::string& word : line.arguments)
            appendReply(wire, Reply::bulk(word));
    }
    QProcess server;
    server.start(KEYGLASS_CLI, withProfile({"serve", "--port", "0", "--clock", "manual", "--lang", "en"}));
    if (!server.waitForReadyRead())
        return false;
    SocketClient client(QString(server.readLine()).section(':', 1).section('.', 0, 0).toUShort());
    const bool answered = client.lastWords(QByteArray::fromStdString(wire + "QUIT\r\n")).endsWith("+OK\r\n");
    server.terminate();
    return server.waitForFinished() && answered;
}

void timeFeature(benchmark::State& state, const Feature& feature, bool (*through)(const QString&))
{
    const QTemporaryDir folder;
    qputenv("XDG_DATA_HOME", QFile::encodeName(folder.path()));
    const QString path = folder.filePath(u"feature.redis"_s);
    const bool written = writeFile(path, scriptOf(feature, static_cast<int>(state.range(0)))).isEmpty();
    while (state.KeepRunning()) {
        const double before = childrenCpuSeconds();
        if (!written || !through(path))
            state.SkipWithError("the program failed");
        state.SetIterationTime(childrenCpuSeconds() - before);
    }
}

bool registerMatrix()
{
    constexpr std::array interfaces{std::pair{"script", &throughScript}, std::pair{"steps", &throughSteps},
                                    std::pair{"repl", &throughRepl}, std::pair{"socket", &throughSocket},
                                    std::pair{"gui", &throughWindow}};
    for (const Feature& feature : features) {
        for (const auto& [name, through] : interfaces) {
            const std::string title = std::string("matrix/") + feature.name + '/' + name;
            benchmark::RegisterBenchmark(title.c_str(), timeFeature, feature, through)
                ->Arg(10'000)
                ->Arg(100'000)
                ->UseManualTime()
                ->Iterations(1);
        }
    }
    return true;
}

const bool registered = registerMatrix();

} // namespace
} // namespace keyglass::test
