#include "app/core/consoleline.h"
#include "app/core/quoting.h"
#include "engine/commands/execute.h"
#include "tests/app/support.h"

namespace keyglass {
namespace {

using namespace std::string_literals;

Arguments argumentsOf(const QString& line)
{
    const ParsedLine parsed = parseLine(line);
    EXPECT_EQ(parsed.error, "") << line.toStdString();
    return parsed.arguments;
}

QString errorOf(const QString& line)
{
    const ParsedLine parsed = parseLine(line);
    EXPECT_TRUE(parsed.arguments.empty()) << line.toStdString();
    return parsed.error;
}

TEST(ConsoleLine, QuotesAndEscapesReadAsInRedisCli)
{
    EXPECT_EQ(argumentsOf(" set\ta  \"\" "), (Arguments{"set", "a", ""}));
    EXPECT_EQ(argumentsOf(R"("x\a\b\x00\"\\'\x7F\xzz\q\x4")"), Arguments{"x\a\b\0\"\\'\x7fxzzqx4"s});
    EXPECT_EQ(argumentsOf(R"('a\'b\n' a"b c" \n)"), (Arguments{"a'b\\n", "ab c", "\\n"}));
}

TEST(ConsoleLine, BadQuotingNamesItsCause)
{
    EXPECT_TRUE(mentions(errorOf("echo \"abc"), "never closed"));
    EXPECT_TRUE(mentions(errorOf("echo \"abc\\"), "never closed"));
    EXPECT_TRUE(mentions(errorOf("echo \"键\"d"), "followed by a space"));
}

TEST(ConsoleLine, HashIsACommentOnlyInPlaceOfACommand)
{
    for (const char* line : {"", " \t", "\u3000", "# it's “fine”", "  #x", "redis> # note", "127.0.0.1:6379>"})
        EXPECT_EQ(argumentsOf(line), Arguments{});
    EXPECT_EQ(argumentsOf("SET colour #fff"), (Arguments{"SET", "colour", "#fff"}));
}

TEST(ConsoleLine, PastedPromptsAreDropped)
{
    for (const QString prompt : {"127.0.0.1:6379> ", "127.0.0.1:6379[1]>", "127.0.0.1:6379(TX)> ", "redis> ", "> ",
                                 "redis 127.0.0.1:6379> ", "  keyglass[3]> ", "\ufeff"})
        EXPECT_EQ(argumentsOf(prompt + "GET a>b"), (Arguments{"GET", "a>b"}));
}

TEST(ConsoleLine, ThePromptShowsTheDatabaseAndAnOpenTransaction)
{
    Simulation sim;
    EXPECT_EQ(promptFor(sim), "keyglass> ");
    execute(sim, {"SELECT", "3"});
    execute(sim, {"MULTI"});
    EXPECT_EQ(promptFor(sim), "keyglass[3](TX)> ");
    EXPECT_EQ(argumentsOf(promptFor(sim) + "EXEC"), Arguments{"EXEC"});
}

TEST(ConsoleLine, LookalikesUsedAsSyntaxAreNamed)
{
    for (const char* line : {"SET k “a b”", "SET k ‘a’", "SET k \"a”", "SET k “你好”", "SET k a”", "SET k {“a”:1}"})
        EXPECT_TRUE(mentions(errorOf(line), "curly quote"));
    for (const char* line : {"SET\u3000k v", "SET 键\u3000v", "SET \"键\"\u3000值", "SET k 值\u3000", "\u3000PING"})
        EXPECT_TRUE(mentions(errorOf(line), "full-width space"));
    EXPECT_TRUE(mentions(errorOf("GET\u00a0k"), "U+00A0"));
    EXPECT_TRUE(mentions(errorOf("GET k\u200b"), "U+200B"));
}

TEST(ConsoleLine, LookalikesInQuotesOrAmidWordsAreData)
{
    EXPECT_EQ(argumentsOf("\"“a\u3000b”\" 他说“你好” 张\u3000三 it’s"),
              (Arguments{"“a\u3000b”", "他说“你好”", "张\u3000三", "it’s"}));
}

TEST(ConsoleLine, BytesThatAreNotTextAreRefused)
{
    for (const QString& line : {QString::fromUtf8("GET \xff"), QString("GET \x01"), QString(QChar(0xd800))})
        EXPECT_TRUE(mentions(errorOf(line), "not text"));
}

TEST(Quoting, TextStaysTextAndTheRestIsEscaped)
{
    EXPECT_EQ(displayText("用户:😀 \"a\"\n\xff\xe9\x94"), R"(用户:😀 "a"\n\xff\xe9\x94)");
    EXPECT_EQ(quotedText("\"\\\x1b\u200b"), R"("\"\\\x1b\xe2\x80\x8b")");
    EXPECT_EQ(formatCommand({"SET", "用户:1", "a b", ""}), R"(SET 用户:1 "a b" "")");
}

TEST(Quoting, AnyCommandReadsBackAsItWas)
{
    Random random(7);
    for (int round = 0; round < 20'000; ++round) {
        const Arguments arguments = awkwardArguments(random);
        ASSERT_EQ(argumentsOf(formatCommand(arguments)), arguments);
    }
}

} // namespace
} // namespace keyglass
