#include "app/gui/program/pages.h"
#include "app/gui/widgets/commandedit.h"
#include "app/gui/widgets/console.h"
#include "app/gui/widgets/look.h"
#include "app/gui/widgets/picturecursor.h"
#include "app/gui/widgets/picturereader.h"
#include "app/gui/widgets/sceneview.h"
#include "app/gui/widgets/stage.h"
#include "app/gui/widgets/transcript.h"
#include "tests/gui/access/accessfixture.h"

#include <QAccessible>
#include <QAction>
#include <QToolTip>
#include <QTreeView>
#include <QtCore/qtestsupport_core.h>

// Qt reports events only while assistive technology is connected, and has no public way to pretend that some is.
// These two exported functions of its platform layer do, without the need for its private headers.
class QPlatformAccessibility { // NOLINT(misc-use-internal-linkage)
public:
    void setActive(bool active);
};

class QPlatformIntegration {
public:
    QPlatformAccessibility* accessibility() const;
};

namespace keyglass::test {
namespace {

// What assistive technology has been told. Qt's hook is a plain function.
QStringList& heard()
{
    static QStringList texts;
    return texts;
}

void listen(QAccessibleEvent* event)
{
    const QAccessibleInterface* source = event->accessibleInterface();
    if (source != nullptr && event->type() == QAccessible::Focus)
        heard().push_back(source->text(QAccessible::Name));
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    if (event->type() == QAccessible::Announcement)
        heard().push_back(static_cast<QAccessibleAnnouncementEvent*>(event)->message());
#else
    if (event->type() == QAccessible::ObjectShow && source != nullptr && source->role() == QAccessible::Notification)
        heard().push_back(source->text(QAccessible::Name));
#endif
}

bool hears(const QString& words)
{
    return QTest::qWaitFor([&words] { return !heard().filter(words).isEmpty(); }, 60'000);
}

class Keyboard : public AccessTest {
public:
    Keyboard()
    {
        QPlatformIntegration().accessibility()->setActive(true);
        QAccessible::installUpdateHandler(listen);
    }

    ~Keyboard() override
    {
        QAccessible::installUpdateHandler(nullptr);
        QPlatformIntegration().accessibility()->setActive(false);
        reduceMotion.setChecked(false);
        heard().clear();
    }

protected:
    SceneView& picture() const { return page().stage().sceneView(); }
    const Shape* ringed() const { return PictureCursor::of(picture()).shape(); }

    void moveRingTo(const Action& action) const
    {
        for (std::size_t presses = 0; presses < scene().size(); ++presses) {
            press(Qt::Key_Right, Qt::ShiftModifier);
            if (ringed()->action == action)
                return;
        }
        FAIL() << "the ring never gets there";
    }
};

TEST_F(Keyboard, ArrowsReachAllThatCanBeClickedOrHoveredInEachView)
{
    run("SET a 1 EX 100");
    run("RPUSH list x y");
    press(Qt::Key_G, Qt::ControlModifier);
    for (const View& view : views()) {
        page().stage().showView(view);
        QSet<QString> visited;
        for (press(Qt::Key_Right); ringed() != nullptr && !visited.contains(ringed()->id); press(Qt::Key_Right))
            visited.insert(ringed()->id);
        for (const Shape& shape : scene()) {
            const bool wanted = !shape.rect.isEmpty() && (isClickable(shape) || !shape.tip.isEmpty());
            EXPECT_TRUE(!wanted || visited.contains(shape.id)) << shape.id.toStdString();
        }
    }
}

TEST_F(Keyboard, EnterPressesAButtonInThePicture)
{
    press(Qt::Key_G, Qt::ControlModifier);
    press(Qt::Key_Right, Qt::ShiftModifier);
    const QString line = std::get<TypeCommand>(ringed()->action).line.section('\n', 0, 0);
    EXPECT_TRUE(heard().value(heard().size() - 1).startsWith(line));
    press(Qt::Key_Return);
    EXPECT_TRUE(transcript().contains(line));
    press(Qt::Key_G, Qt::ControlModifier);
    EXPECT_TRUE(page().console().edit().hasFocus());
}

TEST_F(Keyboard, AKeyShowsItsTipAndOpensInTheObjectView)
{
    run("SET first 1");
    run("SET second 2");
    press(Qt::Key_2, Qt::ControlModifier);
    press(Qt::Key_G, Qt::ControlModifier);
    moveRingTo(KeyRef{0, "first"});
    EXPECT_TRUE(QToolTip::text().contains("first"));
    press(Qt::Key_Return, Qt::ShiftModifier);
    EXPECT_EQ(viewName(), "object");
    EXPECT_NE(shapeWithText(scene(), "f"), nullptr);
}

TEST_F(Keyboard, DownAndUpMoveTheRingThatWay)
{
    run("SET k hello");
    press(Qt::Key_G, Qt::ControlModifier);
    press(Qt::Key_Down);
    const qreal first = ringed()->rect.center().y();
    press(Qt::Key_Down);
    const qreal second = ringed()->rect.center().y();
    EXPECT_GT(second, first);
    press(Qt::Key_Up);
    EXPECT_LT(ringed()->rect.center().y(), second);
}

TEST_F(Keyboard, TheKeyListOpensAndSorts)
{
    run("MSET a 1 b 2");
    press(Qt::Key_K, Qt::ControlModifier | Qt::ShiftModifier);
    const auto* table = qobject_cast<QTreeView*>(QApplication::focusWidget());
    ASSERT_NE(table, nullptr);
    const auto startsWith = [table](const char* name) {
        return QTest::qWaitFor([=] { return table->model()->index(0, 0).data() == name; }, 60'000);
    };
    // From the bytes to the name.
    for (int column = 4; column > 0; --column)
        press(Qt::Key_Left);
    EXPECT_TRUE(startsWith("a"));
    press(Qt::Key_Space);
    EXPECT_TRUE(startsWith("b"));
}

TEST_F(Keyboard, SettingsOpenWithTheFocus)
{
    press(Qt::Key_Comma, Qt::ControlModifier);
    press(Qt::Key_Tab);
    press(Qt::Key_Up);
    EXPECT_TRUE(transcript().contains("CONFIG SET maxmemory-policy"));
    press(Qt::Key_Comma, Qt::ControlModifier);
    EXPECT_TRUE(page().console().edit().hasFocus());
}

TEST_F(Keyboard, TabbingThroughTheSettingsRunsNoCommand)
{
    press(Qt::Key_Comma, Qt::ControlModifier);
    for (int box = 0; box < 12; ++box)
        press(Qt::Key_Tab);
    EXPECT_FALSE(transcript().contains("CONFIG SET"));
}

TEST_F(Keyboard, ABoxIsReadWithItsNameAndATipWithoutItsMarkup)
{
    press(Qt::Key_Comma, Qt::ControlModifier);
    press(Qt::Key_Tab);
    const QAccessibleInterface* box = QAccessible::queryAccessibleInterface(QApplication::focusWidget());
    const auto labels = box->relations(QAccessible::Label);
    ASSERT_EQ(labels.size(), 1);
    EXPECT_EQ(labels.front().first->text(QAccessible::Name), "maxmemory-policy");
    EXPECT_TRUE(box->text(QAccessible::Description).startsWith("Which keys"));
}

TEST_F(Keyboard, EnterInTheTranscriptReplaysThatCommand)
{
    run("SET a 1");
    run("GET a");
    press(Qt::Key_Backtab, Qt::ShiftModifier);
    ASSERT_TRUE(page().console().transcript().hasFocus());
    press(Qt::Key_Up);
    press(Qt::Key_Up);
    press(Qt::Key_Return);
    EXPECT_EQ(player().recording().number, 1U);
}

TEST_F(Keyboard, TheDividerMovesAsFarAsTheColumnsAllow)
{
    const int usual = page().console().width();
    press(Qt::Key_Tab);
    EXPECT_EQ(QApplication::focusWidget()->grab().toImage().pixelColor(5, 50), currentTheme().accent);
    press(Qt::Key_Right);
    EXPECT_EQ(page().console().width(), usual + 40);
    press(Qt::Key_Left);
    EXPECT_EQ(page().console().width(), usual);
    press(Qt::Key_Home);
    EXPECT_EQ(page().console().width(), page().console().minimumWidth());
    press(Qt::Key_End);
    EXPECT_GT(page().console().width(), usual + 40);
}

TEST_F(Keyboard, TheFiguresAreReadAndExplainedWithTheFocusOnThem)
{
    run("SET a 1");
    for (int presses = 0; presses < 30 && !heard().contains("Figures"); ++presses)
        press(Qt::Key_Tab);
    EXPECT_TRUE(QApplication::focusWidget()->accessibleDescription().contains(textOf("figure0")));
    EXPECT_TRUE(QToolTip::text().contains("used_memory"));
}

TEST_F(Keyboard, TheSheetListsWhatTheWindowHasNow)
{
    window().addAction("A &later addition", Qt::Key_F12);
    press(Qt::Key_F1);
    for (const char* row :
         {"F12\nA later addition", "PgDown\nStep forward", "Ctrl+O\nOpen a script", "Right\nNext part"})
        EXPECT_TRUE(lookup().contains(row)) << row;
}

TEST_F(Keyboard, RepliesAndStepsAreAnnounced)
{
    enter("ECHO hello");
    EXPECT_TRUE(hears("\"hello\""));
    enter("SET k hello");
    press(Qt::Key_PageDown);
    EXPECT_TRUE(hears(textOf("sentence")));
}

TEST_F(Keyboard, ThePlannersVerdictAndTheInterviewsQuestionAndAnswerAreAnnounced)
{
    addPages(window(), {}, {});
    window().showPage("planner");
    EXPECT_TRUE(hears("It fits"));
    window().showPage("interview");
    EXPECT_TRUE(hears("How much memory does SET k hello really take?"));
    press(Qt::Key_Return);
    EXPECT_TRUE(hears("64 bytes for 6 bytes of data"));
    press(Qt::Key_1);
    EXPECT_TRUE(hears("Ticked: A 24-byte"));
}

TEST_F(Keyboard, ThePicturesTextsAreItsAccessibleChildren)
{
    run("SET greeting hello");
    const QAccessibleInterface* reader = QAccessible::queryAccessibleInterface(&picture());
    QStringList names;
    for (int index = 0; index < reader->childCount(); ++index) {
        EXPECT_EQ(reader->indexOfChild(reader->child(index)), index);
        names.push_back(reader->child(index)->text(QAccessible::Name));
    }
    EXPECT_TRUE(names.contains("robj header"));
    for (const Shape& shape : scene())
        EXPECT_TRUE(shape.text.isEmpty() || names.contains(shape.text.trimmed())) << shape.id.toStdString();
    const QAccessibleInterface* last = reader->child(reader->childCount() - 1);
    picture().animateTo({}, 0);
    EXPECT_FALSE(last->isValid());
}

TEST_F(Keyboard, WithReducedMotionPicturesChangeAtOnce)
{
    enter("SET k hello");
    player().stepForward();
    EXPECT_TRUE(picture().isAnimating());
    press(Qt::Key_M, Qt::ControlModifier | Qt::ShiftModifier);
    const Scene before = scene();
    player().stepForward();
    EXPECT_FALSE(picture().isAnimating());
    EXPECT_NE(scene(), before);
}

} // namespace
} // namespace keyglass::test
