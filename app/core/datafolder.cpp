#include "app/core/datafolder.h"

#include "app/core/coretext.h"
#include "app/core/textfile.h"

#include <QFileInfo>

#include <filesystem>

namespace keyglass {

// QDir::mkpath does not tell why it fails.
QString makeFolder(const QString& path)
{
    std::error_code error;
    std::filesystem::create_directories(QFileInfo(path).filesystemFilePath(), error);
    return error ? QString::fromLocal8Bit(error.message()) : QString();
}

QString keepFile(const QString& path, const QByteArray& bytes)
{
    const QString cause = makeFolder(QFileInfo(path).path());
    return cause.isEmpty() ? writeFile(path, bytes) : CoreText::tr("Cannot save %1: %2").arg(path, cause);
}

} // namespace keyglass
