#include "app/core/language.h"
#include "app/core/textfile.h"
#include "app/gui/export/exporter.h"
#include "app/gui/sandbox/scenarios.h"
#include "tests/gui/support/scenechecks.h"

#include <QImage>
#include <QPainter>
#include <QProcess>
#include <QSvgRenderer>
#include <QTemporaryDir>
#include <QXmlStreamReader>
#include <gtest/gtest.h>

namespace keyglass {
namespace {

constexpr auto quiz = "SET a 1\n# Bookmark: Reading\n# Predict: What comes back?\n# The digit.\nGET a\n# The end.\n";
constexpr auto awkward = "# <img src=x> %1 \x01 \xe2\x80\xae </script> \xff\n"
                         R"(SET "<script>]]>&amp;%2" "</svg>\x00\xff\xe2\x80\xae")";

// A button that shows a setting of the server may stay.
void expectNothingToClick(const Chapter& chapter)
{
    for (const Slide& slide : chapter.slides) {
        for (const Shape& shape : slide.scene) {
            const auto* command = std::get_if<TypeCommand>(&shape.action);
            ASSERT_TRUE(command == nullptr || command->line.startsWith("CONFIG SET") ||
                        command->line.startsWith("DEBUG SET-ACTIVE-EXPIRE"))
                << command->line.toStdString();
            ASSERT_FALSE((shape.text + shape.tip).contains("click", Qt::CaseInsensitive)) << shape.id.toStdString();
        }
    }
}

class Export : public testing::Test {
protected:
    QString errorOf(const QByteArray& script, const QString& name, const Excerpt& excerpt = {})
    {
        return exportRun(Material::of(parseScript(script)), {folder.filePath(name), excerpt}, pulse);
    }

    QString fileOf(const QByteArray& script, const QString& name, const Excerpt& excerpt = {})
    {
        EXPECT_EQ(errorOf(script, name, excerpt), "");
        return readFile(folder.filePath(name)).bytes;
    }

    QStringList pagesOf(const QByteArray& script)
    {
        fileOf(script, "a.pdf");
        QProcess reader;
        reader.start("pdftotext", {"-layout", folder.filePath("a.pdf"), "-"});
        EXPECT_TRUE(reader.waitForFinished()) << "pdftotext, from poppler-utils, is needed";
        return QString(reader.readAll()).split('\f', Qt::SkipEmptyParts);
    }

    QTemporaryDir folder;
    Pulse pulse = [](double /*done*/) {};
};

TEST_F(Export, APageHasASectionForEachStepQuestionAndClosing)
{
    const QString page = fileOf(quiz, "a.html");
    const Handout handout = storyboard(Material::of(parseScript(quiz)), {}, {}, pulse);
    EXPECT_EQ(page.count("<section"), handout.chapters[0].slides.size() + handout.chapters[1].slides.size() + 2);
    EXPECT_LT(page.indexOf("What comes back?"), page.indexOf("<details class=\"answer\">"));
    EXPECT_GT(page.indexOf("The digit."), page.indexOf("<details class=\"answer\">"));
    for (const char* reference : {"src=", "href=", "url(", "@import"})
        EXPECT_FALSE(page.contains(reference)) << reference;
}

TEST_F(Export, AStepOrACommandCanBePicked)
{
    EXPECT_TRUE(fileOf(quiz, "a.svg", {.step = 2}).contains("Step 2 of"));
    EXPECT_TRUE(fileOf(quiz, "a.svg").contains("GET a"));
    EXPECT_FALSE(fileOf(quiz, "a.html", {.input = 2}).contains("SET a 1"));
    EXPECT_FALSE(fileOf(quiz, "a.html", {.step = 1}).contains("GET a"));
    EXPECT_TRUE(errorOf(quiz, "a.png", {.step = 99}).startsWith("There is no step 99"));
    EXPECT_TRUE(errorOf(quiz, "a.pdf", {.input = 3}).startsWith("There is no command 3"));
    EXPECT_EQ(errorOf("# Only words.", "a.pdf"), "There are no commands to export.");
}

TEST_F(Export, TheSvgAndThePngShowTheSamePicture)
{
    const QByteArray script = "DEBUG POPULATE 3000\nSIM DROP 50%";
    fileOf(script, "a.png");
    const QImage png(folder.filePath("a.png"));
    QImage svg(png.size(), QImage::Format_RGB32);
    QPainter painter(&svg);
    QSvgRenderer(fileOf(script, "a.svg").toUtf8()).render(&painter);
    int differing = 0;
    for (int y = 0; y < png.height(); ++y) {
        for (int x = 0; x < png.width(); ++x)
            differing += std::abs(qGray(png.pixel(x, y)) - qGray(svg.pixel(x, y))) > 24 ? 1 : 0;
    }
    // The edges of letters and tiles differ.
    EXPECT_LT(differing, png.width() * png.height() / 20);
}

TEST_F(Export, APredictionEndsItsPageAndPagesAreNumbered)
{
    const QStringList pages = pagesOf(quiz);
    const auto asking = std::ranges::find_if(pages, [](const QString& page) { return page.contains("Predict:"); });
    ASSERT_LT(asking + 1, pages.end());
    EXPECT_FALSE(asking->contains("The digit."));
    EXPECT_TRUE(asking[1].contains("The digit."));
    EXPECT_TRUE(pages.back().contains(QString("Page %1 of %1").arg(pages.size())));
}

TEST_F(Export, NoViewOffersAnythingToClick)
{
    for (const Scenario& scenario : scenarios()) {
        SCOPED_TRACE(scenario.path().toStdString());
        for (const Chapter& chapter : storyboard(Material::of(loadScript(scenario.path())), {}, {}, pulse).chapters)
            expectNothingToClick(chapter);
    }
    for (const View& view : views())
        expectNothingToClick(still(Material::of(parseScript("PING")), {}, {.pinned = &view}, pulse));
}

TEST_F(Export, AStepWithNothingToDrawHasOnlyItsCaption)
{
    const QString page = fileOf("CONFIG SET hz 50", "a.html");
    EXPECT_TRUE(page.contains("class=\"caption\""));
    EXPECT_FALSE(page.contains("<svg"));
    EXPECT_FALSE(pagesOf("CONFIG SET hz 50").front().contains("SET user:1"));
}

TEST_F(Export, LongWorkIsPrintedWithEveryCaptionButFewPictures)
{
    const QStringList pages = pagesOf("SIM FILL 1000 TTL 1s\nSIM ADVANCE 10s");
    EXPECT_EQ(pages.join(' ').count(" of 49"), 49);
    EXPECT_LT(pages.size(), 8);
}

TEST_F(Export, ConcealedCommandsStayOutOfAHandout)
{
    Material material = Material::of(parseScript("SET secret 1\nDBSIZE"));
    material.concealed = 1;
    const Handout handout = storyboard(material, {}, {}, pulse);
    ASSERT_EQ(handout.chapters.size(), 1U);
    EXPECT_EQ(handout.chapters.front().command, "> DBSIZE");
    EXPECT_EQ(handout.chapters.front().reply, "(integer) 1");
}

TEST_F(Export, ChineseCanBeSearchedInAPdf)
{
    setLanguage(Language::Chinese);
    const QString text = pagesOf("# 一个大键长时间不见\nSET a 1").front();
    setLanguage(Language::English);
    EXPECT_TRUE(text.contains("一个大键长时间不见"));
    EXPECT_TRUE(text.contains("源码"));
}

TEST_F(Export, UsersTextStaysTextInAnSvg)
{
    QXmlStreamReader reader(fileOf(awkward, "a.svg"));
    QString text;
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::StartElement) {
            EXPECT_TRUE(QStringList({"svg", "path", "text"}).contains(reader.name()));
        }
        text += reader.text();
    }
    EXPECT_FALSE(reader.hasError());
    EXPECT_TRUE(text.contains(R"("<script>]]>&amp;%2" "</svg>\x00\xff\xe2\x80\xae")"));
}

TEST_F(Export, UsersTextStaysTextInAPage)
{
    const QString page = fileOf(awkward, "<b>%3.html");
    EXPECT_EQ(page.count("<script"), 1);
    EXPECT_EQ(page.count("</script"), 1);
    EXPECT_EQ(page.count("</svg>"), page.count("<svg"));
    EXPECT_TRUE(page.contains("<h1>&lt;b&gt;%3</h1>"));
    EXPECT_TRUE(page.contains(R"(&lt;img src=x&gt; %1 \x01 \xe2\x80\xae &lt;/script&gt;)"));
    EXPECT_FALSE(page.contains(QChar(0x202e)));
}

TEST_F(Export, UsersTextStaysTextInAPdf)
{
    const QString text = pagesOf(awkward).front();
    EXPECT_TRUE(text.contains(R"(<img src=x> %1 \x01 \xe2\x80\xae </script>)"));
    EXPECT_TRUE(text.contains(R"("<script>]]>&amp;%2" "</svg>\x00\xff\xe2\x80\xae")"));
}

TEST_F(Export, VeryLongKeysAndCommentsAreCut)
{
    const QByteArray script = "# " + QByteArray(1'000'000, 'c') + "\nSET " + QByteArray(1'000'000, 'k') + " v";
    EXPECT_LT(fileOf(script, "a.html").size(), 400'000);
    EXPECT_LT(pagesOf(script).size(), 9);
}

TEST_F(Export, AHandoutPastTheLimitIsRefusedBeforeAnythingIsDrawn)
{
    pulse = [](double done) { EXPECT_EQ(done, 0); };
    EXPECT_TRUE(errorOf(QByteArray("PING\n").repeated(1001), "a.pdf").contains("at most 1,000 steps"));
    EXPECT_TRUE(errorOf(QByteArray("SET a b\nDEL a\n").repeated(200), "a.html").contains("at most 1,000 steps"));
    EXPECT_TRUE(QDir(folder.path()).isEmpty());
}

TEST_F(Export, CancellingKeepsTheOldFile)
{
    const QString old = fileOf("PING", "a.pdf");
    for (const double share : {0.1, 0.5}) {
        pulse = [share](double done) {
            if (done > share)
                throw Cancelled();
        };
        EXPECT_THROW(errorOf(quiz, "a.pdf"), Cancelled);
        EXPECT_EQ(QString(readFile(folder.filePath("a.pdf")).bytes), old);
    }
}

TEST_F(Export, TheCommandLineNeedsNoDisplayAndPrintsNothing)
{
    writeFile(folder.filePath("quiz.redis"), quiz);
    for (const QStringList& options : {QStringList{"--export", "a.PDF"},
                                       {"--export", "a.html", "--command", "2"},
                                       {"--export", "a.svg", "--step", "2", "--view", "heap", "--theme", "dark"},
                                       {"--screenshot", "a.png", "--page", "planner"}}) {
        QProcess program;
        program.setWorkingDirectory(folder.path());
        program.setEnvironment({"LANG=C.UTF-8", "HOME=" + QDir::homePath()});
        program.start(KEYGLASS_WINDOW, QStringList("quiz.redis") + options);
        ASSERT_TRUE(program.waitForFinished(120'000));
        EXPECT_EQ(QString(program.readAllStandardError()), "");
        EXPECT_GT(QFileInfo(folder.filePath(options[1])).size(), 1000);
    }
}

} // namespace
} // namespace keyglass
