#include "engine/lab/traffic.h"
#include "tests/bench/childtime.h"
#include "tests/conformance/support/realserver.h"

#include <QDataStream>
#include <QFile>
#include <QProcess>
#include <QTcpSocket>
#include <QTemporaryDir>
#include <benchmark/benchmark.h>

// Whole programs on one trace, by the CPU time of all their threads. The peers are optional:
//   KEYGLASS_REDIS_SERVER   a redis-server 7.2
//   KEYGLASS_CACHESIM       libCacheSim's cachesim
namespace keyglass::test {
namespace {

constexpr std::uint64_t requests = 10'000'000;
constexpr std::uint64_t distinctKeys = 1'000'000;
constexpr std::uint32_t valueSize = 100;
constexpr const char* room = "100000";
// What that room comes to.
constexpr std::int64_t roomBytes = 100'000 * 160 + 131'072 * 8;

template <typename Visit>
void forEachKey(const Visit& visit)
{
    RequestSource source({requests, Pattern::Zipf, distinctKeys}, 1);
    for (std::uint64_t index = 0; index < requests; ++index)
        visit(source.next(), index);
}

// One sequence of keys, three ways.
struct Traces {
    Traces()
    {
        QFile numbers(folder.filePath("numbers.txt"));
        QFile names(folder.filePath("names.txt"));
        QFile binary(folder.filePath("trace.oracleGeneral.bin"));
        for (QFile* file : {&numbers, &names, &binary}) {
            if (!file->open(QIODevice::WriteOnly))
                throw std::runtime_error(file->errorString().toStdString());
        }
        QDataStream records(&binary);
        records.setByteOrder(QDataStream::LittleEndian);
        forEachKey([&](quint64 key, std::uint64_t index) {
            const QByteArray line = QByteArray::number(key) + '\n';
            numbers.write(line);
            names.write("key:" + line);
            records << static_cast<quint32>(index / 1000) << key << valueSize << qint64{-1};
        });
    }

    QTemporaryDir folder;
};

const QTemporaryDir& traceFolder()
{
    static const Traces traces;
    return traces.folder;
}

void report(benchmark::State& state, double cpuSeconds)
{
    state.SetIterationTime(cpuSeconds);
    state.counters["M_requests_per_cpu_s"] = requests / cpuSeconds / 1e6;
}

void timeProgram(benchmark::State& state, const QString& program, const QString& arguments)
{
    while (state.KeepRunning()) {
        QProcess process;
        process.setWorkingDirectory(traceFolder().path());
        const double before = childrenCpuSeconds();
        process.start(program, QProcess::splitCommand(arguments));
        if (!process.waitForFinished(-1) || process.exitCode() != 0)
            state.SkipWithError("the program failed");
        report(state, childrenCpuSeconds() - before);
    }
}

void raceKeyglass(benchmark::State& state, const char* file, const char* policy)
{
    timeProgram(state, KEYGLASS_CLI, QString("race %1 --policy %2 --keys %3 --json").arg(file, policy, room));
}

void raceCachesim(benchmark::State& state, const char* file, const char* type, const char* options)
{
    if (const QString program = qEnvironmentVariable("KEYGLASS_CACHESIM"); !program.isEmpty())
        timeProgram(state, program,
                    QString("%1 %2 lru %3 --ignore-obj-size 1 --num-thread 1 %4").arg(file, type, room, options));
    else
        state.SkipWithError("set KEYGLASS_CACHESIM to libCacheSim's cachesim to run this");
}

// A pipeline of GETs, then one of SETs for its misses. Only the server's own time counts.
void raceRealServer(benchmark::State& state)
{
    constexpr std::size_t pipeline = 1000;
    if (!RealServer::isAvailable())
        state.SkipWithError(RealServer::absence);
    while (state.KeepRunning()) {
        const double before = childrenCpuSeconds();
        auto server = std::make_unique<RealServer>();
        server->call("CONFIG SET maxmemory-policy allkeys-lru maxmemory " +
                     std::to_string(server->settledMemory() + roomBytes));
        std::vector<Arguments> gets;
        forEachKey([&](std::uint64_t key, std::uint64_t /*index*/) {
            gets.push_back({"GET", std::to_string(key)});
            if (gets.size() < pipeline)
                return;
            const std::vector<Reply> replies = server->send(gets);
            std::vector<Arguments> sets;
            for (std::size_t index = 0; index < pipeline; ++index) {
                if (replies[index].text.empty())
                    sets.push_back({"SET", gets[index][1], std::string(valueSize, 'x')});
            }
            server->send(sets);
            gets.clear();
        });
        server.reset();
        report(state, childrenCpuSeconds() - before);
    }
}

double peakMebibytes(qint64 process)
{
    QFile status(QString("/proc/%1/status").arg(process));
    const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : "";
    return text.section("VmHWM:", 1).section("kB", 0, 0).toDouble() / 1024;
}

void memoryOfMillionKeys(benchmark::State& state)
{
    const std::string populate = "DEBUG POPULATE 1000000 key 100";
    while (state.KeepRunning()) {
        QProcess model;
        model.setProcessChannelMode(QProcess::MergedChannels);
        model.start(KEYGLASS_CLI, {"serve", "--port", "0", "--lang", "en"});
        model.waitForReadyRead();
        const QByteArray greeting = model.readAll();
        QTcpSocket client;
        client.connectToHost(
            "127.0.0.1", static_cast<quint16>(std::stoi(greeting.toStdString().substr(greeting.indexOf(".1:") + 3))));
        client.write((populate + "\r\n").c_str());
        if (!client.waitForReadyRead() || client.readAll() != "+OK\r\n")
            state.SkipWithError("keyglass-cli did not fill");
        state.counters["keyglass_MiB"] = peakMebibytes(model.processId());
        model.kill();
        model.waitForFinished();
        if (RealServer::isAvailable()) {
            RealServer server;
            server.call(populate);
            state.counters["real_MiB"] = peakMebibytes(server.info("process_id"));
        }
    }
}

void once(benchmark::internal::Benchmark* registered)
{
    registered->Iterations(1)->UseManualTime();
}

BENCHMARK_CAPTURE(raceKeyglass, numbers, "numbers.txt", "allkeys-lru")->Apply(once);
BENCHMARK_CAPTURE(raceKeyglass, names, "names.txt", "allkeys-lru")->Apply(once);
BENCHMARK_CAPTURE(raceKeyglass, oracleGeneral, "trace.oracleGeneral.bin", "allkeys-lru")->Apply(once);
BENCHMARK_CAPTURE(raceKeyglass, oracleGeneral_exact_lru, "trace.oracleGeneral.bin", "exact-lru")->Apply(once);
BENCHMARK_CAPTURE(raceCachesim, numbers, "numbers.txt", "txt", "-t obj-id-is-num=true")->Apply(once);
BENCHMARK_CAPTURE(raceCachesim, names, "names.txt", "txt", "-t obj-id-is-num=false")->Apply(once);
BENCHMARK_CAPTURE(raceCachesim, oracleGeneral, "trace.oracleGeneral.bin", "oracleGeneral", "")->Apply(once);
BENCHMARK(raceRealServer)->Apply(once);
BENCHMARK(memoryOfMillionKeys)->Iterations(1);

} // namespace
} // namespace keyglass::test
