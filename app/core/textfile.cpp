#include "app/core/textfile.h"

#include "app/core/coretext.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>

namespace keyglass {
namespace {

QString tooLarge(const QString& path)
{
    return CoreText::tr("%1 is larger than the limit of %2 MiB.").arg(path, QString::number(textFileLimit >> 20));
}

QString cannotRead(const QString& path, const QString& reason)
{
    return CoreText::tr("Cannot read %1: %2").arg(path, reason);
}

} // namespace

FileContent readFile(const QString& path)
{
    if (QFileInfo(path).isDir())
        return {.error = cannotRead(path, CoreText::tr("it is a folder"))};
    QFile file(path);
    if (!(path == u'-' ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)))
        return {.error = cannotRead(path, file.errorString())};

    // A pipe has no size to check beforehand.
    constexpr qint64 chunkBytes = 1 << 20;
    QByteArray bytes;
    while (std::max<qint64>(file.size(), bytes.size()) <= textFileLimit) {
        const QByteArray chunk = file.read(chunkBytes);
        if (file.error() != QFile::NoError)
            return {.error = cannotRead(path, file.errorString())};
        if (chunk.isEmpty())
            return {.bytes = bytes};
        bytes += chunk;
    }
    return {.error = tooLarge(path)};
}

QString writeFile(const QString& path, const QByteArray& bytes)
{
    if (bytes.size() > textFileLimit)
        return tooLarge(path);
    QSaveFile file(path);
    // In Qt 6.4, commit overlooks a failure of its own flush, and puts the cut file in the old one's place.
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() && file.commit())
        return {};
    return CoreText::tr("Cannot save %1: %2").arg(path, file.errorString());
}

QString readLines(const QByteArray& bytes, const QString& fileName, const LineReader& readLine)
{
    QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                          QStringConverter::Flag::Stateless);
    QString text = decode(bytes);
    text.replace(QLatin1StringView("\r\n"), QLatin1StringView("\n")).replace(u'\r', u'\n');
    int number = 0;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        if (const QString error = readLine(line, ++number); !error.isEmpty())
            return atLine(fileName, number, error);
    }
    return {};
}

QString atLine(const QString& fileName, int line, const QString& message)
{
    if (fileName.isEmpty())
        return CoreText::tr("Line %1: %2").arg(QString::number(line), message);
    return CoreText::tr("%1, line %2: %3").arg(fileName, QString::number(line), message);
}

} // namespace keyglass
