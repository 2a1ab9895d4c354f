#include "app/lessons/stepfacts.h"
#include "tests/lessons/samples.h"

namespace keyglass::lessons {
namespace {

class Expressions : public testing::Test {
protected:
    void run(const QString& line) { scope.run(spelledCommand(line)); }

    QString valueOf(const QString& source) const
    {
        try {
            return evaluate(parseExpression(source, 1), scope).toText();
        } catch (const Mistake& mistake) {
            return mistake.cause;
        }
    }

    Text textOf(const QString& english) const
    {
        const Field map{.kind = Field::Kind::Map,
                        .children = {{.kind = Field::Kind::Scalar, .name = "en", .scalar = english}}};
        return readText(map, {Language::English}).filled(scope);
    }

    Scope scope;
};

TEST_F(Expressions, TellWhatAKeyWouldCostOnAnotherServer)
{
    run("SET k hello");
    EXPECT_EQ(valueOf("stored_on('redis-7.2', 'k').usage"), "64");
    EXPECT_EQ(valueOf("stored_on('valkey-9.1', 'k').usage"), "24");
    EXPECT_EQ(valueOf("round(stored_on('redis-7.2', 'k').total, 1)"), "74.5");
    EXPECT_TRUE(mentions(valueOf("stored_on('redis-8.9', 'k')"), "“redis-8.8”?"));
    EXPECT_TRUE(mentions(valueOf("stored_on('redis-8.8', 'j')"), "no key j"));
    run("SIM BUILD big SET 6000");
    EXPECT_TRUE(mentions(valueOf("stored_on('redis-8.8', 'big')"), "too big"));
}

TEST_F(Expressions, CountBothArraysOfARehashingKeyspace)
{
    run("MSET a x b x c x d x e x");
    EXPECT_EQ(valueOf("keyspace_table.buckets"), "8");
    EXPECT_EQ(valueOf("keyspace_table.bytes == (4 + 8) * 8 + 5 * 24"), "true");
}

TEST_F(Expressions, FollowTheUsualPrecedence)
{
    for (const auto& [source, value] : {std::pair{"1 + 2 * 3", "7"},
                                        {"(1 + 2) * 3", "9"},
                                        {"10 - 4 - 3", "3"},
                                        {"-7 % 4", "-3"},
                                        {"1 / 3", "0.3333"},
                                        {"2mb / 1kb", "2048"},
                                        {"1000000 * 1000000", "1000000000000"},
                                        {"true or false and false", "true"},
                                        {"not 1 > 2", "true"},
                                        {"2 <= 2 and 2 >= 2 and not 2 < 2 and not 2 > 2 and 1 != 2", "true"},
                                        {"5 in 1..5 and 0.5 in 0.25..0.75 and not 6 in 1..5", "true"},
                                        {"'5' == 5 and '05' != '5' and nil != 0", "true"},
                                        {"false and 1 / 0 == 1", "false"},
                                        {"round(2.345, 1) + floor(0.9) + abs(-1) + min(1, 2) + max(1, 2)", "6.3"}})
        EXPECT_EQ(valueOf(source), value) << source;
}

TEST_F(Expressions, RefuseNumbersTooLargeToShow)
{
    for (const QString& source : {QString("round('1e308', 4)"), QString("percent('-1e18')"), QString(308, '9') + "gb"})
        EXPECT_EQ(valueOf(source), "The number is too large.") << source.toStdString();
    EXPECT_EQ(valueOf("percent(10)"), "1,000%");
}

TEST_F(Expressions, RefuseAReplyTooLargeToHold)
{
    run("SETRANGE k 17000000 x");
    EXPECT_TRUE(valueOf("len($(GET k))").startsWith("The reply is too large"));
    EXPECT_EQ(valueOf("$(STRLEN k)"), "17000001");
}

TEST_F(Expressions, ProbeACopyOfTheSimulation)
{
    run("SET k hello");
    scope.saved["name"] = Value::of(QString("k"));
    EXPECT_EQ(valueOf("$(MEMORY USAGE {name})"), "64");
    EXPECT_EQ(valueOf("$(DEL k) + $(EXISTS k)"), "2");
    EXPECT_EQ(valueOf("keyspace_hits"), "0");
    EXPECT_EQ(valueOf("$(DEBUG SDSLEN k).val_sds_len"), "5");
    EXPECT_EQ(valueOf("$(CONFIG GET hz).hz + config('hz')"), "20");
    EXPECT_EQ(valueOf("$(MEMORY STATS)['keys.count']"), "1");
    EXPECT_EQ(valueOf("$(MGET k none)[-1] == nil"), "true");
}

TEST_F(Expressions, ReadInfoAndCountKeysWithoutEvicting)
{
    run("CONFIG SET maxmemory 100 maxmemory-policy allkeys-random");
    run("MSET a:1 x a:2 x b:1 x");
    EXPECT_EQ(valueOf("used_memory > maxmemory and evicted_keys == 0"), "true");
    EXPECT_EQ(valueOf("count('a:*')"), "2");
    EXPECT_EQ(valueOf("$(DBSIZE) < 3"), "true");
}

TEST_F(Expressions, SeeTheStepsOfTheLastCommandByTheEnginesNames)
{
    run("SET k hello");
    EXPECT_EQ(valueOf("len(allocated)"), "3");
    EXPECT_EQ(valueOf("allocated.part"), "embedded_object");
    EXPECT_EQ(valueOf("allocated[2].given"), "8");
    EXPECT_EQ(valueOf("linked.key"), "k");
    EXPECT_EQ(valueOf("len(victim_chosen)"), "0");
    EXPECT_EQ(valueOf("contains(allocated, 25) and reply matches 'O?'"), "true");
    EXPECT_EQ(QStringList(stepNames()).removeDuplicates(), 0);
}

TEST_F(Expressions, NameTheirMistakes)
{
    for (const auto& [source, cause] : {std::pair{"used_memroy", "“used_memory”?"},
                                        {"cuont('*')", "“count”?"},
                                        {"1 +", "ends too early"},
                                        {"1 = 1", "from “= 1” on"},
                                        {"$(GET k", "ends too early"},
                                        {"$(GETT k)", "unknown command"},
                                        {"$(GET k) + 1", "nil is not a number"},
                                        {"1 / 0", "no result"},
                                        {"1 and 2", "neither true nor false"},
                                        {"min(1)", "number of arguments"},
                                        {"allocated.given", "no item 1 among 0"},
                                        {"repeat('x', 1gb)", "from 0 to"}})
        EXPECT_TRUE(mentions(valueOf(source), cause));
    for (const char* unit : {"(", "-", "not ", "1+", "$({", "abs("})
        EXPECT_TRUE(mentions(valueOf(QString(unit).repeated(100'000)), "too long"));
}

TEST_F(Expressions, InTextKnowOnlyTheirOwnMarkup)
{
    EXPECT_EQ(textOf("**{2 * 1000}** `{2 * 1000}` {{x}}\nnext").html(),
              "<p><b>2,000</b> <code>2000</code> {x}</p><p>next</p>");
    run("SET k '<img src=x>**`'");
    EXPECT_EQ(textOf("<a href=y>{$(GET k)}").html(), "<p>&lt;a href=y&gt;&lt;img src=x&gt;**`</p>");
}

TEST_F(Expressions, InChineseTextLoseTheSpacesOfFoldedLines)
{
    EXPECT_EQ(textOf("内存 淘汰， Redis 的 {1} 个").plain(), "内存淘汰，Redis 的 1 个");
}

} // namespace
} // namespace keyglass::lessons
