#include "app/gui/widgets/filemenu.h"

#include "app/gui/sandbox/journal.h"
#include "app/gui/widgets/look.h"
#include "app/gui/widgets/sandboxpage.h"
#include "app/gui/widgets/savedialog.h"

#include <QDateTime>
#include <QFileDialog>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

constexpr qsizetype listedSandboxes = 15;
constexpr qsizetype listedTalks = 6;
constexpr qint64 previewBytes = 40;

QString firstCommandIn(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return {};
    while (!file.atEnd()) {
        if (const QString line = QString::fromUtf8(file.readLine(4096)).simplified();
            !line.isEmpty() && !line.startsWith(u'#'))
            return line.left(previewBytes);
    }
    return {};
}

} // namespace

FileMenu::FileMenu(SandboxPage& page, SetupChanges changes, QString journalFolder, QWidget* parent)
    : QMenu(parent), m_page(page), m_changes(std::move(changes)), m_journalFolder(std::move(journalFolder)),
      m_recent(new QMenu(this))
{
    QAction* fresh = addAction({}, QKeySequence::New, this, &FileMenu::startNew);
    QAction* opening = addAction({}, QKeySequence::Open, this, &FileMenu::askOpen);
    m_recent->setObjectName(u"recentWork"_s);
    addMenu(m_recent);
    QAction* saving = addAction({}, QKeySequence::Save, this, &FileMenu::askSave);
    m_lastSeparator = addSeparator(); // NOLINT(*-prefer-member-initializer): it follows the actions above
    QAction* quitting = addAction({}, Qt::CTRL | Qt::Key_Q, parent, &QWidget::close);
    // The menu is the sandbox's, but quitting works on every page.
    parent->addAction(quitting);
    connect(m_recent, &QMenu::aboutToShow, this, &FileMenu::listRecentWork);
    onLanguage(this, [this, fresh, opening, saving, quitting] {
        setTitle(tr("&File"));
        fresh->setText(tr("&New sandbox"));
        opening->setText(tr("&Open a script…"));
        m_recent->setTitle(tr("&Recent work"));
        saving->setText(tr("&Save as a script…"));
        quitting->setText(tr("&Quit"));
    });
}

void FileMenu::open(const QString& path, Player::Opening opening)
{
    m_page.player().open(opening, [path, changes = m_changes] {
        Script script = loadScript(path);
        script.setup = changes.appliedTo(script.setup);
        // The built-in scripts' limits and captions are written for the default server.
        if (path.startsWith(u':'))
            script.setup = SetupChanges{.profile = &profiles().front()}.appliedTo(script.setup);
        return script;
    });
}

void FileMenu::saveAs(const QString& path)
{
    m_lastPath = path;
    m_page.player().sandbox().save(path);
}

QString FileMenu::scriptName() const
{
    return QFileInfo(m_lastPath).completeBaseName();
}

void FileMenu::addSection(const QList<QAction*>& section)
{
    insertSeparator(m_lastSeparator);
    insertActions(m_lastSeparator, section);
}

QString FileMenu::lastWork() const
{
    return Journal::files(m_journalFolder).value(0).filePath();
}

void FileMenu::startNew()
{
    m_lastPath.clear();
    const Setup setup =
        SetupChanges{.profile = &m_page.player().present().profile()}.appliedTo(m_changes.appliedTo({}));
    m_page.player().open(Player::Opening::ShowEnd, [setup] { return Script{setup}; });
}

void FileMenu::askOpen()
{
    const QString path = QFileDialog::getOpenFileName(&m_page, tr("Open a script"), m_lastPath,
                                                      tr("Scripts (*.redis *.txt);;All files (*)"));
    if (!path.isEmpty())
        open(m_lastPath = path);
}

void FileMenu::askSave()
{
    const QString path =
        askWhereToSave(&m_page, tr("Save as a script"), m_lastPath.isEmpty() ? u"sandbox.redis"_s : m_lastPath,
                       tr("Scripts (*.redis *.txt);;All files (*)"));
    if (!path.isEmpty())
        saveAs(path);
}

void FileMenu::listRecentWork()
{
    m_recent->clear();
    listJournals(m_journalFolder, listedSandboxes);
    const QString talks = Journal::talksIn(m_journalFolder);
    if (!Journal::files(talks).isEmpty()) {
        m_recent->addSeparator();
        m_recent->addAction(tr("Talks and comparisons"))->setEnabled(false);
        listJournals(talks, listedTalks);
    }
    if (m_recent->isEmpty())
        m_recent->addAction(tr("What you type is kept here"))->setEnabled(false);
}

void FileMenu::listJournals(const QString& folder, qsizetype most)
{
    for (const QFileInfo& file : Journal::files(folder).mid(0, most)) {
        const QString when = file.lastModified().toString(u"yyyy-MM-dd hh:mm"_s);
        m_recent->addAction(when + u"   "_s + firstCommandIn(file.filePath()).replace(u'&', u"&&"_s), this,
                            [this, file] { open(file.filePath()); });
    }
}

} // namespace keyglass
