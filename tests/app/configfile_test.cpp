#include "app/core/configfile.h"
#include "tests/app/support.h"

namespace keyglass {
namespace {

TEST(ConfigFile, ModelledDirectivesApplyAndTheRestAreCounted)
{
    const ConfigFile file = parseConfigFile("\xef\xbb\xbf# Cache\r\n"
                                            "bind 127.0.0.1 -::1\r\n"
                                            "requirepass it's\r\n"
                                            "rename-command KEYS \"\"\r\n"
                                            "maxmemory 1gb\r\n"
                                            "  MAXMEMORY\t100MB\r\n"
                                            "maxmemory-policy \"Allkeys-LFU\"\r\n"
                                            "hash-max-ziplist-entries 7\r\n");
    const Config config = file.changes.appliedTo({}).config;
    EXPECT_EQ(config.maxmemory, 100 << 20);
    EXPECT_EQ(config.policy.name, "allkeys-lfu");
    EXPECT_EQ(config.hashMaxListpackEntries, 7);
    EXPECT_EQ(file.skipped, 3);
    EXPECT_EQ(file.notes.join('\n'), "Configuration read. Directives applied: 4; skipped as not modelled: 3.");
}

TEST(ConfigFile, NearMissesAndIncludesAreNamed)
{
    const ConfigFile file = parseConfigFile("active-defrag yes\ninclude other.conf\nfrobnicate 1\n", "redis.conf");
    ASSERT_EQ(file.notes.size(), 4);
    EXPECT_EQ(file.notes[0],
              "redis.conf, line 1: \"active-defrag\" is not a directive, and was skipped. Did you mean activedefrag?");
    EXPECT_TRUE(mentions(file.notes[1], "line 2: include is not followed"));
    EXPECT_TRUE(file.notes[2].endsWith("was skipped."));
}

TEST(ConfigFile, AValueMustSuitTheChosenProfileAndAnyServersDirectiveIsSkipped)
{
    const QByteArray text = "maxmemory-policy allkeys-lrm\nhash-seed abc\nlookahead 16\ndynamic-hz yes\n";
    EXPECT_TRUE(mentions(parseConfigFile(text).error, "needs the profile redis-8.8"));
    const ConfigFile file = parseConfigFile(text, {}, findProfile("redis-8.8"));
    EXPECT_EQ(file.changes.appliedTo({}).config.policy.name, "allkeys-lrm");
    EXPECT_EQ(file.notes.join('\n'), "Configuration read. Directives applied: 1; skipped as not modelled: 3.");
    EXPECT_TRUE(mentions(parseConfigFile("maxmemory-samples 65", {}, findProfile("valkey-9.1")).error, "1 and 64"));
}

TEST(ConfigFile, ABadValueStopsTheLoadAndNamesItsCause)
{
    const auto errorOf = [](const char* line) { return parseConfigFile(QByteArray("hz 5\n") + line).error; };
    EXPECT_TRUE(mentions(errorOf("maxmemory lots"), "Line 2: maxmemory cannot be \"lots\""));
    EXPECT_TRUE(mentions(errorOf("maxmemory 100 mb"), "exactly one value"));
    EXPECT_TRUE(mentions(errorOf("maxmemory 1mb # cap"), "no comment after a value"));
    EXPECT_TRUE(mentions(errorOf("maxmemory=1mb"), "with a space"));
    EXPECT_TRUE(mentions(errorOf("maxmemory: 1mb"), "with a space"));
    EXPECT_TRUE(mentions(errorOf("maxmemory “1mb”"), "curly quote"));
    EXPECT_TRUE(mentions(errorOf("maxmemory\u30001mb"), "full-width space"));
    EXPECT_TRUE(mentions(errorOf("\x89PNG"), "not text"));
}

} // namespace
} // namespace keyglass
