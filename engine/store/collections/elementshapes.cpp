#include "engine/store/collections/elementshapes.h"

#include "engine/store/sds.h"

namespace keyglass {
namespace {

// An sds inside another block never grows. It takes the smallest type whose length field could hold its whole size.
std::uint64_t embeddedBytes(std::uint64_t length, SdsType least = SdsType::Sds5)
{
    if (least == SdsType::Sds5 && length < 32)
        return sds::request(SdsType::Sds5, length);
    const SdsType type = sds::growableTypeFor(length);
    return sds::request(sds::growableTypeFor(length + sds::headerBytes(type)), length);
}

} // namespace

FieldShape fieldShape(FieldLayout layout, std::uint64_t nameLength, std::uint64_t valueLength)
{
    if (layout == FieldLayout::Apart)
        return {.name = sds::requestFor(nameLength)};
    const FieldShape together{.name = embeddedBytes(nameLength), .value = sds::request(SdsType::Sds8, valueLength)};
    if (together.request() <= FieldShape::embeddingLimit)
        return together;
    // The shortest header has no bit to spare for saying that there is a pointer.
    return {.pointer = 8, .name = embeddedBytes(nameLength, SdsType::Sds8)};
}

std::uint64_t nodeRequest(const SkiplistLayout& layout, int level, std::uint64_t nameLength)
{
    return layout.nodeBytes + skiplistLevelBytes * static_cast<std::uint64_t>(level) +
           (layout.embedsMember ? embeddedBytes(nameLength) : 0);
}

} // namespace keyglass
