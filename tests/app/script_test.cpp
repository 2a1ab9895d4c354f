#include "app/core/script.h"
#include "app/core/settings.h"
#include "app/core/textfile.h"
#include "tests/app/support.h"

#include <QStringEncoder>
#include <QTemporaryDir>

namespace keyglass {
namespace {

Simulation play(const Script& script)
{
    Simulation sim(script.setup);
    for (const ScriptLine& line : script.lines)
        execute(sim, line.arguments);
    return sim;
}

TEST(Script, EncodingsAndLineEndsReadAlike)
{
    for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
        for (const char* lineEnd : {"\n", "\r\n", "\r"}) {
            const QString text =
                QString("# keyglass-script: 1|# Seed: 9||redis> set 键 值 |PING").replace('|', lineEnd);
            const Script script = parseScript(QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text));
            ASSERT_EQ(script.lines.size(), 2) << script.error.toStdString();
            EXPECT_EQ(script.setup.seed, 9);
            EXPECT_EQ(script.lines[0].number, 4);
            EXPECT_EQ(script.lines[0].text, "set 键 值");
            EXPECT_EQ(script.lines[0].arguments, (Arguments{"set", "键", "值"}));
        }
    }
}

TEST(Script, AnErrorNamesTheLineAndLeavesNothingToRun)
{
    const Script script = parseScript("PING\n\nSET k \xc4\xe3\xba\xc3\n", "a.redis");
    EXPECT_TRUE(mentions(script.error, "a.redis, line 3: The line holds bytes that are not text"));
    EXPECT_TRUE(script.lines.empty());
    EXPECT_TRUE(mentions(parseScript("SET k \xe9\x94").error, "Line 1"));
}

TEST(Script, OnlyAHeaderSetsUpTheRun)
{
    EXPECT_EQ(parseScript("# seed: 9\nPING").setup.seed, 1);
    EXPECT_EQ(parseScript("# keyglass-script: 1\nPING\n# seed: 9").setup.seed, 1);
}

TEST(Script, CommentsAnnotateTheCommandBelowThem)
{
    const Script script = parseScript("# keyglass-script: 1\n# seed: 3\n\n# Bookmark: Start\n# One\n# two.\n# -----\n"
                                      "## private\n# 三\n# 四\nPING\nPING\n# PREDICT: What will\n# it say?\n# PONG.\n"
                                      "PING\n# 预测：几个\n# 零个。\nDBSIZE\n\n# The end.\n");
    ASSERT_EQ(script.lines.size(), 4);
    EXPECT_EQ(script.lines[0].annotation(), (Annotation{.bookmark = "Start", .caption = "One two.\n三四"}));
    EXPECT_EQ(script.lines[1].annotation(), Annotation());
    EXPECT_EQ(script.lines[2].annotation(), (Annotation{.question = "What will it say?", .answer = "PONG."}));
    EXPECT_EQ(script.lines[3].annotation(), (Annotation{.question = "几个", .answer = "零个。"}));
    EXPECT_EQ(readAnnotation(script.closingComments).caption, "The end.");
}

TEST(Script, SavedCommentsComeBackAndNeverTurnIntoHeaderFields)
{
    const std::vector<Input> inputs{{{"PING"}}, {.duration = 5}, {{"DBSIZE"}}};
    const Script script =
        parseScript(scriptText({}, inputs, {{{1, "# Seed: of a plant"}, {3, "# a\n\n## b"}}, "# Bye"}));
    ASSERT_EQ(script.lines.size(), 3) << script.error.toStdString();
    EXPECT_EQ(script.lines[0].comments, "## Seed: of a plant");
    EXPECT_EQ(script.lines[2].comments, "# a\n\n## b");
    EXPECT_EQ(script.closingComments, "# Bye");
}

TEST(Script, ABadOrNewerHeaderIsRefused)
{
    EXPECT_TRUE(mentions(parseScript("# keyglass-script: 2\n").error, "newer Keyglass"));
    for (const char* field : {"seed: -1", "profile: redis-1", "config: hz many", "config: nosuch 1", "start-time: x"})
        EXPECT_TRUE(mentions(parseScript(QByteArray("# keyglass-script: 1\n# ") + field).error, "Line 2"));
}

TEST(Script, ASavedSandboxReplaysToTheSameState)
{
    keyglass::Setup setup{.seed = UINT64_MAX, .startTime = 1'800'000'000'000};
    setup.config.maxmemory = 3000;
    setup.config.policy = setup.profile->policies[6];
    std::vector<Input> inputs;
    Random random(3);
    for (int round = 0; round < 300; ++round) {
        inputs.push_back({{"SET", awkwardArguments(random)[0], awkwardArguments(random)[0], "PX", "4000"}});
        inputs.push_back({.duration = static_cast<Milliseconds>(random.below(200))});
    }
    Simulation original(setup);
    for (const Input& input : inputs)
        apply(original, input);
    ASSERT_GT(original.stats.evictedKeys, 0);

    const QTemporaryDir folder;
    ASSERT_EQ(saveScript(folder.filePath("沙盒.redis"), setup, inputs), "");
    Simulation reopened = play(loadScript(folder.filePath("沙盒.redis")));
    EXPECT_EQ(reopened.now, original.now);
    EXPECT_EQ(reopened.config, original.config);
    EXPECT_EQ(reopened.stats, original.stats);
    EXPECT_EQ(execute(reopened, {"KEYS", "*"}), execute(original, {"KEYS", "*"}));
}

TEST(Script, ItReopensWithItsProfileAndWithOptionsThatAreAnothersDefault)
{
    for (const Profile& profile : profiles()) {
        keyglass::Setup setup{.profile = &profile};
        setup.config.lazyExpire = !setup.config.lazyExpire;
        setup.config.policy = profile.policies[4];
        const Script script = parseScript(scriptText(setup, {}));
        EXPECT_EQ(script.setup.profile, &profile);
        EXPECT_EQ(script.setup.config, setup.config) << profile.name;
    }
}

TEST(Script, UnderAnotherProfileChangedOptionsStayAsNearAsTheyCanAndTheRestFollow)
{
    const auto switched = [](const QByteArray& header, const char* profile) {
        const Script script = parseScript("# keyglass-script: 1\n" + header);
        EXPECT_EQ(script.error, "");
        return SetupChanges{.profile = findProfile(profile)}.appliedTo(script.setup).config;
    };
    const Config valkey = switched("# config: maxmemory-samples 99\n# config: sim-startup-memory yes\n", "valkey-9.1");
    EXPECT_TRUE(valkey.lazyUserDel);
    EXPECT_EQ(valkey.maxmemorySamples, 64);
    EXPECT_EQ(valkey.startupMemory, findProfile("valkey-9.1")->defaults.realStartupMemory);
    EXPECT_FALSE(switched("# profile: valkey-9.1\n", "redis-7.2").lazyUserDel);
    const QByteArray lrm = "# profile: redis-8.8\n# config: maxmemory-policy volatile-lrm\n";
    EXPECT_EQ(switched(lrm, "redis-8.8").policy.name, "volatile-lrm");
    EXPECT_EQ(switched(lrm, "redis-7.2").policy.name, "volatile-lru");
}

TEST(Script, FilesThatCannotBeUsedSayWhy)
{
    const QTemporaryDir folder;
    EXPECT_TRUE(mentions(loadScript(folder.filePath("absent")).error, "Cannot read"));
    EXPECT_TRUE(mentions(loadScript(folder.path()).error, "folder"));
    EXPECT_TRUE(mentions(saveScript(folder.filePath("absent/a.redis"), {}, {}), "Cannot save"));

    QFile huge(folder.filePath("huge"));
    ASSERT_TRUE(huge.open(QIODevice::WriteOnly) && huge.resize(textFileLimit + 1));
    EXPECT_TRUE(mentions(loadScript(huge.fileName()).error, "limit of 256 MiB"));
}

} // namespace
} // namespace keyglass
