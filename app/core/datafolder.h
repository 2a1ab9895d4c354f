#pragma once

#include <QString>

namespace keyglass {

// With those above it. Returns the cause of a failure, or an empty string.
QString makeFolder(const QString& path);
// As writeFile, for one of the program's own files, whose folder may not exist yet.
QString keepFile(const QString& path, const QByteArray& bytes);

} // namespace keyglass
