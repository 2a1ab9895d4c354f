#include "engine/store/collections/elements.h"

#include "engine/base/integers.h"

namespace keyglass {
namespace {

constexpr std::size_t longestInteger = 20;

} // namespace

std::string stemOf(const Bytes& text)
{
    // Text that needs no host memory is zeros beyond what fits in the object itself.
    std::string stem = text.hostBytes() == 0 ? text.read(0, sizeof text) : text.toString();
    stem.resize(stem.find_last_not_of('\0') + 1);
    return stem;
}

std::optional<std::int64_t> integerOf(const Bytes& text)
{
    return text.size() <= longestInteger ? parseInteger(text.toString()) : std::nullopt;
}

Bytes textOf(std::int64_t number)
{
    return Bytes(std::to_string(number));
}

std::strong_ordering compareText(const Bytes& left, const Bytes& right)
{
    const std::strong_ordering order = stemOf(left) <=> stemOf(right);
    return std::is_neq(order) ? order : left.size() <=> right.size();
}

} // namespace keyglass
