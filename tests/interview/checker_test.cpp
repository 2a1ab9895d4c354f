#include "app/core/textfile.h"
#include "tests/app/support.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

namespace keyglass::interview {
namespace {

constexpr auto lesson = "id: own\nlanguages: [en]\ntitle: {en: Own}\nsteps: {en: Hello}\n";

constexpr auto soundDeck = R"(topic: {en: Keys, zh: 键}
questions:
  - id: cost
    lesson: own
    ask: {en: How much, zh: 多少}
    answer: {en: "{usage} bytes", zh: "{usage} 字节"}
    points: [{en: Entry, zh: 节点}, {en: Name, zh: 键名}]
    follow-up: {en: And a TTL, zh: 过期时间呢}
    reply: {en: More, zh: 更多}
    proof:
      - run: SET k hello
        let: {usage: $(MEMORY USAGE k)}
        check: usage == 64
        en: Look
        zh: 看
drills:
  - id: length
    lesson: own
    title: {en: Length, zh: 长度}
    pick: {n: 1..4}
    predict: SET k {repeat("x", n)}
    en: Is it short
    zh: 短吗
    choices:
      - {en: Short, zh: 短, right: $(STRLEN k) <= 2}
      - {en: Long, zh: 长, right: $(STRLEN k) > 2}
    then: {en: So, zh: 所以}
sheet:
  - title: {en: Sheet, zh: 速查}
    passages: {check: config("hz") == 10, en: Ten, zh: 十}
)";

// What `keyglass-cli lessons check` prints for that deck with one change, if it fails. Otherwise an empty string.
QString complaintAbout(const char* before, const char* after)
{
    const QTemporaryDir folder;
    QDir(folder.path()).mkdir("interview");
    writeFile(folder.filePath("own.yaml"), lesson);
    writeFile(folder.filePath("interview/deck.yaml"), QByteArray(soundDeck).replace(before, after));
    QProcess checker;
    checker.start(KEYGLASS_CLI, {"lessons", "check", folder.path()});
    EXPECT_TRUE(checker.waitForFinished(-1));
    EXPECT_TRUE(mentions(checker.readAllStandardOutput(), "Interview questions:"));
    return checker.exitCode() == 0 ? QString() : QString(checker.readAllStandardError());
}

TEST(TheChecker, PassesASoundDeck)
{
    EXPECT_EQ(complaintAbout("Look", "See"), "");
}

TEST(TheChecker, FailsOnAWrongFigure)
{
    EXPECT_TRUE(mentions(complaintAbout("== 64", "== 56"), "deck.yaml, line 13: “usage == 56” does not hold"));
    EXPECT_TRUE(mentions(complaintAbout("== 10", "== 20"), "deck.yaml, line 30"));
}

TEST(TheChecker, PlaysAQuestionOnItsOwnProfile)
{
    EXPECT_TRUE(mentions(complaintAbout("    ask:", "    profile: valkey-9.1\n    ask:"), "the run gives 24 == 64"));
    EXPECT_TRUE(mentions(complaintAbout("    pick:", "    profile: valkey\n    pick:"), "There is no profile"));
}

TEST(TheChecker, FailsOnAMissingTranslation)
{
    EXPECT_TRUE(mentions(complaintAbout(", zh: 键名", ""), "line 7: The “zh” text is missing"));
    EXPECT_TRUE(mentions(complaintAbout("    zh: 短吗\n", ""), "line 17: The “zh” text is missing"));
    EXPECT_TRUE(mentions(complaintAbout("{usage} 字节", "64 字节"), "line 6: The “zh” text lacks the figure {usage}"));
}

TEST(TheChecker, FailsOnAProofThatChecksNothing)
{
    EXPECT_TRUE(mentions(complaintAbout("        check: usage == 64\n", ""), "needs a “proof” with a “check”"));
}

TEST(TheChecker, FailsOnALinkToNoLessonAndOnATakenId)
{
    EXPECT_TRUE(mentions(complaintAbout("lesson: own", "lesson: owl"), "“owl” is not known"));
    EXPECT_TRUE(mentions(complaintAbout("id: length", "id: cost"), "The id cost is taken"));
}

TEST(TheChecker, FailsOnADrillThatIsAmbiguousForSomeSeed)
{
    EXPECT_TRUE(mentions(complaintAbout("k) > 2", "k) >= 2"), "One choice must be right, but 2 are. (seed"));
    EXPECT_TRUE(mentions(complaintAbout("k) > 2", "k) > 3"), "One choice must be right, but 0 are. (seed"));
}

TEST(TheChecker, FailsOnADrillThatCannotBeDrawn)
{
    EXPECT_TRUE(mentions(complaintAbout("1..4}", "4..1}"), "line 20: “n” must be a whole number from 4"));
    EXPECT_TRUE(mentions(complaintAbout("1..4}", "1..4}\n    fair: n > 4"), "line 21: None of 40 draws was fair"));
}

} // namespace
} // namespace keyglass::interview
