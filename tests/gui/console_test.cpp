#include "app/gui/widgets/commandedit.h"
#include "app/gui/widgets/console.h"
#include "tests/gui/support/windowfixture.h"

#include <QApplication>
#include <QClipboard>
#include <QInputMethodEvent>
#include <QLabel>

namespace keyglass::test {
namespace {

class ConsoleTest : public WindowTest {
protected:
    void paste(const QString& text) const
    {
        QApplication::clipboard()->setText(text);
        press(Qt::Key_V, Qt::ControlModifier);
    }
};

TEST_F(ConsoleTest, HasTheFocusAndRepliesAsRedisCliDoes)
{
    enter("SET user:1 \"hello world\"");
    enter("mget user:1 nobody");
    EXPECT_EQ(transcript(), "> SET user:1 \"hello world\"\nOK\n> mget user:1 nobody\n1) \"hello world\"\n2) (nil)");
    EXPECT_EQ(input(), "");
}

TEST_F(ConsoleTest, ArrowKeysWalkTheHistoryAndKeepTheDraft)
{
    enter("SET a 1");
    enter("GET a");
    type("TT");
    press(Qt::Key_Up);
    EXPECT_EQ(input(), "GET a");
    press(Qt::Key_Up);
    EXPECT_EQ(input(), "SET a 1");
    press(Qt::Key_Down);
    press(Qt::Key_Down);
    EXPECT_EQ(input(), "TT");
}

TEST_F(ConsoleTest, TabCompletesCommandsKeysAndOptions)
{
    enter("SET user:1 hello");
    for (const char* start : {"SETR", "us"}) {
        type(start);
        press(Qt::Key_Tab);
    }
    EXPECT_EQ(input(), "SETRANGE user:1 ");
    page().console().edit().clear();
    type("CONFIG SET maxmemory-policy allkeys-l");
    press(Qt::Key_Tab);
    EXPECT_EQ(textOf("aside"), "allkeys-lfu  allkeys-lru");
}

TEST_F(ConsoleTest, HintsAtWhatIsStillToType)
{
    type("EXPIRE k ");
    EXPECT_EQ(page().console().edit().hint(), "seconds [NX|XX|GT|LT]");
}

TEST_F(ConsoleTest, ATypoGetsRedisErrorAndAHintBelowIt)
{
    enter("EXPRIE k 10");
    const QStringList lines = transcript().split('\n');
    ASSERT_EQ(lines.size(), 3);
    EXPECT_TRUE(lines[1].startsWith("(error) ERR unknown command 'EXPRIE'"));
    EXPECT_TRUE(lines[2].contains("EXPIRE"));
}

TEST_F(ConsoleTest, ALineThatCannotBeReadStaysToBeCorrected)
{
    enter("SET k \"open");
    EXPECT_EQ(input(), "SET k \"open");
    EXPECT_NE(transcript(), "");
    EXPECT_EQ(player().present().keyCount(), 0U);
}

TEST_F(ConsoleTest, APasteOfSeveralLinesRunsThemAll)
{
    paste("127.0.0.1:6379> SET a 1\r\n\r\n# a comment\r\nincr a");
    EXPECT_EQ(transcript(), "> SET a 1\nOK\n> incr a\n(integer) 2");
}

TEST_F(ConsoleTest, APasteWithManyLongRepliesListsTheLastAndCountsTheOthers)
{
    paste("DEBUG POPULATE 98\n" + QString("KEYS *\n").repeated(50) + "DBSIZE");
    EXPECT_TRUE(transcript().startsWith("Earlier commands, run but not listed: 30\n> KEYS *"));
    EXPECT_TRUE(transcript().endsWith("> DBSIZE\n(integer) 98"));
}

TEST_F(ConsoleTest, APastedTranscriptRunsItsCommandsAndNotItsReplies)
{
    paste("redis> SET a hello\nOK\nredis> GET a\n\"hello\"\nredis> KEYS *\n1) \"a\"\nDBSIZE");
    EXPECT_EQ(transcript(), "> SET a hello\nOK\n> GET a\n\"hello\"\n> KEYS *\n1) \"a\"\n> DBSIZE\n(integer) 1");
}

TEST_F(ConsoleTest, APasteWithABadLineRunsNothingAndNamesTheLine)
{
    paste("SET a 1\nSET b “two words”\n");
    EXPECT_EQ(player().present().keyCount(), 0U);
    EXPECT_TRUE(transcript().contains("2")) << transcript().toStdString();
}

TEST_F(ConsoleTest, ChineseFromAnInputMethodShowsAsTextWithItsBytes)
{
    const auto commit = [](const QString& spelling, const QString& text) {
        QInputMethodEvent composing(spelling, {});
        QApplication::sendEvent(QApplication::focusWidget(), &composing);
        QInputMethodEvent done;
        done.setCommitString(text);
        QApplication::sendEvent(QApplication::focusWidget(), &done);
    };
    type("SET ");
    commit("jian", "键");
    type(" ");
    commit("nihao", "你好");
    run("");
    EXPECT_NE(shapeWithText(scene(), "你"), nullptr);
    EXPECT_NE(shapeWithText(scene(), "e4 bd a0"), nullptr);
    enter("KEYS *");
    EXPECT_TRUE(transcript().endsWith("1) \"键\""));
}

TEST_F(ConsoleTest, MarkupInAKeyStaysText)
{
    enter("SET <b>%2</b> <img>");
    EXPECT_TRUE(textOf("sentence").contains("<b>%2</b>"));
    for (const QLabel* label : page().findChildren<QLabel*>())
        EXPECT_TRUE(
            label->textFormat() == Qt::PlainText ||
            (label->textFormat() == Qt::RichText && !label->text().contains("<b>") && !label->text().contains("<img>")))
            << label->text().toStdString();
    EXPECT_TRUE(transcript().contains("<b>%2</b> <img>"));
}

TEST_F(ConsoleTest, AHugeReplyIsCutShort)
{
    enter("DEBUG POPULATE 5000");
    enter("KEYS *");
    EXPECT_LT(transcript().count('\n'), 200);
}

} // namespace
} // namespace keyglass::test
