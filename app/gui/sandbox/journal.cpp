#include "app/gui/sandbox/journal.h"

#include "app/core/datafolder.h"
#include "engine/timeline/client.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QUuid>

using namespace Qt::StringLiterals;

namespace keyglass {

QFileInfoList Journal::files(const QString& folder)
{
    return folder.isEmpty() ? QFileInfoList() : QDir(folder).entryInfoList({u"*.redis"_s}, QDir::Files, QDir::Time);
}

QString Journal::newPathIn(const QString& folder)
{
    const QString stamp = QDateTime::currentDateTime().toString(u"yyyy-MM-dd-hhmmss-"_s);
    return QDir(folder).filePath(stamp + QUuid::createUuid().toString(QUuid::Id128).left(8) + u".redis"_s);
}

void Journal::dropOldest(const QString& folder)
{
    for (const QFileInfo& old : files(folder).mid(keptFiles))
        QFile::remove(old.filePath());
}

QString Journal::talksIn(const QString& folder)
{
    return folder.isEmpty() ? folder : folder + u"/talks"_s;
}

QString Journal::catchUp(const Timeline& timeline)
{
    if (m_folder.isEmpty() || m_stopped)
        return {};
    const bool fresh = !m_file.isOpen();
    const qint64 wholeBytes = fresh ? 0 : m_end;
    if (timeline.forgotten() > (fresh ? 0 : m_written))
        return stop();
    const QString noFolder = fresh ? makeFolder(m_folder) : QString();
    bool written = fresh ? start(timeline.setup()) : m_file.seek(m_end) && writeAddedTime(timeline);
    while (written && m_written < timeline.size() && m_clientBytes <= keptClientBytes)
        written = write(timeline, ++m_written);
    if (written && writeClosing() && m_file.flush()) {
        stamp(fresh);
        // Only now, or a full disk would trade the old files for empty ones.
        if (fresh)
            dropOldest(m_folder);
        m_failed = false;
        return m_clientBytes > keptClientBytes ? stop() : QString();
    }
    const QString error =
        QCoreApplication::translate("Journal", "Your work is not being kept in %1: %2. Use File > Save to keep it.")
            .arg(QDir::toNativeSeparators(m_folder), noFolder.isEmpty() ? m_file.errorString() : noFolder);
    m_file.close();
    // Half a line would read as another command.
    if (fresh)
        m_file.remove();
    else
        QFile::resize(m_file.fileName(), wholeBytes);
    return std::exchange(m_failed, true) ? QString() : error;
}

void Journal::close(const Timeline& timeline)
{
    if (m_file.isOpen() || m_failed)
        catchUp(timeline);
    m_file.close();
    m_stopped = false;
    // Nobody has been told of a failure here, so the next file's is news.
    m_failed = false;
}

void Journal::leave(const Timeline& timeline)
{
    if (timeline.size() > 0)
        catchUp(timeline);
}

// The system's own stamps are so coarse that a branch would tie with the file that it has just left.
void Journal::stamp(bool fresh)
{
    m_stamp = std::max(QDateTime::currentMSecsSinceEpoch(), m_stamp + (fresh ? 1 : 0));
    m_file.setFileTime(QDateTime::fromMSecsSinceEpoch(m_stamp), QFile::FileModificationTime);
}

bool Journal::writeClosing()
{
    m_end = m_file.pos();
    return m_file.write(closingText(m_written, m_comments)) >= 0;
}

bool Journal::writeAddedTime(const Timeline& timeline)
{
    Milliseconds added = 0;
    if (m_writtenTime > 0 && m_written > timeline.forgotten())
        timeline.unpack(m_written, [&](const Input& input) { added = input.duration - m_writtenTime; });
    m_writtenTime += added;
    return added == 0 || m_file.write(scriptLine({.duration = added})) >= 0;
}

QString Journal::stop()
{
    m_stopped = true;
    m_file.close();
    return QCoreApplication::translate("Journal", "Clients have sent too much for Recent work to keep this sandbox "
                                                  "from here on. Use File > Save to keep it.");
}

bool Journal::write(const Timeline& timeline, std::size_t number)
{
    QByteArray lines = commentsAbove(number, m_comments);
    timeline.unpack(number, [&](const Input& input) {
        m_writtenTime = input.duration;
        if (m_clientBytes > keptClientBytes)
            return;
        const QByteArray line = scriptLine(input);
        m_clientBytes += clientCommandIn(input) ? line.size() : 0;
        lines += line;
    });
    return m_file.write(lines) >= 0;
}

bool Journal::start(const Setup& setup)
{
    m_file.setFileName(newPathIn(m_folder));
    m_written = 0;
    m_writtenTime = 0;
    m_clientBytes = 0;
    return m_file.open(QIODevice::WriteOnly | QIODevice::NewOnly) && m_file.write(scriptHeader(setup)) >= 0;
}

} // namespace keyglass
