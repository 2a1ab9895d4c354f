#include "app/core/replytext.h"
#include "tests/app/support.h"

namespace keyglass {
namespace {

Reply numbers(int count)
{
    std::vector<Reply> items;
    for (int number = 1; number <= count; ++number)
        items.push_back(Reply::integer(number));
    return Reply::array(std::move(items));
}

// The expected texts are redis-cli 7.2.11's.
TEST(ReplyText, EachKindLooksAsInRedisCli)
{
    const Reply reply = Reply::array({Reply::integer(1), Reply::array({}), Reply::nil(), Reply::nilArray(),
                                      Reply::error("x"), Reply::status("y"), Reply::bulk("x\a\b\x01\"\\'\x7f")});
    EXPECT_EQ(replyText(reply), R"(1) (integer) 1
2) (empty array)
3) (nil)
4) (nil)
5) (error) x
6) y
7) "x\a\b\x01\"\\'\x7f")");
}

TEST(ReplyText, NestedArraysLineUpUnderTheWidestIndex)
{
    Reply reply = numbers(9);
    reply.items.push_back(Reply::array({Reply::bulk("a"), Reply::bulk("值")}));
    const QString text = replyText(reply);
    EXPECT_TRUE(text.startsWith(" 1) (integer) 1\n 2) "));
    EXPECT_TRUE(text.endsWith("\n10) 1) \"a\"\n    2) \"值\""));
}

TEST(ReplyText, InfoIsUnquotedExceptInsideAnArray)
{
    const Reply info = Reply::verbatim("# Keyspace\r\n\r\ndb0:keys=1\r\n");
    EXPECT_EQ(replyText(info), "# Keyspace\n\ndb0:keys=1");
    EXPECT_EQ(replyText(Reply::array({info})), R"(1) "# Keyspace\r\n\r\ndb0:keys=1\r\n")");
}

TEST(ReplyText, ABudgetCutsItShortAndSaysByHowMuch)
{
    EXPECT_EQ(replyText(numbers(5), {.lines = 2}), "1) (integer) 1\n2) (integer) 2\n… (elements not shown: 3)");
    EXPECT_EQ(replyText(numbers(2), {.lines = 2}), replyText(numbers(2)));
    EXPECT_EQ(replyText(Reply::bulk("你好世界"), {.bytesPerLine = 7}), "\"你好\"… (bytes not shown: 6)");
    EXPECT_EQ(replyText(Reply::verbatim("a\nb\nc\n"), {.lines = 1}), "a\n… (bytes not shown: 4)");
}

} // namespace
} // namespace keyglass
