#include "tests/clients/fixture.h"
#include "tests/conformance/support/realserver.h"

namespace keyglass::test {
namespace {

// Each reply is Redis 7.2.11's, with a space for each line end.
void expectProtocolThree(std::uint16_t port)
{
    const std::vector<std::pair<QByteArray, QByteArray>> exchanges{
        {"GET none", "_"},
        {"LPOP none 2", "_"},
        {"HSET h a 1", ":1"},
        {"HGETALL h", "%1 $1 a $1 1"},
        {"HGETALL none", "%0"},
        {"HMGET h a b", "*2 $1 1 _"},
        {"HRANDFIELD h 1 WITHVALUES", "*1 *2 $1 a $1 1"},
        {"HRANDFIELD h 1", "*1 $1 a"},
        {"HINCRBYFLOAT h a 0.5", "$3 1.5"},
        {"CONFIG GET maxmemory", "%1 $9 maxmemory $1 0"},
        {"INFO cluster", "=34 txt:# Cluster cluster_enabled:0 "},
        {"SADD s 1 2", ":2"},
        {"SMEMBERS s", "~2 $1 1 $1 2"},
        {"SUNION none", "~0"},
        {"SINTER s s", "~2 $1 1 $1 2"},
        {"SDIFF s s", "~0"},
        {"SRANDMEMBER s 5", "*2 $1 1 $1 2"},
        {"SPOP s 2", "~2 $1 1 $1 2"},
        {"SPOP s 2", "~0"},
        {"ZADD z 1.5 a inf b 7 c 8 d", ":4"},
        {"ZADD z INCR 1 a", ",2.5"},
        {"ZINCRBY z -1 a", ",1.5"},
        {"ZSCORE z b", ",inf"},
        {"ZMSCORE z a none", "*2 ,1.5 _"},
        {"ZRANK z a WITHSCORE", "*2 :0 ,1.5"},
        {"ZREVRANK z none WITHSCORE", "_"},
        {"ZRANGE z 0 0", "*1 $1 a"},
        {"ZRANGE z 0 1 withscores", "*2 *2 $1 a ,1.5 *2 $1 c ,7"},
        {"ZREVRANGE z 0 0 WITHSCORES", "*1 *2 $1 b ,inf"},
        {"ZRANGEBYSCORE z 0 9 WITHSCORES LIMIT 0 1", "*1 *2 $1 a ,1.5"},
        {"ZREVRANGEBYSCORE z 2 0 WITHSCORES", "*1 *2 $1 a ,1.5"},
        {"ZPOPMAX z", "*2 $1 b ,inf"},
        {"ZPOPMAX z 1", "*1 *2 $1 d ,8"},
        {"ZMPOP 1 z MAX", "*2 $1 z *1 *2 $1 c ,7"},
        {"ZPOPMIN none", "*0"},
        {"ZRANDMEMBER z 1 WITHSCORES", "*1 *2 $1 a ,1.5"},
        {"ZUNION 2 z withscores", "*1 $1 a"},
        {"ZINTER 1 z WITHSCORES", "*1 *2 $1 a ,1.5"},
        {"ZDIFF 1 z WITHSCORES", "*1 *2 $1 a ,1.5"},
        {"ZSCAN z 0", "*2 $1 0 *2 $1 a $3 1.5"},
        {"MULTI\r\nPING\r\nDISCARD", "+OK +QUEUED +OK"},
        {"MULTI\r\nZSCORE z a\r\nHGETALL h\r\nGET none\r\nEXEC",
         "+OK +QUEUED +QUEUED +QUEUED *3 ,1.5 %1 $1 a $3 1.5 _"},
        {"READONLY", "-ERR This instance has cluster support disabled"},
    };
    SocketClient client(port);
    const auto ask = [&client](const QByteArray& request) {
        QByteArray reply = client.ask(request + "\r\nECHO end\r\n");
        while (!reply.endsWith("$3\r\nend\r\n") && client.state() == QAbstractSocket::ConnectedState)
            reply += client.ask({});
        return QString(reply.replace("\r\n", " ")).remove(" $3 end ");
    };
    for (const char* greeting : {"HELLO 3", "HELLO"}) {
        const QString reply = ask(greeting);
        EXPECT_TRUE(reply.startsWith("%7 ") && reply.contains("proto :3 ")) << reply.toStdString();
    }
    for (const auto& [request, reply] : exchanges)
        EXPECT_EQ(ask(request), QString(reply)) << request.toStdString();
    EXPECT_TRUE(mentions(ask("MEMORY STATS"), "db.0 %"));
    EXPECT_TRUE(mentions(ask("MEMORY STATS"), "dataset.percentage ,"));
    EXPECT_TRUE(ask("HELLO 2").startsWith("*14 "));
    EXPECT_EQ(ask("GET none"), "$-1");
}

TEST(RealServerProtocol, HasTheRepliesThatAreExpectedOfKeyglass)
{
    if (!RealServer::isAvailable())
        GTEST_SKIP() << RealServer::absence;
    RealServer server;
    expectProtocolThree(QString::fromStdString(server.call("CONFIG GET port").items.at(1).text).toUShort());
}

class Traffic : public EitherHost {};

TEST_P(Traffic, HelloThreeGivesTheRicherTypesToThatConnectionAlone)
{
    SocketClient other(port());
    EXPECT_TRUE(other.ask("HELLO 3\r\n").startsWith('%'));
    EXPECT_EQ(ask("GET none\r\n"), "$-1\r\n");
    expectProtocolThree(port());
}

TEST_P(Traffic, ARequestSplitIntoSingleBytesIsOneCommand)
{
    SocketClient slow(port());
    for (const char byte : QByteArray("*3\r\n$3\r\nSET\r\n$1\r\nk\r\n$2\r\nv\n\r")) {
        slow.putChar(byte);
        EXPECT_EQ(ask("EXISTS k\r\n"), ":0\r\n");
    }
    EXPECT_EQ(QString(slow.ask("\nSTRLEN k\r\n", 2)), "+OK\r\n:2\r\n");
}

TEST_P(Traffic, AMalformedOrOversizedRequestCostsOnlyItsConnection)
{
    SocketClient good(port());
    EXPECT_EQ(QString(good.ask("SET k v\r\n")), "+OK\r\n");
    for (const QByteArray& bad : {QByteArray("*x\r\n"), QByteArray("*1\r\n:5\r\n"), QByteArray("GET \"k\r\n"),
                                  QByteArray("*1\r\n$536870913\r\n"), QByteArray(65'537, 'x')})
        EXPECT_TRUE(mentions(SocketClient(port()).lastWords(bad), "-ERR Protocol error"));
    EXPECT_EQ(QString(good.ask("DBSIZE\r\n")), ":1\r\n");
}

TEST_P(Traffic, HttpIsClosedBeforeAnyCommandInItRuns)
{
    EXPECT_EQ(ask("SET / v\r\n"), "+OK\r\n");
    for (const QByteArray method : {"GET", "POST", "PUT", "OPTIONS", "DEL"}) {
        const QByteArray request = method + " / HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: 10\r\n\r\nFLUSHALL\r\n";
        EXPECT_EQ(QString(SocketClient(port()).lastWords(request)), "");
    }
    EXPECT_EQ(ask("DBSIZE\r\n"), ":1\r\n");
}

TEST_P(Traffic, AClientThatNeverReadsIsLeftWaitingWhileOthersAreServed)
{
    EXPECT_EQ(ask("SETRANGE big 999999 x\r\n"), ":1000000\r\n");
    SocketClient deaf(port());
    deaf.setReadBufferSize(1);
    deaf.write(QByteArray("GET big\r\nINCR served\r\n").repeated(1000));
    ASSERT_TRUE(eventually([&] { return ask("EXISTS served\r\n") == ":1\r\n"; }));
    EXPECT_LT(ask("INCR served\r\n").mid(1).toInt(), 100);
}

INSTANTIATE_TEST_SUITE_P(Hosts, Traffic, testing::Values(Host::Window, Host::Serve), EitherHost::nameOf);

} // namespace
} // namespace keyglass::test
