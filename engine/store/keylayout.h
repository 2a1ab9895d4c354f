#pragma once

#include "engine/heap/heap.h"
#include "engine/store/sds.h"

#include <optional>
#include <string_view>

namespace keyglass {

constexpr std::uint64_t expirySlotBytes = 8;

// The parts of the one block that holds an object's header and its key. They lie in this order, except that Redis
// puts the expiry first.
struct ObjectShape {
    std::uint64_t header = 0;
    std::uint64_t expiry = 0;
    // A byte that says where the name's text starts, and its sds.
    std::uint64_t name = 0;
    // An embstr's sds.
    std::uint64_t value = 0;

    std::uint64_t request() const { return header + expiry + name + value; }
};

// What an object has to hold.
struct ObjectContents {
    std::uint64_t nameLength = 0;
    // Of a value that is embedded.
    std::optional<std::uint64_t> valueLength;
    bool hasExpiry = false;
};

// One field of an object's header.
struct HeaderField {
    enum class Holds : std::uint8_t {
        Type,
        Encoding,
        Clock,
        References,
        HasKey,
        HasExpiry,
        HasValue,
        Pointer,
        PointerUnlessEmbedded
    };

    Holds holds = Holds::Type;
    std::string_view name;
    int bits = 0;
};

// Where a server keeps a key's name, value and deadline.
struct KeyLayout {
    std::span<const HeaderField> header;
    // The name and the deadline lie in the value's object. Otherwise each has blocks of its own, and only
    // embstrLimit applies.
    bool embedsKey = false;
    // The longest argument that may become an embstr.
    std::size_t embstrLimit = 0;
    // An sds header must be able to record its whole block, so the wider ones begin a few bytes sooner, and
    // a trimmed string keeps its size class's slack.
    bool sdsCoversBlock = false;
    bool expiryComesFirst = false;
    // An overwrite drops the TTL only after building the new object, which so has a slot for it.
    bool dropsTtlLate = false;
    // An integer below this arrives as a shared object, which no key keeps, and so always gets a new object.
    std::int64_t passingSharedIntegers = 0;
    // Whether an embstr stays one beside its key.
    bool (*fitsBesideKey)(const ObjectContents& contents) = nullptr;
    // It may give an expiry slot that was not asked for.
    ObjectShape (*shapeOf)(const Heap& heap, const ObjectContents& contents) = nullptr;

    // The server's counterparts of sds::growableTypeFor and sds::typeFor.
    SdsType growableSdsFor(std::uint64_t capacity) const;
    SdsType sdsFor(std::uint64_t length) const;
};

// Redis 7.2: an entry points at a name and at a robj.
extern const KeyLayout separateKeyLayout;
// Redis 8.8's kvobj.
extern const KeyLayout kvobjLayout;
extern const KeyLayout valkeyObjectLayout;

} // namespace keyglass
