#pragma once

#include "app/lessons/library.h"
#include "app/lessons/progress.h"

#include <QFileSystemWatcher>
#include <QStackedWidget>
#include <QTimer>

namespace keyglass {

class CourseMap;
class LessonRun;
class MainWindow;
class SandboxPage;

// The Lessons page: the map, or a lesson on a sandbox of its own.
class CoursePage : public QStackedWidget {
    Q_OBJECT

public:
    // Without a data folder, progress is not kept.
    explicit CoursePage(const QString& dataFolder);
    ~CoursePage() override;

    // A lesson's id, or a file or folder of the user's own, which is then reloaded on each save.
    // Returns an error message if it is none of those, or an empty string.
    QString open(const QString& idOrPath);
    // Null while the map is shown.
    LessonRun* run() const;
    // The lessons' own; null until one is opened.
    SandboxPage* sandboxPage() const { return m_sandbox; }

private:
    void makeSandbox();
    void start(const lessons::LessonFile& file);
    void showPart(QWidget* part);
    void keepProgress();
    void showNotices();
    void openOwn(const QString& path);
    void loadOwn();
    void reloadOwn();

    lessons::Progress m_progress;
    lessons::Library m_course;
    lessons::Library m_own;
    QString m_ownPath;
    QFileSystemWatcher m_watcher;
    QTimer m_reloadDelay;
    CourseMap* m_map;
    SandboxPage* m_sandbox = nullptr;
    LessonRun* m_run = nullptr;
};

void addCoursePage(MainWindow& window, const QString& dataFolder);
// Switches to the page. `showCourse(window).open(id)` opens a lesson from anywhere.
CoursePage& showCourse(MainWindow& window);

} // namespace keyglass
