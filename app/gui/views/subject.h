#pragma once

#include "app/gui/views/shot.h"

namespace keyglass {

// The part of a key's picture that a step is about.
enum class Spot : std::uint8_t {
    None,
    Bucket,
    KeyTable,
    ExpiresTable,
    Entry,
    Name,
    Value,
    LooseValue,
    Links,
    TtlEntry
};

// The key that the Object view shows, with whatever the step adds if it is about that key.
struct Subject {
    Subject(const Shot& of, const KeyRef& ref);

    const Object* looseValue() const { return focus.looseValue ? &*focus.looseValue : nullptr; }
    const Object* mainValue() const { return key != nullptr ? &key->value : looseValue(); }

    template <typename Kind>
    const Kind* stepHere() const
    {
        return inFocus ? shot.as<Kind>() : nullptr;
    }

    const Shot& shot;
    const Database& db;
    Bytes name;
    KeyId id;
    // Null if it is not in the keyspace.
    const Key* key;
    bool inFocus;
    Focus focus;
    Spot spot;
};

} // namespace keyglass
