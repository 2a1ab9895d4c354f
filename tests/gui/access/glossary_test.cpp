#include "app/core/language.h"
#include "app/glossary/glossary.h"
#include "app/gui/widgets/console.h"
#include "app/gui/widgets/termmarks.h"
#include "tests/gui/access/accessfixture.h"

#include <QLabel>
#include <QToolTip>
#include <QtTest/qtestmouse.h>

namespace keyglass::test {
namespace {

QString namesIn(const QString& text, const QStringList& usersWords = {})
{
    QStringList names;
    for (const Mention& mention : mentionsIn(text, usersWords))
        names.push_back(mention.term->name());
    return names.join(", ");
}

class Glossary : public AccessTest {
protected:
    QLabel& sentence() const { return *page().findChild<QLabel*>("sentence"); }

    // Steps forward to the first sentence that has the words.
    void reach(const QString& words) const
    {
        while (!textOf("sentence").contains(words) && !player().isAtEnd())
            press(Qt::Key_PageDown);
        ASSERT_TRUE(textOf("sentence").contains(words));
    }
};

TEST_F(Glossary, EachSpellingLeadsToItsOwnTermInBothLanguages)
{
    for (const Language language : {Language::English, Language::Chinese}) {
        setLanguage(language);
        for (const Term& term : terms()) {
            EXPECT_EQ(term.meaning() == term.untranslatedMeaning, language == Language::English);
            for (const QString& spelling : term.spellings())
                EXPECT_EQ(namesIn(spelling), term.name());
        }
    }
}

TEST_F(Glossary, FindsTheLongestWholeTermOnce)
{
    EXPECT_EQ(namesIn("Slabs, a slab and the eviction pool; TTL: none."), "slab, eviction pool, TTL");
    EXPECT_EQ(namesIn("cache:slab allkeys-lru lazyfree-lazy-expire drawn"), "");
    setLanguage(Language::Chinese);
    EXPECT_EQ(namesIn("这正好是jemalloc的一个规格，放进子桶。"), "jemalloc, 规格, 子桶");
}

TEST_F(Glossary, TheUsersWordsAreNoTerms)
{
    EXPECT_EQ(namesIn("\"my slab\" moves to a bucket", {"my slab", "b"}), "bucket");
    enter("SET slab 1");
    reach("slab");
    EXPECT_FALSE(sentence().text().contains(">slab</a>"));
}

TEST_F(Glossary, AKeyThatLooksLikeAMarkStaysText)
{
    enter("SET <a>&lt;<b>x 1");
    reach("<a>&lt;<b>x");
    EXPECT_FALSE(sentence().text().contains("<b>"));
}

TEST_F(Glossary, MarksALessonsProseButNotItsCode)
{
    const QString html = withTermsMarkedInHtml("<p class='slab'><code>TTL k</code> &amp; <b>RSS</b></p>");
    EXPECT_TRUE(html.startsWith("<p class='slab'><code>TTL k</code> &amp; <b><a "));
    EXPECT_TRUE(html.endsWith(">RSS</a></b></p>"));
}

TEST_F(Glossary, HoveringATermInACaptionExplainsIt)
{
    enter("SET k hello");
    while (termsOf(sentence()).empty() && !player().isAtEnd())
        press(Qt::Key_PageDown);
    ASSERT_FALSE(termsOf(sentence()).empty());
    for (int x = 0; x < sentence().width() && !QToolTip::isVisible(); x += 5)
        QTest::mouseMove(window().windowHandle(), sentence().mapTo(&window(), QPoint(x, sentence().height() / 2)));
    EXPECT_TRUE(QToolTip::text().contains(termsOf(sentence()).front()->meaning().toHtmlEscaped()));
}

TEST_F(Glossary, APicturesLabelExplainsItsTermsButAKeysNameDoesNot)
{
    Shape label{.text = "dirty pages", .tip = "Its own tip."};
    EXPECT_TRUE(fullTipOf(label).startsWith("Its own tip.\n\ndirty page — Pages that"));
    EXPECT_EQ(fullTipOf(label.overflowing(Shape::Overflow::CutStart)), "Its own tip.");
}

TEST_F(Glossary, F3ListsTheTermsOnScreenFirstAndCanBeSearched)
{
    run("SET k hello");
    press(Qt::Key_F3);
    const QString shown = lookup().section("Other terms", 0, 0);
    EXPECT_TRUE(shown.contains("\nsize class\n"));
    EXPECT_FALSE(shown.contains("\nLFU\n"));
    type("lfu");
    EXPECT_TRUE(lookup().trimmed().startsWith("LFU\nLeast frequently used"));
    type("zzz");
    EXPECT_EQ(lookup(), "Nothing matches.");
}

TEST_F(Glossary, ACaptionNamesTheServerWhoseFunctionItCites)
{
    MainWindow valkey({.profile = findProfile("valkey-9.1")}, {});
    valkey.sandboxPage().console().run("SET k v");
    const auto* reason = valkey.findChild<QLabel*>("reason");
    while (valkey.sandboxPage().player().sandbox().isBusy())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QString reasons;
    for (std::size_t step = 0; step < valkey.sandboxPage().player().recording().moments.size(); ++step) {
        valkey.sandboxPage().player().showStep(step);
        reasons += reason->text().replace(QChar::Nbsp, ' ');
    }
    EXPECT_TRUE(reasons.contains("In Valkey: "));
    EXPECT_FALSE(reasons.contains("In Redis: "));
}

} // namespace
} // namespace keyglass::test
