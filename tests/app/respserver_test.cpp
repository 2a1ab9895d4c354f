#include "app/core/respserver.h"
#include "engine/commands/execute.h"
#include "tests/app/support.h"

#include <memory>

namespace keyglass {
namespace {

constexpr int megabyte = 1 << 20;

class Serving : public testing::Test {
protected:
    std::uint16_t start(RespLimits limits = {})
    {
        const auto command = [this](ClientId client, const Arguments& arguments) {
            return execute(sim, arguments, nullptr, client);
        };
        const auto disconnected = [this](ClientId client) { departed.push_back(client); };
        server = std::make_unique<RespServer>(RespServer::Handlers{command, disconnected}, limits);
        EXPECT_EQ(server->start(0), "");
        execute(sim, {"SET", "big", std::string(megabyte, 'x')});
        return server->port();
    }

    Simulation sim;
    std::vector<ClientId> departed;
    std::unique_ptr<RespServer> server;
};

TEST_F(Serving, EachConnectionIsAClientOfItsOwn)
{
    SocketClient first(start());
    EXPECT_EQ(first.ask("SELECT 1\r\nSET k v\r\nEXISTS k\r\n", 3), "+OK\r\n+OK\r\n:1\r\n");
    SocketClient second(server->port());
    EXPECT_EQ(second.ask("EXISTS k\r\n"), ":0\r\n");
    EXPECT_EQ(second.lastWords("quit\r\nSET k v\r\n"), "+OK\r\n");
    first.close();
    EXPECT_TRUE(eventually([&] { return departed == std::vector<ClientId>{2, 1}; }));
    EXPECT_EQ(execute(sim, {"EXISTS", "k"}), Reply::integer(0));
}

TEST_F(Serving, ABadConnectionCostsOnlyItself)
{
    SocketClient good(start());
    EXPECT_EQ(SocketClient(server->port()).lastWords("PING\r\n*x\r\n"),
              "+PONG\r\n-ERR Protocol error: invalid multibulk length\r\n");
    EXPECT_EQ(SocketClient(server->port()).lastWords("POST / HTTP/1.1\r\n\r\nFLUSHALL\r\n"), "");
    EXPECT_EQ(good.ask("DBSIZE\r\n"), ":1\r\n");
}

TEST_F(Serving, AClientThatDoesNotReadWaitsUntilItDoes)
{
    SocketClient slow(start({.unreadReplyBytes = megabyte}));
    slow.setReadBufferSize(1);
    slow.write(QByteArray("GET big\r\n").repeated(100));
    ASSERT_TRUE(eventually([&] { return sim.stats.hits > 0; }));
    EXPECT_EQ(SocketClient(server->port()).ask("PING\r\n"), "+PONG\r\n");
    EXPECT_LT(sim.stats.hits, 100);
    slow.setReadBufferSize(0);
    EXPECT_EQ(slow.ask("", 200).count('x'), 100 * megabyte);
}

TEST_F(Serving, AClientThatOnlyEverWritesIsDropped)
{
    SocketClient deaf(start({.unreadReplyBytes = megabyte, .waitingRequestBytes = megabyte}));
    deaf.setReadBufferSize(1);
    deaf.write(QByteArray("GET big\r\n").repeated(megabyte));
    EXPECT_TRUE(eventually([&] { return departed.size() == 1; }));
}

TEST_F(Serving, PastTheSharedLimitTheLargestHolderIsDropped)
{
    SocketClient small(start({.heldBytes = megabyte}));
    EXPECT_EQ(small.ask("PING\r\n*2\r\n$4\r\nECHO\r\n$2\r\na"), "+PONG\r\n");
    EXPECT_EQ(SocketClient(server->port()).lastWords("*1\r\n$9000000\r\n" + QByteArray(2 * megabyte, 'x')), "");
    EXPECT_EQ(small.ask("b\r\n", 2), "$2\r\nab\r\n");
}

TEST_F(Serving, ManySmallHoldersTogetherStayUnderTheSharedLimit)
{
    start({.heldBytes = megabyte});
    std::vector<std::unique_ptr<SocketClient>> holders;
    for (int count = 0; count < 100; ++count) {
        holders.push_back(std::make_unique<SocketClient>(server->port()));
        holders.back()->write("*1\r\n$9000000\r\n" + QByteArray(megabyte / 20, 'x'));
    }
    EXPECT_TRUE(eventually([&] {
        EXPECT_LE(server->heldBytes(), megabyte);
        return departed.size() > 80;
    }));
    EXPECT_EQ(SocketClient(server->port()).ask("PING\r\n"), "+PONG\r\n");
    holders.clear();
    EXPECT_TRUE(eventually([&] { return server->connectionCount() == 0; }));
    EXPECT_EQ(server->heldBytes(), 0);
}

TEST_F(Serving, UnreadRepliesCountTowardsTheSharedLimitEvenAfterQuit)
{
    SocketClient deaf(start({.heldBytes = megabyte}));
    deaf.setReadBufferSize(1);
    deaf.write(QByteArray("GET big\r\n").repeated(40) + "QUIT\r\n");
    EXPECT_TRUE(eventually([&] { return departed.size() == 1; }));
    EXPECT_EQ(server->heldBytes(), 0);
}

TEST_F(Serving, OneConnectionTooManyIsToldSo)
{
    SocketClient first(start({.connections = 1}));
    EXPECT_EQ(first.ask("PING\r\n"), "+PONG\r\n");
    EXPECT_EQ(SocketClient(server->port()).lastWords(""), "-ERR max number of clients reached\r\n");
}

TEST_F(Serving, ATakenPortIsReported)
{
    EXPECT_TRUE(mentions(RespServer({}).start(start()), "is using that port"));
}

} // namespace
} // namespace keyglass
