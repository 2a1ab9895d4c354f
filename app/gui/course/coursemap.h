#pragma once

#include "app/lessons/library.h"
#include "app/lessons/progress.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QProgressBar;
class QPushButton;

namespace keyglass {

class FittingScrollArea;

// The lessons by chapter, with how far the learner has come in each.
class CourseMap : public QWidget {
    Q_OBJECT

public:
    // The second library is the user's own lessons, and may be empty.
    CourseMap(const lessons::Library& course, const lessons::Library& own, lessons::Progress& progress,
              QWidget* parent);

    void refresh();
    // Until the next one, or until the user leaves the map.
    void showNotice(const QString& text, bool isTrouble);

Q_SIGNALS:
    void lessonChosen(const lessons::LessonFile& file);
    void pathChosen(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QPushButton* addButton(QBoxLayout& row, const QString& name);
    void addFileButtons(QBoxLayout& row);
    void exportProgress();
    void importProgress();
    void layOutChapters();
    void addHeading(QBoxLayout& column, const QString& title, const QString& server);
    void addTile(QBoxLayout& column, const lessons::LessonFile& file, int number, bool namesServer);
    // The unfinished lesson that was last worked on, or else the first. Null once all are finished.
    const lessons::LessonFile* nextLesson() const;

    const lessons::Library& m_course;
    const lessons::Library& m_own;
    lessons::Progress& m_progress;
    QLabel* m_tally;
    QProgressBar* m_bar;
    QPushButton* m_continue = nullptr;
    QLabel* m_notice;
    QLabel* m_mistakes;
    FittingScrollArea* m_scroll;
    QWidget* m_chapters = nullptr;
};

// One a line, with file, line and cause.
QString mistakesIn(const lessons::Library& library);

} // namespace keyglass
