#include "app/core/assist.h"
#include "app/core/consoleline.h"
#include "app/core/language.h"
#include "app/core/replytext.h"
#include "app/core/syntax.h"
#include "engine/commands/execute.h"
#include "tests/app/support.h"

namespace keyglass {
namespace {

class Assist : public testing::Test {
protected:
    void type(const QString& line) { ASSERT_FALSE(execute(sim, parseLine(line).arguments).isError()); }
    QString offered(const QString& line) const { return complete(line, sim).candidates.join(' '); }

    QString afterTab(const QString& line) const
    {
        const Completion completion = complete(line, sim);
        return line.first(completion.start) + completion.replacement;
    }

    QString hintFor(const QString& line)
    {
        const Arguments arguments = parseLine(line).arguments;
        return errorHint(arguments, execute(sim, arguments));
    }

    Simulation sim;
};

std::string remaining(std::string_view syntax, const QString& line)
{
    return SyntaxCursor({.name = "x", .syntax = syntax}, parseLine("x " + line).arguments).remaining();
}

TEST_F(Assist, TabCompletesCommandsSubcommandsAndKeywords)
{
    EXPECT_EQ(afterTab("unl"), "UNLINK ");
    EXPECT_EQ(afterTab("redis> object enc"), "redis> object ENCODING ");
    EXPECT_EQ(afterTab("pexp"), "PEXPIRE");
    EXPECT_EQ(offered("SET k v e"), "EX EXAT");
    EXPECT_EQ(offered("SET k v EX "), "");
    EXPECT_EQ(offered("ZUNION 1 z AGGREGATE "), "MAX MIN SUM");
    EXPECT_EQ(afterTab("zzz"), "zzz");
}

TEST_F(Assist, TabCompletesOptionsAndTheirValues)
{
    EXPECT_EQ(afterTab("CONFIG GET maxmemory-p"), "CONFIG GET maxmemory-policy ");
    EXPECT_EQ(offered("config set hz 5 maxmemory-policy allkeys-l"), "allkeys-lfu allkeys-lru");
}

TEST_F(Assist, TabCompletesKeysOnlyWhereAKeyGoes)
{
    type("MSET user:1 a user:2 b \"my key\" c 用户 d");
    EXPECT_EQ(afterTab("GET u"), "GET user:");
    EXPECT_EQ(afterTab("DEL 用户 my"), "DEL 用户 \"my key\" ");
    EXPECT_EQ(afterTab("GET \"my k"), "GET \"my key\" ");
    EXPECT_EQ(offered("MSET a 1 用"), "用户");
    EXPECT_EQ(offered("MSET a 1 b u"), "");
    type("SELECT 1");
    EXPECT_EQ(offered("GET u"), "");
}

TEST_F(Assist, AmongManyKeysTabListsSomeAndGuessesNothing)
{
    type("DEBUG POPULATE 1000");
    const Completion completion = complete("GET k", sim);
    EXPECT_EQ(completion.candidates.size(), completionKeyLimit);
    EXPECT_TRUE(completion.partial);
    EXPECT_EQ(completion.replacement, "k");
}

TEST_F(Assist, TheSyntaxHintShowsWhatIsStillToType)
{
    EXPECT_EQ(syntaxHint("setex"), " key seconds value");
    EXPECT_EQ(syntaxHint("SETEX k "), "seconds value");
    EXPECT_EQ(syntaxHint("SETEX k 1 v"), "");
    EXPECT_TRUE(mentions(syntaxHint("object "), "ENCODING|FREQ"));
    EXPECT_EQ(syntaxHint("nosuch "), "");
}

TEST_F(Assist, OptionalPartsMayComeInAnyOrderAndRepeat)
{
    constexpr std::string_view set = "key [NX|XX] [GET] [EX seconds|KEEPTTL]";
    EXPECT_EQ(remaining(set, "k ex"), "seconds [NX|XX] [GET]");
    EXPECT_EQ(remaining(set, "k ex 5 nx"), "[GET]");
    EXPECT_EQ(remaining(set, "k oops"), "");
    constexpr std::string_view zadd = "key [NX|XX] score member [score member ...]";
    EXPECT_EQ(remaining(zadd, "k 1"), "member [score member ...]");
    EXPECT_EQ(remaining(zadd, "k 1 a 2"), "member [score member ...]");
    EXPECT_EQ(remaining("key [count [WITHVALUES]]", "k 3"), "[WITHVALUES]");
}

TEST_F(Assist, ATypoGetsTheNearestSpelling)
{
    EXPECT_EQ(hintFor("GTE k"), "Did you mean GET?");
    EXPECT_EQ(hintFor("expier k 1"), "Did you mean EXPIRE?");
    EXPECT_EQ(hintFor("object encodng k"), "Did you mean OBJECT ENCODING?");
    EXPECT_EQ(hintFor("CONFIG SET hz 5 max-memory 1mb"), "Did you mean maxmemory?");
    EXPECT_EQ(hintFor("xyzzyplugh"), "HELP lists the commands.");
}

TEST_F(Assist, OtherErrorsGetAdviceAndSuccessGetsNone)
{
    EXPECT_EQ(hintFor("GET"), "Usage: GET key");
    EXPECT_TRUE(mentions(hintFor("OBJECT"), "Usage: OBJECT ENCODING|"));
    EXPECT_TRUE(mentions(hintFor("SET 姓名\u3000张三"), "full-width space"));
    EXPECT_TRUE(mentions(hintFor("GET k # why"), "comment"));
    EXPECT_TRUE(mentions(hintFor("XADD s * a b"), "does not simulate"));
    EXPECT_EQ(hintFor("SET k v"), "");
    type("CONFIG SET maxmemory 1");
    EXPECT_TRUE(mentions(hintFor("SET k v"), "maxmemory-policy"));
}

TEST_F(Assist, TheLanguageSwitchesLiveBothWays)
{
    const Command& ping = *findCommand(Arguments{"ping"});
    setLanguage(Language::Chinese);
    EXPECT_EQ(currentLanguage(), Language::Chinese);
    EXPECT_EQ(hintFor("GET"), "用法：GET key");
    EXPECT_TRUE(mentions(summaryOf(ping), "服务器"));
    const auto help = [this](const Arguments& words) {
        return replyText(withHelpTranslated(words, execute(sim, words)));
    };
    EXPECT_TRUE(help({"HELP"}).startsWith("字符串: SET"));
    EXPECT_FALSE(help({"HELP"}).contains("example"));
    EXPECT_EQ(help({"HELP", "ping"}), "PING [message]\n    " + summaryOf(ping));
    EXPECT_TRUE(mentions(help({"SIM", "HELP"}), "列出子命令"));
    EXPECT_EQ(help({"ECHO", "Strings"}), "\"Strings\"");
    setLanguage(Language::English);
    EXPECT_EQ(summaryOf(ping), ping.summary);
}

} // namespace
} // namespace keyglass
