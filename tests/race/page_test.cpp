#include "app/core/language.h"
#include "app/core/textfile.h"
#include "app/gui/race/raceform.h"
#include "app/gui/race/racepage.h"
#include "app/gui/sandbox/journal.h"
#include "app/gui/widgets/filemenu.h"
#include "app/gui/widgets/sceneview.h"
#include "app/race/contestantlist.h"
#include "tests/gui/support/windowfixture.h"
#include "tests/race/pagechecks.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QScrollBar>
#include <QSpinBox>
#include <QXmlStreamReader>
#include <QtTest/qtestkeyboard.h>
#include <QtTest/qtestmouse.h>

namespace keyglass::test {
namespace {

class RacePageTest : public WindowTest {
protected:
    RacePageTest() { addRacePage(window()); }

    RacePage& race()
    {
        return *(m_race = m_race != nullptr ? m_race : dynamic_cast<RacePage*>(window().showPage("race")));
    }
    template <typename Widget>
    Widget& child(const QString& name)
    {
        return *race().findChild<Widget*>(name);
    }

    const RaceResult& finish()
    {
        while (race().isBusy())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        settle();
        return race().finished()->run.result;
    }

    void fill(const QString& name, const QString& text)
    {
        child<QLineEdit>(name).setFocus();
        child<QLineEdit>(name).selectAll();
        type(text);
    }

    QString flaw() { return findFlaw(race().sceneView().scene(), race().sceneView().logicalSize()); }

private:
    RacePage* m_race = nullptr;
};

TEST_F(RacePageTest, EveryPresetAndSampleRunsFromTheKeyboardAndFitsInBothLanguages)
{
    for (const Story& story : stories()) {
        if (story.kind == Story::Kind::Generated)
            break;
        finish();
        EXPECT_EQ(race().finished()->choices.preset + race().finished()->choices.sample, story.name);
        for (const Language language : {Language::Chinese, Language::English}) {
            setLanguage(language);
            settle();
            EXPECT_EQ(flaw(), "") << story.name.toStdString();
        }
        EXPECT_NE(shapeWithId(race().sceneView().scene(), "map.0"), nullptr);
        press(Qt::Key_Down);
    }
}

TEST_F(RacePageTest, EveryPolicyAndAVariantFitTogether)
{
    finish();
    click("variant");
    child<QSpinBox>("samples").setValue(7);
    race().findChild<QDialog*>()->accept();
    auto& list = child<QListWidget>("contestants");
    for (int row = 0; row < list.count(); ++row)
        list.item(row)->setCheckState(Qt::Checked);
    race().form().chooseFile(":/traces/monitor-cache-aside.txt.gz");
    const RaceResult& result = finish();
    EXPECT_EQ(result.main().standings.size(), 15U);
    EXPECT_EQ(nameOf(result.main().standings[0].contestant), "allkeys-lru:samples=7");
    EXPECT_EQ(flaw(), "");

    const Scene& shown = race().sceneView().scene();
    QSet<QRgb> colours;
    for (int index = 0; index < 15; ++index) {
        colours += shapeWithId(shown, QString("row.%1.badge").arg(index + 1))->fill.rgb();
        EXPECT_FALSE(shapeWithId(shown, QString("map.%1").arg(index))->tiles.isEmpty());
    }
    EXPECT_EQ(colours.size(), 15);
    EXPECT_NE(shapeWithText(shown, "Hit ratio over time"), nullptr);
}

TEST_F(RacePageTest, ALongRaceIsDrawnAsItRunsAndCancelOrAnErrorKeepsTheLastResult)
{
    const std::uint64_t requests = finish().requests();
    child<QComboBox>("workload").setFocus();
    press(Qt::Key_End);
    fill("requests", "400,000,000");
    press(Qt::Key_Return);
    while (shapeWithId(race().sceneView().scene(), "verdict")->text != "Racing…")
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    EXPECT_EQ(flaw(), "");
    press(Qt::Key_Escape);
    EXPECT_FALSE(race().isBusy());

    fill("room", "<b>many");
    press(Qt::Key_Return);
    EXPECT_EQ(finish().requests(), requests);
    EXPECT_TRUE(textOf("raceMessage").contains("not \"<b>many\""));
}

TEST_F(RacePageTest, ExportsAreValidFilesThatKeepTheTracesNameAsText)
{
    const QString trace = dataFolder() + "/<a&b>.txt";
    writeFile(trace, "a\nb\na\n");
    race().form().chooseFile(trace);
    finish();
    const auto exported = [&](RaceExport form) {
        race().exportTo(dataFolder() + "/out", form);
        finish();
        return readFile(dataFolder() + "/out").bytes;
    };
    EXPECT_TRUE(exported(RaceExport::Json).contains("\"requests\": 3"));
    EXPECT_TRUE(exported(RaceExport::ResultsCsv).contains("\nexact-lru,2000,"));
    EXPECT_TRUE(exported(RaceExport::SurvivorsCsv).contains("\"'b\""));
    EXPECT_EQ(QImage::fromData(exported(RaceExport::Png)).width(), 2200);
    QXmlStreamReader svg(exported(RaceExport::Svg));
    svg.readNextStartElement();
    EXPECT_TRUE(svg.readElementText(QXmlStreamReader::IncludeChildElements).contains("<a&b>.txt"));
    EXPECT_FALSE(svg.hasError());
}

TEST_F(RacePageTest, AnEndStateOpensInTheSandboxAndEveryScriptOfItSaysWhatItLacks)
{
    run("SET mine precious");
    const std::uint64_t keys = finish().main().standings[1].keys;
    SceneView& view = race().sceneView();
    QTest::mouseClick(&view, Qt::LeftButton, {},
                      view.placeOf(*shapeWithId(view.scene(), "row.2.open")).center().toPoint());
    settle();
    EXPECT_EQ(player().present().keyCount(), keys);
    EXPECT_TRUE(transcript().contains("allkeys-lru:samples=5"));

    player().goToStart();
    settle();
    run("GET key:0");
    EXPECT_EQ(player().present().keyCount(), keys);
    window().fileMenu().saveAs(dataFolder() + "/saved.redis");
    settle();
    EXPECT_TRUE(transcript().section("saved.redis", 1).contains("cannot hold"));

    QByteArray journals;
    for (const QFileInfo& file : Journal::files(dataFolder() + "/sandboxes"))
        journals += readFile(file.filePath()).bytes;
    EXPECT_TRUE(journals.contains("SET mine precious") && journals.contains("cannot hold"));
    window().fileMenu().open(dataFolder() + "/saved.redis");
    settle();
    EXPECT_EQ(player().present().keyCount(), 0U);
    EXPECT_TRUE(transcript().contains("run on an empty server"));
}

TEST_F(RacePageTest, AReferenceOpensInTheSandboxAndSaysWhatIsCarriedOver)
{
    finish();
    child<QPushButton>("toSandbox").menu()->actions().back()->trigger();
    settle();
    EXPECT_EQ(player().present().keyCount(), 2000U);
    EXPECT_TRUE(transcript().simplified().contains("Redis has no exact-lru, so allkeys-lru evicts"));
}

TEST_F(RacePageTest, TheListPicksOutAContestantsLines)
{
    finish();
    const auto linesOf = [this](const QString& badge) {
        const Scene& shown = race().sceneView().scene();
        return std::ranges::count(shown, shapeWithId(shown, badge)->fill, &Shape::stroke);
    };
    const auto before = linesOf("row.2.badge");
    EXPECT_GT(linesOf("row.1.badge"), 10);
    child<QListWidget>("contestants").setFocus();
    press(Qt::Key_Down);
    EXPECT_EQ(linesOf("row.2.badge"), before);
    EXPECT_LE(linesOf("row.1.badge"), 1);
    press(Qt::Key_Escape);
    EXPECT_GT(linesOf("row.1.badge"), 10);
}

TEST_F(RacePageTest, EachServerReachesTheRaceAndBringsItsPolicies)
{
    finish();
    child<QComboBox>("server").setFocus();
    for (const Profile& profile : profiles()) {
        EXPECT_EQ(finish().main().standings[0].endState->setup.profile, &profile);
        EXPECT_TRUE(race().sceneView().accessibleDescription().contains(QString::fromUtf8(profile.title)));
        EXPECT_EQ(child<QListWidget>("contestants").count(), std::ssize(Contestant::all(profile)) + 3);
        press(Qt::Key_Down);
    }
}

TEST_F(RacePageTest, TabVisitsEveryControlInOrderAndThePictureIsDescribed)
{
    const QString hits = QLocale(QLocale::English).toString(qulonglong{finish().main().standings[0].hits});
    for (const Language language : {Language::Chinese, Language::English}) {
        setLanguage(language);
        settle();
        child<QWidget>("browse").setFocus();
        press(Qt::Key_Backtab, Qt::ShiftModifier);
        EXPECT_EQ(tabThrough(race()).join(' '), "workload browse server room roomUnit rate valueSize ttl sweep variant "
                                                "contestants start picture toSandbox export");
        EXPECT_TRUE(race().sceneView().accessibleDescription().contains(hits));
    }
}

TEST_F(RacePageTest, TheChoicesNeedNoScrollingOnASmallScreen)
{
    window().resize(1276, 684);
    for (std::size_t story = 0; story <= stories().size(); ++story) {
        if (story == stories().size())
            race().form().chooseFile(":/traces/web07.txt.gz");
        race().cancel();
        for (const Language language : {Language::Chinese, Language::English}) {
            setLanguage(language);
            settle();
            EXPECT_EQ(window().height(), 684);
            EXPECT_EQ(child<QListWidget>("contestants").verticalScrollBar()->maximum(), 0) << story;
        }
        press(Qt::Key_Down);
    }
}

TEST_F(RacePageTest, AnExportToAFullDiskSaysSoAndLeavesTheOldFileWhole)
{
    using enum RaceExport;
    finish();
    const QString path = dataFolder() + "/out";
    writeFile(path, "old");
    for (const RaceExport form : {ResultsCsv, SurvivorsCsv, Json, Png, Svg}) {
        {
            const FullDisk full;
            race().exportTo(path, form);
            finish();
        }
        EXPECT_TRUE(textOf("raceMessage").startsWith("Cannot save " + path));
        EXPECT_EQ(readFile(path).bytes, "old");
    }
}

TEST_F(RacePageTest, APolicyThatTheServerLacksSitsOutWithAWordAndComesBack)
{
    const std::size_t others = finish().main().standings.size();
    child<QComboBox>("server").setFocus();
    press(Qt::Key_Down);
    child<QListWidget>("contestants").findItems("allkeys-lrm", Qt::MatchExactly).front()->setCheckState(Qt::Checked);
    press(Qt::Key_Down);
    EXPECT_EQ(finish().main().standings.size(), others);
    EXPECT_EQ(textOf("raceMessage"), "Left out: allkeys-lrm. Only Redis 8.8 (the profile redis-8.8) has allkeys-lrm.");
    setLanguage(Language::Chinese);
    settle();
    EXPECT_TRUE(textOf("raceMessage").startsWith("未参赛"));
    press(Qt::Key_Up);
    EXPECT_EQ(finish().main().standings.size(), others + 1);
    EXPECT_EQ(textOf("raceMessage"), "");
}

TEST_F(RacePageTest, TheTimeAxisIsRoundAndARunningRaceSpeaksOnlyOfItsOwnContestants)
{
    finish();
    RaceShot shot = *race().finished();
    shot.run.result.finished = false;
    Canvas canvas(QSizeF(980, 640), Theme::light());
    layOutRace(canvas, shot, {});
    const Scene running = canvas.takeScene();
    for (const char* text : {"10 min", "20 min", "30 min", "drawn at the finish"})
        EXPECT_NE(shapeWithText(running, text), nullptr) << text;
    EXPECT_FALSE(shapeWithId(running, "verdict.details")->text.contains("belady"));
}

} // namespace
} // namespace keyglass::test
