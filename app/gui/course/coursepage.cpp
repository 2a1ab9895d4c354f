#include "app/gui/course/coursepage.h"

#include "app/gui/course/coursemap.h"
#include "app/gui/course/lessoncard.h"
#include "app/gui/course/lessonrun.h"
#include "app/gui/course/parts.h"
#include "app/gui/widgets/commandedit.h"
#include "app/gui/widgets/console.h"
#include "app/gui/widgets/look.h"
#include "app/gui/widgets/mainwindow.h"
#include "app/gui/widgets/sandboxpage.h"
#include "app/gui/widgets/transcript.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

using lessons::LessonFile;

constexpr auto pageName = "lessons"_L1;
constexpr int lowestConsole = 150;
// An editor saves in several moves.
constexpr int reloadDelayMilliseconds = 150;

const LessonFile* fileAt(const lessons::Library& library, const QString& path)
{
    const auto found = std::ranges::find(library.files, path, &LessonFile::path);
    return found == library.files.end() ? nullptr : &*found;
}

} // namespace

CoursePage::CoursePage(const QString& dataFolder)
    : m_progress(dataFolder), m_course(lessons::loadLibrary()), m_map(new CourseMap(m_course, m_own, m_progress, this))
{
    addWidget(m_map);
    setFocusProxy(m_map);
    connect(m_map, &CourseMap::lessonChosen, this, &CoursePage::start);
    connect(m_map, &CourseMap::pathChosen, this, &CoursePage::openOwn);
    m_reloadDelay.setSingleShot(true);
    m_reloadDelay.setInterval(reloadDelayMilliseconds);
    connect(&m_reloadDelay, &QTimer::timeout, this, &CoursePage::reloadOwn);
    for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        connect(&m_watcher, signal, &m_reloadDelay, qOverload<>(&QTimer::start));
    stylePage(this, courseStyleSheet, largeCourseType());
}

// Before the members that it refers to. Otherwise the stack would show it as the sandbox goes.
CoursePage::~CoursePage()
{
    delete m_map;
}

QString CoursePage::open(const QString& idOrPath)
{
    if (const LessonFile* file = m_course.findAsked(idOrPath))
        start(*file);
    else if (QFileInfo::exists(idOrPath))
        openOwn(idOrPath);
    else
        return m_course.unknownId(idOrPath);
    return {};
}

LessonRun* CoursePage::run() const
{
    return currentWidget() == m_sandbox ? m_run : nullptr;
}

void CoursePage::makeSandbox()
{
    m_sandbox = new SandboxPage({}, {}, this);
    addWidget(m_sandbox);
    m_run = new LessonRun(*m_sandbox, m_sandbox);
    Console& console = m_sandbox->console();
    console.setMinimumHeight(lowestConsole);
    auto* card = new LessonCard(*m_run, console, m_sandbox);
    m_sandbox->addSidePanel(card);
    connect(card, &LessonCard::focusWanted, m_sandbox, &QWidget::setFocusProxy);
    connect(&console.edit(), &CommandEdit::entered, card, [card](const QString& text) {
        if (text.isEmpty())
            card->proceed();
    });
    connect(card, &LessonCard::mapRequested, this, [this] { showPart(m_map); });
    connect(card, &LessonCard::finishRequested, this, [this] {
        // First, so that a failure to save takes its place.
        m_map->showNotice(tr("You have finished “%1”.").arg(m_run->file().lesson->title.plain()), false);
        showPart(m_map);
    });
    connect(m_run, &LessonRun::phaseChanged, this, &CoursePage::keepProgress);
    connect(&m_sandbox->player().sandbox(), &Sandbox::finished, this, &CoursePage::showNotices);
}

void CoursePage::start(const LessonFile& file)
{
    if (m_sandbox == nullptr)
        makeSandbox();
    showPart(m_sandbox);
    m_run->start(file, m_progress.stepReached(file.lesson->id));
}

void CoursePage::showPart(QWidget* part)
{
    setCurrentWidget(part);
    setFocusProxy(part);
    part->setFocus();
}

void CoursePage::keepProgress()
{
    const QString& id = m_run->file().lesson->id;
    if (m_run->state().phase == LessonRun::Phase::Done && m_run->isOnLastStep())
        m_progress.finish(id);
    else if (m_run->state().played && m_progress.stepReached(id) != m_run->index())
        m_progress.reachStep(id, m_run->index());
    showNotices();
}

void CoursePage::showNotices()
{
    // A sandbox that is still being opened would wipe them from the console.
    if (m_sandbox->player().sandbox().isBusy())
        return;
    for (const QString& notice : m_progress.takeNotices())
        m_sandbox->console().transcript().addLine(notice, Transcript::Tone::Error);
}

void CoursePage::openOwn(const QString& path)
{
    m_ownPath = QFileInfo(path).absoluteFilePath();
    loadOwn();
    if (const LessonFile* file = fileAt(m_own, m_ownPath); file != nullptr && file->lesson)
        start(*file);
    else
        showPart(m_map);
}

// Many editors save by replacing the file, which ends a watch on it, so the folder is watched as well.
void CoursePage::loadOwn()
{
    m_own = lessons::loadLibrary(m_ownPath);
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.empty())
        m_watcher.removePaths(watched);
    const QFileInfo own(m_ownPath);
    m_watcher.addPath(own.isDir() ? m_ownPath : own.path());
    for (const LessonFile& file : m_own.files)
        m_watcher.addPath(file.path);
    m_map->refresh();
}

void CoursePage::reloadOwn()
{
    const QString path = run() != nullptr ? m_run->file().path : QString();
    const LessonFile* before = fileAt(m_own, path);
    const std::size_t fingerprint = before != nullptr ? before->fingerprint : 0;
    loadOwn();
    const LessonFile* file = fileAt(m_own, path);
    if (file == nullptr || file->fingerprint == fingerprint)
        return;
    if (file->lesson)
        m_run->start(*file, m_run->index());
    else
        m_run->fail(mistakesIn({.files = {*file}}));
}

void addCoursePage(MainWindow& window, const QString& dataFolder)
{
    window.addPage(
        pageName, [] { return CoursePage::tr("Lessons"); }, [dataFolder] { return new CoursePage(dataFolder); });
}

CoursePage& showCourse(MainWindow& window)
{
    return dynamic_cast<CoursePage&>(*window.showPage(pageName));
}

} // namespace keyglass
