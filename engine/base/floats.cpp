#include "engine/base/floats.h"

#include <array>
#include <charconv>
#include <cmath>
#include <sstream>

namespace keyglass {
namespace {

// Redis's buffer for a long double, which the longest one fits.
constexpr std::size_t longDoubleChars = 5120;

// Redis takes a number too small for full precision, which from_chars may call out of range.
template <typename Float>
bool readSubnormal(std::string_view text, Float& number)
{
    std::istringstream stream{std::string(text)};
    stream.imbue(std::locale::classic());
    stream >> number;
    return std::fpclassify(number) == FP_SUBNORMAL;
}

template <typename Float>
std::optional<Float> parse(std::string_view text)
{
    const bool negative = text.starts_with('-');
    text.remove_prefix(negative || text.starts_with('+') ? 1 : 0);
    const bool hexadecimal = text.starts_with("0x") || text.starts_with("0X");
    text.remove_prefix(hexadecimal ? 2 : 0);
    if (text.empty() || text.starts_with('-'))
        return std::nullopt;

    Float number = 0;
    const char* first = text.data();
    const char* end = first + text.size();
    const auto [stop, error] =
        std::from_chars(first, end, number, hexadecimal ? std::chars_format::hex : std::chars_format::general);
    const bool read = error == std::errc{} ||
                      (error == std::errc::result_out_of_range && !hexadecimal && readSubnormal(text, number));
    if (!read || stop != end || std::isnan(number) || (hexadecimal && std::isinf(number)))
        return std::nullopt;
    return negative ? -number : number;
}

} // namespace

std::optional<double> parseDouble(std::string_view text)
{
    return parse<double>(text);
}

std::optional<long double> parseLongDouble(std::string_view text)
{
    return text.size() < longDoubleChars ? parse<long double>(text) : std::nullopt;
}

std::string formatLongDouble(long double number)
{
    std::array<char, longDoubleChars> buffer{};
    char* const first = buffer.data();
    std::string text(first, std::to_chars(first, first + buffer.size(), number, std::chars_format::fixed, 17).ptr);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.'))
        text.pop_back();
    return text == "-0" ? "0" : text;
}

} // namespace keyglass
