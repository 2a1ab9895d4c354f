#include "tests/clients/fixture.h"

#include <QDir>

namespace keyglass::test {
namespace {

// Debian's packages install for this interpreter, whichever comes first on the path.
constexpr const char* python = "/usr/bin/python3";

class Tools : public EitherHost {
protected:
    void SetUp() override
    {
        if (qEnvironmentVariableIsEmpty("KEYGLASS_REDIS_SERVER"))
            GTEST_SKIP() << "set KEYGLASS_REDIS_SERVER to a redis-server with redis-cli and redis-benchmark beside it";
        qputenv("REDISCLI_HISTFILE", "/dev/null");
        qputenv("REDISCLI_RCFILE", "/dev/null");
        qputenv("TERM", "xterm");
    }

    static QString tool(const QString& name)
    {
        return QFileInfo(qEnvironmentVariable("KEYGLASS_REDIS_SERVER")).dir().filePath(name);
    }

    QStringList aimed(const QString& options) const
    {
        return QProcess::splitCommand(QString("-h 127.0.0.1 -p %1 %2").arg(port()).arg(options));
    }

    QString outputOf(const QString& name, const QString& options, const QByteArray& input = {}) const
    {
        const Finished run = runProgram(tool(name), aimed(options), input);
        EXPECT_EQ(run.status, 0);
        EXPECT_EQ(run.errors, "");
        return run.output;
    }

    QString cli(const QString& options, const QByteArray& input = {}) const
    {
        return outputOf("redis-cli", options, input);
    }
};

TEST_P(Tools, RedisCliConversesOnATerminal)
{
    PseudoTerminal user(tool("redis-cli"), aimed({}));
    ASSERT_TRUE(user.sees(QByteArray::number(port()) + "> "));
    EXPECT_TRUE(user.typesAndSees("SET ", "key value"));
    const auto enters = [&](const std::string& line, const QByteArray& reply, const QByteArray& prompt) {
        EXPECT_TRUE(user.typesAndSees(line + '\r', reply));
        EXPECT_TRUE(user.sees(prompt));
    };
    enters("greeting \"hello world\"", "OK\r\n", "> ");
    enters("OBJECT ENCODING greeting", "\"embstr\"\r\n", "> ");
    enters("SELECT 2", "OK\r\n", "[2]> ");
    enters("MULTI", "OK\r\n", "[2](TX)> ");
    enters("INCR n", "QUEUED\r\n", "[2](TX)> ");
    enters("EXEC", "1) (integer) 1\r\n", "[2]> ");
    EXPECT_TRUE(user.typesAndSees("quit\r", "\n"));
    EXPECT_TRUE(user.endsNormally());
    if (GetParam() == Host::Window) {
        EXPECT_TRUE(consoleComesToShow("client 1> COMMAND DOCS\nclient 1> INFO SERVER\nclient 1> COMMAND\n"
                                       "client 1> SET greeting \"hello world\"\nOK\n"));
    }
}

TEST_P(Tools, RedisCliSpeaksProtocolThreeOnRequest)
{
    EXPECT_EQ(cli("-3 --no-raw", "HSET h a 1\nHGETALL h\nZINCRBY z 1.5 m\nGET none\n"),
              "(integer) 1\n1# \"a\" => \"1\"\n(double) 1.5\n(nil)\n");
}

TEST_P(Tools, RedisCliPipesAndScans)
{
    QByteArray commands;
    for (int index = 0; index < 20'000; ++index)
        commands += "SET key:" + QByteArray::number(index) + " value\r\n";
    EXPECT_TRUE(mentions(cli("--pipe", commands), "errors: 0, replies: 20000"));
    QStringList found = cli("--scan --pattern key:19??").split('\n', Qt::SkipEmptyParts);
    found.removeDuplicates();
    EXPECT_EQ(found.size(), 100);
}

TEST_P(Tools, RedisCliFindsBigAndCostlyKeys)
{
    cli({}, "DEBUG POPULATE 500\nSETRANGE long 4999 x\nRPUSH list a b c\nHSET hash a 1 b 2\nSADD set a\nZADD z 1 a\n");
    const QString big = cli("--bigkeys");
    for (const char* line : {"Sampled 505 keys", "'\"long\"' has 5000 bytes", "'\"list\"' has 3 items",
                             "'\"hash\"' has 2 fields", "'\"set\"' has 1 members", "'\"z\"' has 1 members"})
        EXPECT_TRUE(mentions(big, line));
    EXPECT_TRUE(mentions(cli("--memkeys"), "'\"long\"' has " + cli("MEMORY USAGE long").trimmed() + " bytes"));
}

TEST_P(Tools, RedisCliFindsHotKeys)
{
    cli({}, "CONFIG SET maxmemory-policy allkeys-lfu lfu-log-factor 0 lfu-decay-time 0\nDEBUG POPULATE 200\n");
    cli("-r 100 GET key:7");
    EXPECT_TRUE(mentions(cli("--hotkeys"), "hot key found with counter: 105\tkeyname: \"key:7\""));
}

TEST_P(Tools, RedisCliTestsTheLru)
{
    cli("CONFIG SET maxmemory 100kb maxmemory-policy allkeys-lru");
    PseudoTerminal user(tool("redis-cli"), aimed("--lru-test 100000"));
    EXPECT_TRUE(user.sees("Gets/sec | Hits: "));
    const QString stats = cli("INFO stats");
    EXPECT_TRUE(mentions(stats, "evicted_keys:"));
    EXPECT_FALSE(stats.contains("evicted_keys:0") || stats.contains("keyspace_hits:0")) << stats.toStdString();
}

TEST_P(Tools, RedisBenchmarkRunsTheModelledCommands)
{
    const QString report = outputOf("redis-benchmark", "--csv -n 300 -c 10 -t ping,set,get,incr,lpush,rpush,lpop,rpop,"
                                                       "sadd,hset,spop,zadd,zpopmin,lrange,mset");
    EXPECT_EQ(report.count('\n'), 21) << report.toStdString();
    EXPECT_EQ(cli("GET counter:__rand_int__"), "300\n");
    outputOf("redis-benchmark", "-q -n 32000 -P 16 -c 1 INCR piped");
    EXPECT_EQ(cli("GET piped"), "32000\n");
}

class PythonClient : public EitherHost {};

TEST_P(PythonClient, RunsAStudentsProgram)
{
    if (!QFileInfo::exists(python) || runProgram(python, {"-c", "import redis"}).status != 0) {
        ASSERT_TRUE(qEnvironmentVariableIsEmpty("CI")) << "python3-redis is missing";
        GTEST_SKIP() << "install python3-redis to run this";
    }
    const Finished run = runProgram(python, {"-c", R"(
import redis, sys, time
r = redis.Redis("127.0.0.1", int(sys.argv[1]), db=2, client_name="student", decode_responses=True)
r.hset("user", mapping={"name": "张三"})
print(r.hgetall("user") == {"name": "张三"}, r.object("encoding", "user"), r.config_get("maxmemory"))
print(r.pipeline().incr("n").zadd("z", {"a": 1.5}).zrange("z", 0, -1, withscores=True).execute())
r.set("brief", 1, px=50)
r.set("dated", 1, exat=int(time.time()) + 100)
time.sleep(0.1)
print(r.get("brief"), 60 < r.ttl("dated") <= 100, sorted(r.scan_iter()), r.info()["db2"]["keys"])
)",
                                             QString::number(port())});
    EXPECT_EQ(run.errors, "");
    EXPECT_EQ(run.output, "True listpack {'maxmemory': '0'}\n[1, 1, [('a', 1.5)]]\n"
                          "None True ['dated', 'n', 'user', 'z'] 4\n");
}

INSTANTIATE_TEST_SUITE_P(Hosts, Tools, testing::Values(Host::Window, Host::Serve), EitherHost::nameOf);
INSTANTIATE_TEST_SUITE_P(Hosts, PythonClient, testing::Values(Host::Window, Host::Serve), EitherHost::nameOf);

} // namespace
} // namespace keyglass::test
