#include "app/core/textfile.h"
#include "engine/base/random.h"
#include "tests/lessons/samples.h"

namespace keyglass::lessons {
namespace {

QString mistakeInSteps(const QByteArray& steps, const QByteArray& languages = "en")
{
    return mistakeIn(lessonWith(steps, languages));
}

QByteArray goalWith(const QByteArray& goal, const QByteArray& more = {})
{
    return "- en: Go.\n  hint: {en: Hint.}\n  solution: SET a 1\n  goal: " + goal + '\n' + more;
}

TEST(Checker, PassesTheFormatPagesExamples)
{
    const QString page = readFile(FORMAT_PAGE).bytes;
    EXPECT_EQ(mistakeIn(page.section("```yaml\n", 1, 1).section("```", 0, 0).toUtf8()), "");
    EXPECT_EQ(mistakeInSteps(page.section("### `goal`", 1).section("```yaml\n", 1, 1).section("```", 0, 0).toUtf8()),
              "");
}

TEST(Checker, FailsOnAWrongFigure)
{
    const QByteArray step = "- run: SET k hello\n  en: Text.\n  check: $(MEMORY USAGE k) == ";
    EXPECT_EQ(mistakeInSteps(step + "64"), "");
    EXPECT_EQ(mistakeInSteps(step + "56"),
              "a.yaml, line 7: “$(MEMORY USAGE k) == 56” does not hold: the run gives 64 == 56.");
    EXPECT_TRUE(mentions(mistakeInSteps("- en: It is {$(GET k)}."), "comes to nil"));
}

TEST(Checker, FailsOnAGoalThatIsMetBeforeTheLearnerActs)
{
    EXPECT_EQ(mistakeInSteps(goalWith("count('*') == 1")), "");
    EXPECT_EQ(mistakeInSteps(goalWith("count('*') < 2")), "a.yaml, line 8: The goal is met before the learner acts.");
}

TEST(Checker, FailsOnASolutionThatMissesItsGoalOrBreaksARule)
{
    EXPECT_TRUE(mentions(mistakeInSteps(goalWith("count('*') == 2")), "line 8: The solution misses the goal."));
    EXPECT_TRUE(mentions(mistakeInSteps(goalWith("count('*') == 1", "  trial: DEL a")), "misses the goal"));
    EXPECT_TRUE(mentions(mistakeInSteps(goalWith("count('*') == 1", "  rules: {check: typed('set *') == 0, en: No.}")),
                         "line 9: The solution misses the goal."));
}

TEST(Checker, FailsOnACheatThatPasses)
{
    EXPECT_TRUE(mentions(mistakeInSteps(goalWith("count('*') == 1", "  cheats: SET b 1")), "line 9: This cheat"));
    EXPECT_EQ(mistakeInSteps(goalWith("count('a') == 1", "  cheats: SET b 1")), "");
}

TEST(Checker, FailsOnAMissingTranslationOrFigure)
{
    EXPECT_EQ(mistakeInSteps("- en: Text.", "en, zh"), "a.yaml, line 5: The “zh” text is missing.");
    EXPECT_EQ(mistakeInSteps("- en: It is {hz}.\n  zh: 是 10。", "en, zh"),
              "a.yaml, line 6: The “zh” text lacks the figure {hz}.");
    EXPECT_TRUE(mentions(mistakeInSteps("- {type: PING, en: a, zh: b, hint: {en: c}}", "en, zh"), "“zh” text is"));
    EXPECT_EQ(mistakeInSteps("- zh: 只有中文。", "zh"), "");
}

TEST(Checker, FailsOnAQuestionThatTheRunDoesNotBearOut)
{
    const QByteArray ask = "- en: Which?\n  predict: SET k hello\n  ";
    EXPECT_TRUE(
        mentions(mistakeInSteps(ask + "choices: [{en: a, right: reply == 1}, {en: b, why: {en: c}}]"), "OK == 1"));
    EXPECT_TRUE(mentions(mistakeInSteps(ask + "choices: [{en: a, right: true}, {en: b}]"), "why it is wrong"));
    EXPECT_TRUE(mentions(mistakeInSteps(ask + "number: 1\n  stop: before evicted"), "Its steps are: looked_up, "));
    EXPECT_TRUE(mentions(mistakeInSteps(ask + "number: 1\n  stop: after linked"), "nothing is left"));
    EXPECT_TRUE(mentions(mistakeInSteps(ask + "number: 1\n  slips: {answer: 2 - 1, en: a}"), "is the right answer"));
    EXPECT_TRUE(mentions(mistakeInSteps(ask + "click: linked.key"), "no key k"));
}

TEST(Checker, FailsOnAnErrorThatWasNotMeantAndTheReverse)
{
    EXPECT_TRUE(mentions(mistakeInSteps("- {en: a, run: SETT k v}"), "SETT k v fails: ERR unknown command"));
    EXPECT_TRUE(mentions(mistakeInSteps("- {en: a, run: fails PING}"), "meant to fail"));
    EXPECT_EQ(mistakeInSteps("- en: a\n  run:\n  - CONFIG SET maxmemory 100\n  - fails repeat 5 SET k{i} v\n"
                             "  check: count('*') == 2 and count('k1') == 1"),
              "");
}

TEST(Checker, FailsOnAMythWithoutEvidence)
{
    const QByteArray myth = "- myth: {en: Said.}\n  verdict: false\n  en: Truth.\n  ";
    EXPECT_TRUE(mentions(mistakeInSteps(myth + "proof: PING"), "A myth needs"));
    EXPECT_EQ(mistakeInSteps(myth + "recorded: {server: Redis 7.2, en: Figures.}"), "");
}

TEST(Reader, NamesTheLineAndTheNearestSpelling)
{
    EXPECT_EQ(mistakeInSteps("- en: a\n  chekc: 1 == 1"),
              "a.yaml, line 6: “chekc” is not known here. Did you mean “check”?");
    EXPECT_TRUE(mentions(mistakeInSteps("- en: a\n  solution: PING\n  gaol: true"), "line 7: “gaol”"));
    EXPECT_TRUE(mentions(mistakeInSteps("- en: a\n  view: evicton"), "“eviction”?"));
    EXPECT_TRUE(mentions(mistakeInSteps("- en: a\n  en: b"), "line 6: “en” is given twice"));
    EXPECT_TRUE(mentions(mistakeInSteps("- en: a\n\trun: PING"), "line 6: Indent with plain spaces"));
    EXPECT_TRUE(
        mentions(mistakeInSteps("- en: a\n  run:\n  - SIM FILL 1 PREFIX a: SIZE 1"), "line 7: “run” must be text"));
    EXPECT_TRUE(mentions(mistakeInSteps("- en: note: this"), "line 5: This is not valid YAML"));
    EXPECT_TRUE(mentions(mistakeInSteps("- en: \xc4\xe3\xba\xc3"), "line 5: This is not UTF-8"));
    EXPECT_TRUE(mentions(mistakeIn("format: 2\nnovelty: 1"), "newer Keyglass"));
    EXPECT_EQ(parseLesson(lessonWith("- {en: a, x: 1}\n- {en: a, y: 1}")).mistakes.size(), 2U);
}

TEST(Reader, RefusesTextThatACommentWouldCutShort)
{
    EXPECT_TRUE(mentions(mistakeInSteps("- en: Key #1 is the oldest."), "line 5: YAML takes"));
    EXPECT_EQ(mistakeInSteps("- en: 'Key #1 is the oldest.'\n  run: PING # a comment"), "");
}

TEST(Reader, TakesAFileAsWindowsSavesIt)
{
    const QString text = QString(lessonWith("- en: >-\n    a\n    b")).replace('\n', "\r\n");
    const QByteArray wide("\xff\xfe" +
                          QByteArray(reinterpret_cast<const char*>(text.utf16()), text.size() * 2)); // NOLINT
    for (const QByteArray& bytes : {QByteArray("\xef\xbb\xbf" + text.toUtf8()), wide}) {
        const LessonFile file = parseLesson(bytes);
        ASSERT_TRUE(file.lesson);
        EXPECT_EQ(file.lesson->steps[0].opening.text.plain(), "a b");
    }
}

TEST(Reader, RefusesWhatIsTooLargeEvenThroughAliases)
{
    QByteArray laughs = "a0: &a0 [x, x, x, x]\n";
    for (int level = 1; level < 30; ++level)
        laughs += QString("a%1: &a%1 [*a%2, *a%2, *a%2, *a%2]\n").arg(level).arg(level - 1).toUtf8();
    EXPECT_TRUE(mentions(mistakeIn(laughs), "aliases"));
    EXPECT_TRUE(mentions(mistakeIn("a: &a [*a]"), "inside what it names"));
    EXPECT_TRUE(mentions(mistakeIn(QByteArray(1000, '[') + QByteArray(1000, ']')), "too deeply"));
    EXPECT_TRUE(mentions(mistakeIn(QByteArray(largestFile + 1, '#')), "512 KiB"));
    EXPECT_TRUE(mentions(mistakeIn("id: !include other.yaml"), "tags are not used"));
    EXPECT_EQ(mistakeInSteps("- {en: a, run: &setup [PING]}\n- {en: b, run: *setup}"), "");
}

TEST(Checker, RefusesFiguresThatMultiplyASmallFile)
{
    const QByteArray start = "- let:\n    a0: repeat('x', 100000)\n";
    QByteArray doubling = start;
    QByteArray hoard = start;
    for (int index = 1; index < 1000; ++index) {
        doubling += QString("    a%1: $(ECHO {a%2}{a%2})\n").arg(index).arg(index - 1).toUtf8();
        hoard += QString("    a%1: a0\n").arg(index).toUtf8();
    }
    EXPECT_TRUE(mentions(mistakeInSteps(doubling + "  en: a"), "line 11: With its figures filled in"));
    EXPECT_TRUE(mentions(mistakeInSteps(hoard + "  en: a"), "more than 128 MiB"));
    EXPECT_TRUE(mentions(mistakeInSteps(start + "  en: a " + QByteArray("{a0}").repeated(21)), "line 7: With its"));
    EXPECT_EQ(mistakeInSteps(start + "  en: a " + QByteArray("{a0}").repeated(20)), "");
}

TEST(Reader, AnswersAnyDamagedFileWithALessonOrAMistake)
{
    const QByteArray whole = readFile(":/lessons/01-one-key.yaml").bytes;
    const QByteArray signs = "{}[]()$:-'\"*&!,`>| \n#";
    Random random(1);
    for (int round = 0; round < 300; ++round) {
        QByteArray damaged = whole;
        damaged[static_cast<qsizetype>(random.below(whole.size()))] =
            signs[static_cast<int>(random.below(signs.size()))];
        const QString mistake = mistakeIn(damaged);
        EXPECT_TRUE(mistake.isEmpty() || mistake.startsWith("a.yaml, line ")) << mistake.toStdString();
    }
}

} // namespace
} // namespace keyglass::lessons
