#pragma once

#include <optional>
#include <string>
#include <string_view>

// Floating-point text as Redis reads and writes it, whatever the locale. Reading accepts a sign, exponents, hexadecimal
// and "inf"; it rejects spaces, NaN, and what overflows or vanishes.
namespace keyglass {

// For scores.
std::optional<double> parseDouble(std::string_view text);
// For INCRBYFLOAT and HINCRBYFLOAT.
std::optional<long double> parseLongDouble(std::string_view text);
// As those two store a finite result: 17 decimals, less trailing zeros.
std::string formatLongDouble(long double number);

} // namespace keyglass
