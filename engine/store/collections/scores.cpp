#include "engine/store/collections/scores.h"

#include "engine/store/collections/grisu.h"

#include <charconv>
#include <cmath>

namespace keyglass {
namespace {

// Plain notation while that needs few zeros, otherwise scientific.
std::string layOut(Decimal decimal)
{
    auto& [digits, exponent] = decimal;
    const int point = static_cast<int>(digits.size()) + exponent;
    if (exponent >= 0 && exponent < 8)
        return digits.append(static_cast<std::size_t>(exponent), '0');
    if (exponent < 0 && (exponent > -7 || std::abs(point - 1) < 4)) {
        return point > 0 ? digits.insert(static_cast<std::size_t>(point), 1, '.')
                         : "0." + std::string(static_cast<std::size_t>(-point), '0') + digits;
    }
    if (digits.size() > 1)
        digits.insert(1, 1, '.');
    return digits + (point > 0 ? "e+" : "e") + std::to_string(point - 1);
}

} // namespace

std::string formatScore(double score)
{
    const double magnitude = std::abs(score);
    std::string text = std::signbit(score) ? "-" : "";
    if (std::isinf(score))
        text += "inf";
    else if (magnitude <= 0x1p62 && std::trunc(magnitude) == magnitude)
        text += std::to_string(static_cast<std::int64_t>(magnitude));
    else
        text += layOut(toDecimal(magnitude));
    return text;
}

Bytes packScore(double score)
{
    return Bytes(formatScore(score == 0 ? 0 : score));
}

double unpackScore(const Bytes& text)
{
    const std::string digits = text.toString();
    double score = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), score);
    return score;
}

} // namespace keyglass
