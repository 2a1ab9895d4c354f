#pragma once

#include "app/core/script.h"

namespace keyglass {

// Keeps a talk that was typed into in Recent work: all of it, with what is still to come.
class KeptScript {
public:
    // Without a folder it keeps nothing.
    explicit KeptScript(QString folder) : m_folder(std::move(folder)) {}

    // Returns an error message, or an empty string.
    QString keep(const Script& script);
    // The next script gets a file of its own.
    void startAfresh() { m_path.clear(); }

private:
    QString m_folder;
    QString m_path;
};

} // namespace keyglass
