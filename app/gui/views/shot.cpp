#include "app/gui/views/shot.h"

#include "engine/store/keyspace.h"

namespace keyglass {

std::optional<KeyRef> Shot::subject() const
{
    if (view.selected)
        return view.selected;
    if (const Focus& focus = step().focus; focus.name)
        return KeyRef{focus.database, focus.name->toString()};
    if (recording.subject && findKey(sim, database(), *recording.subject) != noEntry)
        return KeyRef{database(), *recording.subject};
    const Dict<Key>& keys = db().keys;
    if (keys.empty())
        return std::nullopt;
    KeyId newest = keys.slotCount() - 1;
    while (!keys.contains(newest))
        --newest;
    return keyRef(newest);
}

KeyId Shot::subjectId() const
{
    const std::optional<KeyRef> key = subject();
    return key && key->database == database() ? findKey(sim, key->database, key->name) : noEntry;
}

QString idOf(QStringView prefix, const Database& db, KeyId id)
{
    return prefix.toString() + QString::number(std::uint64_t{id} << 32 | db.keys.hashOf(id), 36);
}

} // namespace keyglass
