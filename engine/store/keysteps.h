#pragma once

#include "engine/store/database.h"

// Steps about one key, which the step's focus names, and about the two tables.
namespace keyglass {

enum class DeleteCause : std::uint8_t {
    Del,
    Unlink,
    Overwrite,
    PastDeadline,
    LazyExpiry,
    ActiveExpiry,
    Eviction,
    // A collection lost its last element.
    Emptied,
};

namespace step {

struct LookedUp {
    bool found = false;
};

struct DeadlineChecked {
    Milliseconds deadline = 0;
    bool dead = false;
};

struct LruStamped {
    Milliseconds idleBefore = 0;
};

struct LfuRolled {
    int stored = 0;
    int decayed = 0;
    int counter = 0;
    double chance = 0;
    double roll = 0;
};

enum class Part : std::uint8_t { IntObject, EmbeddedObject, RawObject, ValueSds, Name, Entry };

struct Allocated {
    Part part = Part::Entry;
    std::uint64_t requested = 0;
    std::uint64_t given = 0;
};

// The one block for a value's header, its key and perhaps its expiry and text, where the layout embeds the key.
struct ObjectBuilt {
    enum class Reason : std::uint8_t { NewKey, NewValue, NewName, ExpirySlot };

    Reason reason = Reason::NewKey;
    std::uint64_t requested = 0;
    std::uint64_t given = 0;
    // The object that it replaces, now freed, or 0.
    std::uint64_t oldBlock = 0;
    // The block of a text that did not fit beside the key, or 0.
    std::uint64_t movedOutBytes = 0;
};

struct SharedIntegerUsed {};

struct Linked {
    // The link that the table allocated for it, or 0. An entry that was told as Allocated does not count.
    std::uint64_t linkBytes = 0;
};

// The entry points at its new value; the old one is the focus's loose value.
struct ValueSwapped {
    // The object stays, with the key in it, and only its pointer changes.
    bool keepsObject = false;
};

struct IntegerRewritten {};

// A write that fitted the string's length or spare room.
struct WrittenInPlace {
    std::uint64_t addedBytes = 0;
};

struct SdsGrown {
    std::uint64_t oldBlock = 0;
    std::uint64_t requested = 0;
    std::uint64_t given = 0;
};

struct DeadlineSet {
    Milliseconds deadline = 0;
    bool newEntry = false;
    // What the expires table allocated for a new entry, or 0.
    std::uint64_t linkBytes = 0;
};

struct DeadlineRemoved {
    bool keyIsGoing = false;
    // What the expires table freed, or 0.
    std::uint64_t linkBytes = 0;
};

struct Unlinked {
    DeleteCause cause = DeleteCause::Del;
    // The link that the table freed, or 0. An entry that KeyFreed tells of does not count.
    std::uint64_t linkBytes = 0;
};

struct ValueFreed {
    DeleteCause cause = DeleteCause::Del;
    std::uint64_t bytes = 0;
    // Background freeing was asked for, but the value was not worth handing over.
    bool tooSmallForBackground = false;
};

// The name and the entry, where they have blocks of their own.
struct KeyFreed {
    std::uint64_t bytes = 0;
};

struct Flushed {
    std::uint64_t keys = 0;
    std::uint64_t bytes = 0;
};

// From 0 buckets it is the table's first array; otherwise a rehash begins, unless an empty array is simply swapped.
struct TableResized {
    Table table = Table::Keyspace;
    std::uint32_t from = 0;
    std::uint32_t to = 0;
};

struct GrowthPutOff {
    Table table = Table::Keyspace;
    std::uint32_t to = 0;
};

struct ChainsMoved {
    Table table = Table::Keyspace;
    std::uint64_t entries = 0;
    bool byCron = false;
};

struct RehashFinished {
    Table table = Table::Keyspace;
    std::uint64_t freedBytes = 0;
};

} // namespace step
} // namespace keyglass
