#pragma once

#include <string>

namespace keyglass {

// digits x 10^exponent
struct Decimal {
    std::string digits;
    int exponent = 0;
};

// For a finite number above zero, by Loitsch's Grisu2, which the server uses. The digits read back as the same number,
// but about one time in a thousand they are not the shortest that do, so std::to_chars would answer differently.
Decimal toDecimal(double number);

} // namespace keyglass
