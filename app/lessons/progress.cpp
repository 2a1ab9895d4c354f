#include "app/lessons/progress.h"

#include "app/core/datafolder.h"
#include "app/core/textfile.h"
#include "app/lessons/mistake.h"

#include <QDateTime>
#include <QDir>
#include <QJsonDocument>
#include <QLockFile>
#include <QStringDecoder>

using namespace Qt::StringLiterals;

namespace keyglass::lessons {
namespace {

constexpr auto finishedLessons = "finished-lessons"_L1;
constexpr auto lessonSteps = "lesson-steps"_L1;
constexpr int lockWaitMilliseconds = 2000;
// The largest whole number that JSON carries everywhere.
constexpr qint64 latestTime = qint64{1} << 53;

struct Parsed {
    enum class Outcome : std::uint8_t { Read, Damaged, Newer };

    Outcome outcome = Outcome::Damaged;
    Progress::Sections sections;
};

Parsed parse(const QByteArray& bytes)
{
    const QString text =
        QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8))(bytes);
    const QJsonObject root = QJsonDocument::fromJson(text.toUtf8()).object();
    const qint64 format = root["keyglass-progress"_L1].toInteger();
    if (format > progressFormatVersion)
        return {Parsed::Outcome::Newer};
    if (format < 1 || !root["sections"_L1].isObject())
        return {};
    Parsed parsed{Parsed::Outcome::Read};
    const QJsonObject sections = root["sections"_L1].toObject();
    for (const QString& name : sections.keys()) {
        if (!sections[name].isObject())
            return {};
        const QJsonObject records = sections[name].toObject();
        for (const QString& id : records.keys()) {
            const QJsonValue record = records[id];
            const qint64 time = record["time"_L1].toInteger(-1);
            if (time < 0 || time > latestTime || !record["data"_L1].isObject())
                return {};
            parsed.sections[name][id] = {time, record["data"_L1].toObject()};
        }
    }
    return parsed;
}

QByteArray serialise(const Progress::Sections& sections)
{
    QJsonObject all;
    for (const auto& [name, section] : sections) {
        QJsonObject records;
        for (const auto& [id, record] : section)
            records[id] = QJsonObject{{u"time"_s, record.time}, {u"data"_s, record.data}};
        all[name] = records;
    }
    return QJsonDocument({{u"keyglass-progress"_s, progressFormatVersion}, {u"sections"_s, all}}).toJson();
}

QString unusedNameBeside(const QString& path)
{
    for (int number = 1;; ++number) {
        if (QString name = u"%1.unreadable-%2"_s.arg(path, QString::number(number)); !QFileInfo::exists(name))
            return name;
    }
}

} // namespace

Progress::Progress(const QString& dataFolder)
    : m_path(dataFolder.isEmpty() ? QString() : dataFolder + "/progress.json"_L1)
{
    refresh();
}

Progress::~Progress()
{
    if (m_unsaved)
        refresh();
}

// The change returns whether there is anything to save. It is kept in memory even if saving fails.
template <typename Change>
void Progress::update(const Change& change)
{
    if (m_path.isEmpty()) {
        change();
        return;
    }
    makeFolder(QFileInfo(m_path).path());
    QLockFile lock(m_path + ".lock"_L1);
    const bool locked = lock.tryLock(lockWaitMilliseconds);
    const bool writable = mergeFile();
    m_unsaved = change() || m_unsaved;
    if (!m_unsaved || !writable)
        return;
    // If there is no room or no right to make the lock, the write fails too, and names the cause.
    const QString error = !locked && lock.error() == QLockFile::LockFailedError
                              ? LessonText::tr("Progress cannot be saved, as %1 cannot be locked.").arg(m_path)
                              : keepFile(m_path, serialise(m_sections));
    m_unsaved = !error.isEmpty();
    if (m_unsaved && !m_notices.contains(error))
        m_notices.push_back(error);
}

Progress::Section Progress::section(const QString& name) const
{
    const auto found = m_sections.find(name);
    return found == m_sections.end() ? Section() : found->second;
}

void Progress::put(const QString& section, const QString& id, const QJsonObject& data)
{
    update([&] {
        // Later than the record that it replaces, even if the clock has been set back.
        Record& record = m_sections[section][id];
        record = {std::min(std::max(QDateTime::currentMSecsSinceEpoch(), record.time + 1), latestTime), data};
        return true;
    });
}

void Progress::refresh()
{
    if (m_unsaved || QFileInfo::exists(m_path))
        update([] { return false; });
}

QStringList Progress::takeNotices()
{
    return std::exchange(m_notices, {});
}

QString Progress::exportTo(const QString& path)
{
    refresh();
    return writeFile(path, serialise(m_sections));
}

QString Progress::importFrom(const QString& path)
{
    const FileContent content = readFile(path);
    if (!content.error.isEmpty())
        return content.error;
    const Parsed parsed = parse(content.bytes);
    if (parsed.outcome == Parsed::Outcome::Newer)
        return LessonText::tr("%1 is from a newer Keyglass. Nothing was imported.").arg(path);
    if (parsed.outcome == Parsed::Outcome::Damaged)
        return LessonText::tr("%1 is not a progress file, or is damaged. Nothing was imported.").arg(path);
    update([&] {
        merge(parsed.sections);
        return true;
    });
    return {};
}

bool Progress::isFinished(const QString& lessonId) const
{
    return section(finishedLessons).contains(lessonId);
}

void Progress::finish(const QString& lessonId)
{
    put(finishedLessons, lessonId, {});
    reachStep(lessonId, 0);
}

std::size_t Progress::stepReached(const QString& lessonId) const
{
    return static_cast<std::size_t>(std::max(section(lessonSteps)[lessonId].data.value("step"_L1).toInt(), 0));
}

qint64 Progress::lastWorkedOn(const QString& lessonId) const
{
    return section(lessonSteps)[lessonId].time;
}

void Progress::reachStep(const QString& lessonId, std::size_t step)
{
    put(lessonSteps, lessonId, {{u"step"_s, static_cast<qint64>(step)}});
}

bool Progress::mergeFile()
{
    if (!QFileInfo::exists(m_path))
        return true;
    const FileContent content = readFile(m_path);
    const Parsed parsed = parse(content.bytes);
    merge(parsed.sections);
    if (parsed.outcome == Parsed::Outcome::Read)
        return true;
    if (parsed.outcome == Parsed::Outcome::Newer) {
        notify(LessonText::tr("%1 is from a newer Keyglass. It is left alone, and progress is not saved.").arg(m_path));
        return false;
    }
    const QString aside = unusedNameBeside(m_path);
    const bool moved = content.error.isEmpty() && QDir().rename(m_path, aside);
    notify(moved ? LessonText::tr("The progress file could not be read. It has been set aside as %1.").arg(aside)
                 : LessonText::tr("%1 cannot be read. It is left alone, and progress is not saved.").arg(m_path));
    return moved;
}

void Progress::merge(const Sections& sections)
{
    for (const auto& [name, section] : sections) {
        for (const auto& [id, record] : section) {
            if (Record& own = m_sections[name][id]; record.time >= own.time)
                own = record;
        }
    }
}

void Progress::notify(const QString& notice)
{
    if (m_told.contains(notice))
        return;
    m_told.push_back(notice);
    m_notices.push_back(notice);
}

} // namespace keyglass::lessons
