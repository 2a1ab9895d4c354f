#include "app/gui/course/coursemap.h"

#include "app/gui/course/cardtext.h"
#include "app/gui/course/parts.h"
#include "app/gui/widgets/look.h"
#include "app/gui/widgets/savedialog.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLabel>
#include <QProgressBar>

using namespace Qt::StringLiterals;

namespace keyglass {

using lessons::LessonFile;

namespace {

constexpr int tilesInAFullColumn = 7;

// Chinese may break between any two characters, so word joiners go between them all.
QString unbreakable(QString text)
{
    return text.replace(u' ', QChar::Nbsp).split(QString(), Qt::SkipEmptyParts).join(u'\u2060');
}

QBoxLayout* addColumn(QBoxLayout& row)
{
    auto* column = new QVBoxLayout;
    column->setSpacing(6);
    column->addStretch(1);
    row.addLayout(column, 1);
    return column;
}

// Empty unless all the chapter's lessons run on one server, which its heading then names for them.
QString commonServer(const lessons::Library& course, lessons::Chapter chapter)
{
    QStringList servers;
    for (const LessonFile& file : course.files) {
        if (file.lesson && file.lesson->chapter == chapter)
            servers.push_back(lessons::titleOf(*file.lesson->setup.profile));
    }
    servers.removeDuplicates();
    return servers.size() == 1 ? servers.front() : QString();
}

} // namespace

QString mistakesIn(const lessons::Library& library)
{
    constexpr qsizetype mostShown = 6;
    QStringList lines(library.error.isEmpty() ? 0 : 1, library.error);
    for (const LessonFile& file : library.files) {
        for (const lessons::Mistake& mistake : file.mistakes)
            lines.push_back(mistake.in(QFileInfo(file.path).fileName()));
    }
    return lines.mid(0, mostShown).join(u'\n') + (lines.size() > mostShown ? u"\n…"_s : QString());
}

CourseMap::CourseMap(const lessons::Library& course, const lessons::Library& own, lessons::Progress& progress,
                     QWidget* parent)
    : QWidget(parent), m_course(course), m_own(own), m_progress(progress), m_tally(plainLabel(this, "muted")),
      m_bar(new QProgressBar(this)), m_notice(proseLabel(this, u"notice"_s, "good")),
      m_mistakes(proseLabel(this, u"mistakes"_s, "bad")), m_scroll(new FittingScrollArea(this))
{
    auto* header = new QHBoxLayout;
    header->setSpacing(8);
    m_continue = addButton(*header, u"continue"_s);
    m_continue->setProperty("role", u"primary"_s);
    header->addSpacing(8);
    header->addWidget(m_bar);
    header->addWidget(m_tally);
    header->addStretch();
    addFileButtons(*header);
    m_tally->setObjectName(u"tally"_s);
    m_bar->setTextVisible(false);
    m_bar->setMaximumWidth(140);
    m_notice->hide();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 14, 18, 10);
    layout->setSpacing(10);
    layout->addLayout(header);
    layout->addWidget(m_notice);
    layout->addWidget(m_mistakes);
    layout->addWidget(m_scroll, 1);
    (new QVBoxLayout(m_scroll->widget()))->setContentsMargins({});

    setFocusProxy(m_continue);
    connect(m_continue, &QPushButton::clicked, this, [this] {
        if (const LessonFile* next = nextLesson())
            Q_EMIT lessonChosen(*next);
    });
    onLanguage(this, [this] { refresh(); });
    onTheme(this, [this] { refresh(); });
}

void CourseMap::refresh()
{
    if (!isVisible())
        return;
    m_progress.refresh();
    if (const QStringList notices = m_progress.takeNotices(); !notices.empty())
        showNotice(notices.join(u'\n'), true);
    const auto finished = std::ranges::count_if(m_course.files, [this](const LessonFile& file) {
        return file.lesson && m_progress.isFinished(file.lesson->id);
    });
    m_bar->setMaximum(static_cast<int>(m_course.files.size()));
    m_bar->setValue(static_cast<int>(finished));
    m_tally->setText(tr("%1 of %2 lessons finished").arg(finished).arg(m_course.files.size()));
    const LessonFile* next = nextLesson();
    m_continue->setVisible(next != nullptr);
    if (next != nullptr) {
        const QString form = m_progress.stepReached(next->lesson->id) > 0 ? tr("Continue: %1") : tr("Start: %1");
        m_continue->setText(form.arg(next->lesson->title.plain()).replace(u'&', "&&"_L1));
    }
    setProse(*m_mistakes, escaped(mistakesIn(m_own)));
    layOutChapters();
}

void CourseMap::showNotice(const QString& text, bool isTrouble)
{
    setRole(*m_notice, isTrouble ? "bad" : "good");
    setProse(*m_notice, escaped(text));
}

void CourseMap::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void CourseMap::hideEvent(QHideEvent* /*event*/)
{
    m_notice->hide();
}

QPushButton* CourseMap::addButton(QBoxLayout& row, const QString& name)
{
    auto* button = new QPushButton(this);
    button->setObjectName(name);
    button->setAutoDefault(true);
    row.addWidget(button);
    return button;
}

void CourseMap::addFileButtons(QBoxLayout& row)
{
    QPushButton* file = addButton(row, u"openFile"_s);
    QPushButton* folder = addButton(row, u"openFolder"_s);
    QPushButton* exporting = addButton(row, u"export"_s);
    QPushButton* importing = addButton(row, u"import"_s);
    const auto choose = [this](const QString& path) {
        if (!path.isEmpty())
            Q_EMIT pathChosen(path);
    };
    connect(file, &QPushButton::clicked, this,
            [choose, this] { choose(QFileDialog::getOpenFileName(this, {}, {}, tr("Lessons (*.yaml *.yml)"))); });
    connect(folder, &QPushButton::clicked, this, [choose, this] { choose(QFileDialog::getExistingDirectory(this)); });
    connect(exporting, &QPushButton::clicked, this, &CourseMap::exportProgress);
    connect(importing, &QPushButton::clicked, this, &CourseMap::importProgress);
    onLanguage(this, [=] {
        file->setText(tr("Open a lesson…"));
        folder->setText(tr("Open a folder…"));
        exporting->setText(tr("Export progress…"));
        importing->setText(tr("Import…"));
    });
}

void CourseMap::exportProgress()
{
    const QString path = askWhereToSave(this, {}, u"keyglass-progress.json"_s, tr("Progress (*.json)"));
    if (path.isEmpty())
        return;
    const QString error = m_progress.exportTo(path);
    showNotice(error.isEmpty() ? tr("Your progress is saved as %1.").arg(path) : error, !error.isEmpty());
}

void CourseMap::importProgress()
{
    const QString path = QFileDialog::getOpenFileName(this, {}, {}, tr("Progress (*.json)"));
    if (path.isEmpty())
        return;
    const QString error = m_progress.importFrom(path);
    showNotice(error.isEmpty() ? tr("%1 has been merged into your progress.").arg(path) : error, !error.isEmpty());
    refresh();
}

void CourseMap::layOutChapters()
{
    if (m_chapters != nullptr) {
        m_chapters->hide();
        m_chapters->deleteLater();
    }
    m_chapters = new QWidget(m_scroll->widget());
    auto* row = new QHBoxLayout(m_chapters);
    row->setContentsMargins(0, 0, 4, 0);
    row->setSpacing(12);
    QBoxLayout* column = nullptr;
    for (int number = 0; const LessonFile& file : m_own.files) {
        if (file.lesson && number == 0) {
            column = addColumn(*row);
            addHeading(*column, tr("Your lessons"), {});
        }
        if (file.lesson)
            addTile(*column, file, ++number, true);
    }
    std::optional<lessons::Chapter> chapter;
    for (int number = 0; const LessonFile& file : m_course.files) {
        if (!file.lesson)
            continue;
        const QString server = commonServer(m_course, file.lesson->chapter);
        if (std::exchange(chapter, file.lesson->chapter) != file.lesson->chapter) {
            // This short chapter fits under the one before, which keeps the columns wide.
            if (column == nullptr || chapter != lessons::Chapter::Newer)
                column = addColumn(*row);
            addHeading(*column, titleOf(file.lesson->chapter), server);
        }
        addTile(*column, file, ++number, server.isEmpty());
    }
    m_scroll->widget()->layout()->addWidget(m_chapters);
    m_chapters->show();
}

void CourseMap::addHeading(QBoxLayout& column, const QString& title, const QString& server)
{
    QLabel* heading = proseLabel(m_chapters, {}, "title");
    setProse(*heading, u"%1&nbsp; <span style='font-size: 13px; font-weight: normal'>%2</span>"_s.arg(
                           escaped(title), coloured(escaped(server), currentTheme().muted)));
    column.insertWidget(column.count() - 1, heading);
}

void CourseMap::addTile(QBoxLayout& column, const LessonFile& file, int number, bool namesServer)
{
    const lessons::Lesson& lesson = *file.lesson;
    const Theme& theme = currentTheme();
    const bool finished = m_progress.isFinished(lesson.id);
    QString status = lesson.minutes > 0 ? tr("%1 min").arg(lesson.minutes) : QString();
    if (const std::size_t step = m_progress.stepReached(lesson.id); step > 0)
        status = tr("step %1 of %2").arg(std::min(step + 1, lesson.steps.size())).arg(lesson.steps.size());
    else if (finished)
        status = tr("✓ finished");
    const QString server = lessons::titleOf(*lesson.setup.profile);

    auto* tile = new ProseButton(m_chapters, "lesson-"_L1 + lesson.id);
    QStringList details(namesServer ? 1 : 0, escaped(server));
    if (!lesson.summary.empty())
        details.push_back(inlineHtml(lesson.summary));
    const QString summary = details.empty() ? QString() : "<br>"_L1 + details.join(u" · "_s);
    tile->setProse(u"<b>%1&nbsp; %2</b>&nbsp; %3%4"_s.arg(QString::number(number), inlineHtml(lesson.title),
                                                          coloured(escaped(unbreakable(status)), theme.accent),
                                                          coloured(summary, theme.muted)),
                   u"%1, %2, %3"_s.arg(lesson.title.plain(), status, server));
    setRole(*tile, finished ? "right" : "");
    connect(tile, &QPushButton::clicked, this, [this, file] { Q_EMIT lessonChosen(file); });
    // On a tall screen the tiles share the room, and a short column leaves the share of those that it lacks.
    column.insertWidget(column.count() - 1, tile, 1);
    column.setStretch(column.count() - 1, std::max(tilesInAFullColumn + 2 - column.count(), 0));
}

const LessonFile* CourseMap::nextLesson() const
{
    const LessonFile* next = nullptr;
    for (const LessonFile& file : m_course.files) {
        if (!file.lesson || m_progress.isFinished(file.lesson->id))
            continue;
        if (next == nullptr || m_progress.lastWorkedOn(file.lesson->id) > m_progress.lastWorkedOn(next->lesson->id))
            next = &file;
    }
    return next;
}

} // namespace keyglass
