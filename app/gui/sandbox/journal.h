#pragma once

#include "app/core/script.h"
#include "engine/timeline/timeline.h"

#include <QFile>
#include <QFileInfo>

namespace keyglass {

// Writes typed work to a script as it happens, so that neither closing nor a crash loses it. Each sandbox, branch and
// window gets a file of its own; only the closing comments are ever rewritten.
class Journal {
public:
    static constexpr qsizetype keptFiles = 100;
    // A file ends once clients' commands take this much of it.
    static constexpr qint64 keptClientBytes = qint64{8} << 20;

    // Without a folder it keeps nothing.
    Journal(QString folder, const Comments& comments) : m_folder(std::move(folder)), m_comments(comments) {}

    // Newest first.
    static QFileInfoList files(const QString& folder);
    static QString newPathIn(const QString& folder);
    // All but the kept ones.
    static void dropOldest(const QString& folder);
    // Where talks and comparisons keep theirs, which are not the sandbox to continue with.
    static QString talksIn(const QString& folder);

    // Appends the inputs not yet written. Returns a message the first time that writing fails, or stops.
    QString catchUp(const Timeline& timeline);
    // The timeline is about to be cut or replaced: completes this file, and leaves the next input to a new one.
    void close(const Timeline& timeline);
    // The window is closing: makes this the newest file, even if the timeline was only opened.
    void leave(const Timeline& timeline);

private:
    bool start(const Setup& setup);
    QString stop();
    void stamp(bool fresh);
    bool writeClosing();
    bool writeAddedTime(const Timeline& timeline);
    bool write(const Timeline& timeline, std::size_t number);

    QString m_folder;
    const Comments& m_comments;
    QFile m_file;
    std::size_t m_written = 0;
    // How much time the last input held when it was written. A running clock goes on adding to it.
    Milliseconds m_writtenTime = 0;
    // Where the next input goes, over the closing comments.
    qint64 m_end = 0;
    qint64 m_stamp = 0;
    qint64 m_clientBytes = 0;
    bool m_failed = false;
    bool m_stopped = false;
};

} // namespace keyglass
