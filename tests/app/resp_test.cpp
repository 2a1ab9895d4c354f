#include "app/core/resp.h"
#include "tests/app/support.h"

namespace keyglass {
namespace {

std::vector<Arguments> requestsIn(RequestReader& reader, std::string_view bytes)
{
    std::vector<Arguments> requests;
    reader.feed(bytes);
    while (reader.next() == RequestReader::Status::Request)
        requests.push_back(reader.request());
    return requests;
}

std::string errorFor(const std::string& bytes)
{
    RequestReader reader;
    EXPECT_TRUE(requestsIn(reader, bytes).empty());
    EXPECT_EQ(reader.next(), RequestReader::Status::Broken);
    return reader.error();
}

TEST(Resp, RequestsReadAlikeHoweverTheyAreSplit)
{
    Random random(11);
    std::string wire = "\r\n*0\r\n*-1\r\nSET k \"a b\"\r\nPING\n";
    std::vector<Arguments> sent{{"SET", "k", "a b"}, {"PING"}};
    for (int round = 0; round < 2000; ++round) {
        Reply request = Reply::array({});
        for (const std::string& argument : sent.emplace_back(awkwardArguments(random)))
            request.items.push_back(Reply::bulk(argument));
        appendReply(wire, request);
    }
    for (const std::size_t piece : {1, 2, 7, 1000, 1'000'000}) {
        RequestReader reader;
        std::vector<Arguments> received;
        for (std::size_t at = 0; at < wire.size(); at += piece)
            std::ranges::move(requestsIn(reader, wire.substr(at, piece)), std::back_inserter(received));
        EXPECT_EQ(received, sent);
        EXPECT_EQ(reader.heldBytes(), 0);
    }
}

// The expected texts are Redis 7.2.11's.
TEST(Resp, MalformedRequestsGetRedissError)
{
    const std::string endless(70'000, '1');
    const std::vector<std::pair<std::string, std::string>> cases{
        {"*x\r\n", "invalid multibulk length"},
        {"*3000000000\r\n", "invalid multibulk length"},
        {"*1\r\nPING\r\n", "expected '$', got 'P'"},
        {"*1\r\n$-1\r\n", "invalid bulk length"},
        {"*1\r\n$536870913\r\n", "invalid bulk length"},
        {"echo \"a\r\n", "unbalanced quotes in request"},
        {endless, "too big inline request"},
        {"*" + endless, "too big mbulk count string"},
        {"*1\r\n$" + endless, "too big bulk count string"},
    };
    for (const auto& [request, error] : cases)
        EXPECT_EQ(errorFor(request), "ERR Protocol error: " + error);
}

TEST(Resp, HttpEndsTheStreamWithoutAWord)
{
    for (const std::string start : {"POST / HTTP/1.1", "GET /a HTTP/1.1", "OPTIONS * HTTP/1.0", "Host: localhost",
                                    "DEL / HTTP/1.1", "\x16\x03\x01"})
        EXPECT_EQ(errorFor(start + "\r\n\r\nFLUSHALL\r\n"), "");
}

TEST(Resp, PeekingFindsTheKeysOfWaitingRequestsAndTakesNothing)
{
    const std::string wire =
        "*2\r\n$3\r\nGET\r\n$1\r\na\r\n*1\r\n$4\r\nPING\r\n*3\r\n$3\r\nSET\r\n$2\r\nbc\r\n$0\r\n\r\n";
    for (std::size_t length = 0; length <= wire.size(); ++length) {
        RequestReader reader;
        reader.feed(wire.substr(0, length));
        std::array<std::string_view, 3> keys;
        const std::size_t found = reader.peekKeys(keys);
        EXPECT_LE(found, 2);
        if (length == wire.size()) {
            EXPECT_EQ(keys, (std::array<std::string_view, 3>{"a", "bc", ""}));
        }
        EXPECT_EQ(requestsIn(reader, wire.substr(length)).size(), 3);
    }
}

TEST(Resp, AnAnnouncedLengthTakesNoMemory)
{
    RequestReader reader;
    EXPECT_TRUE(requestsIn(reader, "*2000000000\r\n$500000000\r\nabc").empty());
    EXPECT_LT(reader.request().capacity() + reader.request()[0].capacity(), 100);
}

TEST(Resp, RepliesHaveTheirWireForm)
{
    std::string wire;
    appendReply(wire, Reply::array({Reply::ok(), Reply::error("ERR a\r\nb"), Reply::integer(INT64_MIN), Reply::nil(),
                                    Reply::nilArray(), Reply::bulk(""), Reply::verbatim("a\r\n")}));
    EXPECT_EQ(wire, "*7\r\n+OK\r\n-ERR a  b\r\n:-9223372036854775808\r\n$-1\r\n*-1\r\n$0\r\n\r\n$3\r\na\r\n\r\n");
}

} // namespace
} // namespace keyglass
