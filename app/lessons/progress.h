#pragma once

#include <QJsonObject>
#include <QStringList>

#include <map>

namespace keyglass::lessons {

constexpr int progressFormatVersion = 1;

// What a learner has done: timestamped records, by section and id. Any part of the program may start a section.
// Each change is merged with the file under a lock, the later record winning, so several windows can share it.
class Progress {
public:
    struct Record {
        // Unix time in milliseconds.
        qint64 time = 0;
        QJsonObject data;
    };
    using Section = std::map<QString, Record>;
    using Sections = std::map<QString, Section>;

    // Without a folder, nothing is kept.
    explicit Progress(const QString& dataFolder);
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress();

    Section section(const QString& name) const;
    // Stamps the record and saves.
    void put(const QString& section, const QString& id, const QJsonObject& data);
    // Takes in what other windows have saved, and tries again to save what could not be.
    void refresh();
    // What went wrong with the file since the last call, to show to the user.
    QStringList takeNotices();

    // Both return an error message, or an empty string. Importing merges.
    QString exportTo(const QString& path);
    QString importFrom(const QString& path);

    bool isFinished(const QString& lessonId) const;
    void finish(const QString& lessonId);
    // Where to go on from, counting from 0.
    std::size_t stepReached(const QString& lessonId) const;
    // 0 for never.
    qint64 lastWorkedOn(const QString& lessonId) const;
    void reachStep(const QString& lessonId, std::size_t step);

private:
    // Returns false if the file must be left alone.
    bool mergeFile();
    void merge(const Sections& sections);
    template <typename Change>
    void update(const Change& change);
    void notify(const QString& notice);

    QString m_path;
    Sections m_sections;
    QStringList m_notices;
    // Those about the file's content, which are given once. A failure to save is given each time.
    QStringList m_told;
    bool m_unsaved = false;
};

} // namespace keyglass::lessons
