#pragma once

#include <QString>

#include <functional>

// Reading and writing the text files that users hand in: scripts and redis.conf.
namespace keyglass {

constexpr qint64 textFileLimit = qint64{256} << 20;

struct FileContent {
    QByteArray bytes;
    QString error;
};

// The path "-" is standard input. A file past the limit is refused.
FileContent readFile(const QString& path);
// Replaces the file only once all of it is written. Returns an error message, or an empty string.
QString writeFile(const QString& path, const QByteArray& bytes);

// Takes a line and its number. Returns an error message, or an empty string.
using LineReader = std::function<QString(QStringView, int)>;

// Decodes UTF-8, or what a byte-order mark names. Stops at the first error, and returns it with its place.
QString readLines(const QByteArray& bytes, const QString& fileName, const LineReader& readLine);

// "demo.redis, line 3: message". The file's name may be empty.
QString atLine(const QString& fileName, int line, const QString& message);

} // namespace keyglass
