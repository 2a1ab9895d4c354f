#include "app/gui/sandbox/journal.h"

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

QString Journal::catchUp(const Timeline& timeline)
{
    if (m_folder.isEmpty())
        return {};
    const bool fresh = !m_file.isOpen();
    const qint64 wholeBytes = fresh ? 0 : m_file.pos();
    bool written = !fresh || start(timeline.setup());
    for (; written && m_written < timeline.size(); ++m_written)
        written =
            m_file.write(commentsAbove(m_written + 1, m_comments) + scriptLine(timeline.inputs()[m_written])) >= 0;
    if (written && m_file.flush()) {
        // Only now, or a full disk would trade the old files for empty ones.
        for (const QFileInfo& old : fresh ? files(m_folder).mid(keptFiles) : QFileInfoList())
            QFile::remove(old.filePath());
        m_failed = false;
        return {};
    }
    const QString error =
        QCoreApplication::translate("Journal", "Your work is not being kept in %1: %2. Use File > Save to keep it.")
            .arg(QDir::toNativeSeparators(m_folder), m_file.errorString());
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
    if (m_file.isOpen())
        catchUp(timeline);
    m_file.close();
}

bool Journal::start(const Setup& setup)
{
    const QDir folder(m_folder);
    folder.mkpath(u"."_s);
    const QString stamp = QDateTime::currentDateTime().toString(u"yyyy-MM-dd-hhmmss-"_s);
    m_file.setFileName(folder.filePath(stamp + QUuid::createUuid().toString(QUuid::Id128).left(8) + u".redis"_s));
    m_written = 0;
    return m_file.open(QIODevice::WriteOnly | QIODevice::NewOnly) && m_file.write(scriptHeader(setup)) >= 0;
}

} // namespace keyglass
