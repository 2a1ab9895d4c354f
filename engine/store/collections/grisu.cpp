#include "engine/store/collections/grisu.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <vector>

namespace keyglass {
namespace {

// significand x 2^exponent
struct Binary {
    std::uint64_t significand = 0;
    int exponent = 0;
};

constexpr int lowestPower = -348;
constexpr int powerStep = 8;
constexpr std::size_t powerCount = 87;
// Scaling brings the binary exponent up to at least this, so the whole part of a number fits 32 bits.
constexpr int lowestScaledExponent = -60;
constexpr int highestScaledExponent = -32;

Binary normalized(Binary number)
{
    const int shift = std::countl_zero(number.significand);
    return {number.significand << shift, number.exponent - shift};
}

// To 64 bits, from long arithmetic with 1,280 bits behind the point.
Binary powerOfTen(int power)
{
    constexpr int fractionWords = 40;
    std::vector<std::uint64_t> words(80);
    words[fractionWords] = 1;
    for (int done = 0; done < std::abs(power); ++done) {
        std::uint64_t carry = 0;
        for (std::size_t index = 0; index < words.size(); ++index) {
            std::uint64_t& word = words[power > 0 ? index : words.size() - 1 - index];
            const std::uint64_t wide = power > 0 ? word * 10 + carry : carry << 32 | word;
            word = power > 0 ? wide & UINT32_MAX : wide / 10;
            carry = power > 0 ? wide >> 32 : wide % 10;
        }
    }
    const auto bit = [&](int at) { return words[static_cast<std::size_t>(at / 32)] >> at % 32 & 1; };
    int at = static_cast<int>(words.size()) * 32;
    std::uint64_t significand = 0;
    while (significand >> 63 == 0)
        significand = significand << 1 | bit(--at);
    return {significand + bit(at - 1), at - fractionWords * 32};
}

const std::array<Binary, powerCount>& powers()
{
    static const auto all = [] {
        std::array<Binary, powerCount> table;
        for (std::size_t index = 0; index < powerCount; ++index)
            table[index] = powerOfTen(lowestPower + static_cast<int>(index) * powerStep);
        return table;
    }();
    return all;
}

// The high half of the product, rounded.
std::uint64_t multiply(std::uint64_t left, std::uint64_t right)
{
    const auto high = [](std::uint64_t number) { return number >> 32; };
    const auto low = [](std::uint64_t number) { return number & UINT32_MAX; };
    const std::uint64_t outer = high(left) * low(right);
    const std::uint64_t inner = low(left) * high(right);
    const std::uint64_t middle = low(outer) + low(inner) + high(low(left) * low(right)) + (1U << 31);
    return high(left) * high(right) + high(outer) + high(inner) + high(middle);
}

// Digits are cut from the top of the interval that reads back as the number, until what is left lies within it.
// The gap is how far below that top the number itself lies.
Decimal generateDigits(Binary top, std::uint64_t width, std::uint64_t gap)
{
    const int shift = -top.exponent;
    const std::uint64_t one = std::uint64_t{1} << shift;
    std::uint64_t rest = top.significand;
    std::uint64_t unit = one;
    Decimal decimal;
    for (; unit <= rest / 10; unit *= 10)
        ++decimal.exponent;

    for (;; --decimal.exponent) {
        decimal.digits += static_cast<char>('0' + rest / unit);
        rest %= unit;
        if (decimal.exponent >= 0 ? rest <= width : rest < width)
            break;
        if (unit > one) {
            unit /= 10;
        } else {
            rest *= 10;
            width *= 10;
            gap *= 10;
        }
    }
    // The last digit then steps down while that comes closer.
    for (; rest < gap && width - rest >= unit && (rest + unit < gap || gap - rest > rest + unit - gap); rest += unit)
        --decimal.digits.back();
    return decimal;
}

} // namespace

Decimal toDecimal(double number)
{
    constexpr std::uint64_t hiddenBit = std::uint64_t{1} << 52;
    const auto bits = std::bit_cast<std::uint64_t>(number);
    const auto biased = static_cast<int>(bits >> 52);
    const Binary exact{bits % hiddenBit + (biased > 0 ? hiddenBit : 0), std::max(biased, 1) - 1075};

    // Half-way to each neighbour. Below a power of two the neighbour is nearer.
    const Binary upper = normalized({exact.significand * 2 + 1, exact.exponent - 1});
    const std::uint64_t halfStep = std::uint64_t{1} << (exact.exponent - 1 - upper.exponent);
    const std::uint64_t middle = upper.significand - halfStep;
    const std::uint64_t lower = middle - (exact.significand == hiddenBit ? halfStep / 2 : halfStep);

    const auto scaledExponent = [&](std::size_t index) { return upper.exponent + powers()[index].exponent + 64; };
    // Two powers may both do. The server takes the first that it meets on the way from this guess.
    constexpr double log10Of2 = 0.30102999566398114;
    const auto guess = static_cast<int>(-(upper.exponent + static_cast<int>(powerCount)) * log10Of2);
    auto index = static_cast<std::size_t>((guess - lowestPower) / powerStep);
    while (scaledExponent(index) < lowestScaledExponent)
        ++index;
    while (scaledExponent(index) > highestScaledExponent)
        --index;

    // Each product can be one off, so the interval is narrowed by that much.
    const std::uint64_t scale = powers()[index].significand;
    const std::uint64_t top = multiply(upper.significand, scale) - 1;
    Decimal decimal =
        generateDigits({top, scaledExponent(index)}, top - multiply(lower, scale) - 1, top - multiply(middle, scale));
    decimal.exponent -= lowestPower + static_cast<int>(index) * powerStep;
    return decimal;
}

} // namespace keyglass
