#pragma once

#include "app/core/settings.h"

#include <QStringList>

namespace keyglass {

// What a redis.conf means to the model. With an error, which names the line and the cause, nothing else is set.
struct ConfigFile {
    SetupChanges changes;
    // Directives that the model does not have, whether Redis does or not.
    int skipped = 0;
    // For the user: misspelt and unknown directives, includes, and last the counts.
    QStringList notes;
    QString error;
};

// The file's name is only for messages. The profile is the one chosen for the run, if any.
ConfigFile parseConfigFile(const QByteArray& bytes, const QString& fileName = {}, const Profile* profile = nullptr);
ConfigFile loadConfigFile(const QString& path, const Profile* profile = nullptr);

} // namespace keyglass
