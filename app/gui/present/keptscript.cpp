#include "app/gui/present/keptscript.h"

#include "app/core/datafolder.h"
#include "app/gui/sandbox/journal.h"

#include <QCoreApplication>

namespace keyglass {

QString KeptScript::keep(const Script& script)
{
    if (m_folder.isEmpty())
        return {};
    if (m_path.isEmpty())
        m_path = Journal::newPathIn(m_folder);
    const QString error = keepFile(m_path, scriptText(script.setup, script.inputs(), script.comments()));
    if (!error.isEmpty())
        return QCoreApplication::translate("KeptScript", "Your work is not being kept. %1").arg(error);
    Journal::dropOldest(m_folder);
    return {};
}

} // namespace keyglass
