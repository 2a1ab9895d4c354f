#include "engine/store/keylayout.h"

#include "engine/store/object.h"

namespace keyglass {
namespace {

constexpr std::uint64_t pointerBytes = 8;
// From this length a name is costly to copy, so its object gets the expiry slot in advance.
constexpr std::uint64_t longName = 128;

using Holds = HeaderField::Holds;

constexpr auto robjHeader = std::to_array<HeaderField>({
    {Holds::Type, "type", 4},
    {Holds::Encoding, "encoding", 4},
    {Holds::Clock, "lru", 24},
    {Holds::References, "refcount", 32},
    {Holds::Pointer, "ptr", 64},
});

constexpr auto kvobjHeader = std::to_array<HeaderField>({
    {Holds::Type, "type", 4},
    {Holds::Encoding, "encoding", 4},
    {Holds::References, "refcount", 23},
    {Holds::HasKey, "iskvobj", 1},
    {Holds::HasExpiry, "metabits", 8},
    {Holds::Clock, "lru", 24},
    {Holds::Pointer, "ptr", 64},
});

constexpr auto valkeyHeader = std::to_array<HeaderField>({
    {Holds::Type, "type", 4},
    {Holds::Encoding, "encoding", 4},
    {Holds::Clock, "lru", 24},
    {Holds::HasExpiry, "hasexpire", 1},
    {Holds::HasKey, "hasembkey", 1},
    {Holds::HasValue, "hasembval", 1},
    {Holds::References, "refcount", 29},
    {Holds::PointerUnlessEmbedded, "val_ptr", 64},
});

std::uint64_t nameBytes(std::uint64_t length)
{
    // This copy never grows, so even an empty one has the shortest header.
    return 1 + sds::request(length == 0 ? SdsType::Sds5 : kvobjLayout.sdsFor(length), length);
}

ObjectShape plainShape(const ObjectContents& contents)
{
    const bool slot = contents.hasExpiry || (!contents.valueLength && contents.nameLength >= longName);
    return {.header = robjBytes,
            .expiry = slot ? expirySlotBytes : 0,
            .name = nameBytes(contents.nameLength),
            .value = contents.valueLength ? sds::request(SdsType::Sds8, *contents.valueLength) : 0};
}

// The test is against one cache line, and is rough: it leaves out the expiry, and takes the name's header as one byte.
bool fitsKvobj(const ObjectContents& contents)
{
    constexpr std::uint64_t cacheLine = 64;
    return robjBytes + 1 + sds::request(SdsType::Sds5, contents.nameLength) +
               sds::request(SdsType::Sds8, contents.valueLength.value_or(0)) <=
           cacheLine;
}

ObjectShape kvobjShape(const Heap& /*heap*/, const ObjectContents& contents)
{
    return plainShape(contents);
}

bool fitsValkeyObject(const ObjectContents& contents)
{
    constexpr std::uint64_t twoCacheLines = 128;
    return plainShape(contents).request() - pointerBytes <= twoCacheLines;
}

ObjectShape valkeyShape(const Heap& heap, const ObjectContents& contents)
{
    ObjectShape shape = plainShape(contents);
    // An embedded value needs no pointer, but keeps at least a pointer's room.
    if (contents.valueLength) {
        shape.header -= pointerBytes;
        shape.value = std::max(shape.value, pointerBytes);
    }
    // The slot is free if the size class has that much to spare.
    if (heap.roundUp(shape.request()) >= shape.request() + expirySlotBytes)
        shape.expiry = expirySlotBytes;
    return shape;
}

} // namespace

SdsType KeyLayout::growableSdsFor(std::uint64_t capacity) const
{
    const SdsType narrowest = sds::growableTypeFor(capacity);
    return sdsCoversBlock ? sds::growableTypeFor(sds::headerBytes(narrowest) + capacity) : narrowest;
}

SdsType KeyLayout::sdsFor(std::uint64_t length) const
{
    return sds::typeFor(length) == SdsType::Sds5 ? SdsType::Sds5 : growableSdsFor(length);
}

constexpr KeyLayout separateKeyLayout{.header = robjHeader, .embstrLimit = 44};

constexpr KeyLayout kvobjLayout{.header = kvobjHeader,
                                .embedsKey = true,
                                .embstrLimit = 44,
                                .sdsCoversBlock = true,
                                .expiryComesFirst = true,
                                .passingSharedIntegers = 10000,
                                .fitsBesideKey = fitsKvobj,
                                .shapeOf = kvobjShape};

constexpr KeyLayout valkeyObjectLayout{.header = valkeyHeader,
                                       .embedsKey = true,
                                       .embstrLimit = 116,
                                       .sdsCoversBlock = true,
                                       .dropsTtlLate = true,
                                       .fitsBesideKey = fitsValkeyObject,
                                       .shapeOf = valkeyShape};

} // namespace keyglass
