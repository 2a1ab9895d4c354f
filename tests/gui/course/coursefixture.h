#pragma once

#include "app/core/textfile.h"
#include "app/gui/course/coursepage.h"
#include "app/gui/course/lessonrun.h"
#include "tests/gui/support/windowfixture.h"

#include <QCoreApplication>
#include <QTextDocumentFragment>

namespace keyglass::test {

// The window with its Lessons page. Each action also waits until the lesson has been played or judged.
class CourseTest : public WindowTest {
protected:
    CourseTest() { addPage(); }

    void addPage() const
    {
        addCoursePage(window(), dataFolder());
        settle();
    }

    CoursePage& course() const { return *window().findChild<CoursePage*>(); }
    const LessonRun::State& state() const { return course().run()->state(); }
    bool isDone() const { return state().phase == LessonRun::Phase::Done; }

    void wait() const
    {
        settle();
        while (course().run() != nullptr && course().run()->isBusy())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        settle();
    }

    // Steps count from 1.
    void open(const QString& lesson, int step = 0) const
    {
        ASSERT_EQ(showCourse(window()).open(lesson), "");
        wait();
        if (step > 0)
            tap("step" + QString::number(step));
    }

    void tap(const QString& widgetName) const
    {
        click(widgetName);
        wait();
    }

    void key(Qt::Key pressed, Qt::KeyboardModifiers modifiers = Qt::NoModifier) const
    {
        press(pressed, modifiers);
        wait();
    }

    void say(const QString& line) const
    {
        type(line);
        key(Qt::Key_Return);
    }

    testing::AssertionResult shows(const QString& labelName, const QString& part) const
    {
        const QString text = QTextDocumentFragment::fromHtml(textOf(labelName)).toPlainText();
        return testing::AssertionResult(text.contains(part)) << text.toStdString();
    }

    // Returns its path.
    QString saveLesson(const QByteArray& steps) const
    {
        QString path = m_own.filePath("own.yaml");
        writeFile(path, "id: own\nlanguages: [en]\ntitle: {en: Own}\nsteps:\n" + steps);
        return path;
    }

private:
    QTemporaryDir m_own;
};

} // namespace keyglass::test
