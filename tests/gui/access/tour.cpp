#include "tests/gui/access/tour.h"

#include "app/gui/course/coursepage.h"
#include "app/gui/course/lessonrun.h"
#include "app/gui/interview/coach.h"
#include "app/gui/planner/plannerpage.h"
#include "app/gui/present/presenter.h"
#include "app/gui/program/pages.h"
#include "app/gui/race/contestantpicker.h"
#include "app/gui/widgets/picturereader.h"
#include "app/gui/widgets/sceneview.h"

#include <QMenu>
#include <QToolButton>
#include <QtCore/qtestsupport_core.h>

namespace keyglass::test {

QString describe(const QWidget& widget)
{
    return QString("%1 %2 in %3")
        .arg(widget.metaObject()->className(), widget.objectName(), widget.parentWidget()->metaObject()->className());
}

Tour::Tour()
{
    addPages(window(), {}, {});
    settle();
}

void Tour::waitUntil(const std::function<bool()>& ready) const
{
    settle();
    EXPECT_TRUE(QTest::qWaitFor(ready, 300'000));
    settle();
}

void Tour::key(Qt::Key pressed, Qt::KeyboardModifiers modifiers) const
{
    press(pressed, modifiers);
    waitFor(window().findChild<Presenter*>());
}

void Tour::tour()
{
    tourSandbox();
    tourLessons();
    window().showPage("compare");
    for (const Qt::Key pressed : {Qt::Key_F5, Qt::Key_PageDown, Qt::Key_F4, Qt::Key_Escape}) {
        key(pressed);
        stopAt("comparison");
    }
    const auto* race = window().showPage("race")->findChild<SceneView*>();
    stopAt("race");
    key(Qt::Key_Return, Qt::ControlModifier);
    waitUntil([race] { return std::ranges::any_of(race->scene(), isClickable); });
    stopAt("running race");
    key(Qt::Key_Escape);
    window().findChild<ContestantPicker*>()->findChild<QToolButton*>()->click();
    stopAtDialog("policy dialog");
    waitFor(qobject_cast<planner::PlannerPage*>(window().showPage("planner")));
    stopAt("planner");
    window().showPage("interview");
    for (int mode = 0; mode < 7; ++mode) {
        waitFor(window().findChild<interview::Coach*>());
        key(static_cast<Qt::Key>(Qt::Key_1 + mode), Qt::AltModifier);
        waitFor(window().findChild<interview::Coach*>());
        stopAt("interview");
    }
}

void Tour::tourSandbox()
{
    run("SET a 1");
    run("GET a");
    key(Qt::Key_PageUp, Qt::ControlModifier);
    for (const auto& [pressed, modifiers] : {std::pair{Qt::Key_Comma, Qt::KeyboardModifiers(Qt::ControlModifier)},
                                             {Qt::Key_K, Qt::ControlModifier | Qt::ShiftModifier},
                                             {Qt::Key_F5, {}},
                                             {Qt::Key_Escape, {}}}) {
        key(pressed, modifiers);
        stopAt("sandbox");
    }
    for (const Qt::Key pressed : {Qt::Key_F1, Qt::Key_F3}) {
        key(pressed);
        stopAtDialog("lookup");
    }
    player().sandbox().listen(0);
    waitUntil([this] { return player().sandbox().isListening(); });
    stopAt("listening");
    player().sandbox().stopListening();
    waitUntil([this] { return !player().sandbox().isListening(); });
    window().toolsMenu().actions().front()->trigger();
    stopAtDialog("port dialog");
}

void Tour::tourLessons()
{
    CoursePage& course = showCourse(window());
    stopAt("lesson map");
    course.open(lessons::loadLibrary().files.front().lesson->id);
    for (int step = 0; step < 3; ++step) {
        waitFor(course.run());
        stopAt("lesson");
        key(Qt::Key_F2);
        waitFor(course.run());
        stopAt("solved lesson");
        key(Qt::Key_Right, Qt::AltModifier);
    }
    for (const Qt::Key pressed : {Qt::Key_F5, Qt::Key_Escape}) {
        key(pressed);
        stopAt("presented lesson");
    }
}

void Tour::stopAtDialog(const QString& place)
{
    ASSERT_NE(QApplication::activeModalWidget(), nullptr) << place.toStdString();
    stopAt(place);
    closeDialog();
}

void Tour::stopAt(const QString& place)
{
    settle();
    inspect(QApplication::activeModalWidget() != nullptr ? *QApplication::activeModalWidget() : window(), place);
}

} // namespace keyglass::test
