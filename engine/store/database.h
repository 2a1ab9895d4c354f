#pragma once

#include "engine/store/dict.h"
#include "engine/store/object.h"

namespace keyglass {

// Unix time, or a span of it.
using Milliseconds = std::int64_t;

using KeyId = EntryId;

// What a read needs lies side by side: the value's access bits, the name and the TTL.
struct Key {
    Object value;
    Bytes name;
    EntryId ttl = noEntry;        // in the expires table
    BlockId entryBlock = noBlock; // its link in the table, if it has one
    BlockId nameBlock = noBlock;  // none where the name lies in the object
};

// The expires table's entry. It shares the key's name. Newer servers keep the deadline in the key's object.
struct Ttl {
    Milliseconds deadline = 0;
    KeyId key = noEntry;
    BlockId entryBlock = noBlock;
};

enum class Table : std::uint8_t { Keyspace, Expires };

struct Database {
    explicit Database(const TableType& type = classicDict) : keys(type), expires(type) {}
    Dict<Key> keys;
    Dict<Ttl> expires;
    std::uint64_t expiryCursor = 0;
    Milliseconds averageTtl = 0;

    bool hasTtl(KeyId id) const { return keys[id].ttl != noEntry; }
    Milliseconds deadlineOf(KeyId id) const { return expires[keys[id].ttl].deadline; }
    // A key is still alive during the very millisecond of its deadline.
    bool isDead(KeyId id, Milliseconds now) const { return hasTtl(id) && now > deadlineOf(id); }
    KeyId keyAt(Table table, EntryId id) const { return table == Table::Keyspace ? id : expires[id].key; }

    template <typename Use>
    decltype(auto) withTable(Table table, const Use& use) const
    {
        return table == Table::Keyspace ? use(keys) : use(expires);
    }

    template <typename Use>
    decltype(auto) editTable(Table table, const Use& use)
    {
        return table == Table::Keyspace ? use(keys) : use(expires);
    }

    std::size_t sizeOf(Table table) const { return table == Table::Keyspace ? keys.size() : expires.size(); }
};

} // namespace keyglass
