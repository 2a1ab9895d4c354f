#include "engine/commands/simarguments.h"

#include "engine/base/floats.h"
#include "engine/commands/arguments.h"
#include "engine/commands/table.h"

#include <fmt/core.h>

#include <charconv>
#include <cmath>

namespace keyglass {
namespace {

constexpr Milliseconds day = 86'400'000;

std::optional<Milliseconds> unitNamed(std::string_view name)
{
    constexpr std::array<std::pair<std::string_view, Milliseconds>, 5> units{
        {{"ms", 1}, {"s", 1000}, {"m", 60'000}, {"h", 3'600'000}, {"d", day}}};
    for (const auto& [unit, length] : units) {
        if (isKeyword(name, unit))
            return length;
    }
    return std::nullopt;
}

// One value, or two joined by a hyphen.
template <typename Read>
Range readRange(const SimArguments& arguments, std::string_view text, const Read& read)
{
    const std::size_t hyphen = text.find('-', 1);
    const auto least = static_cast<std::uint64_t>(read(text.substr(0, hyphen)));
    const auto most =
        hyphen == std::string_view::npos ? least : static_cast<std::uint64_t>(read(text.substr(hyphen + 1)));
    if (least > most)
        arguments.fail(fmt::format("the range '{}' must start with its lower end", printable(text)));
    return {least, most};
}

} // namespace

SimArguments::SimArguments(const Arguments& arguments, std::size_t firstOption) : m_arguments(arguments)
{
    const std::string_view syntax = findCommand(arguments)->syntax;
    for (std::size_t index = firstOption; index < arguments.size(); index += 2) {
        const std::string keyword = upperCase(arguments[index]);
        if (syntax.find('[' + keyword + ' ') == std::string_view::npos)
            fail(fmt::format("'{}' is not expected here", printable(arguments[index])));
        if (index + 1 == arguments.size())
            fail(keyword + " needs a value");
        if (!m_options.emplace(keyword, arguments[index + 1]).second)
            fail(keyword + " is given twice");
    }
}

void SimArguments::fail(std::string_view cause) const
{
    throw CommandError(fmt::format("ERR {}. The form is: {}", cause, usageOf(*findCommand(m_arguments))));
}

std::optional<std::string_view> SimArguments::option(const std::string& keyword) const
{
    const auto found = m_options.find(keyword);
    return found == m_options.end() ? std::nullopt : std::optional(found->second);
}

std::uint64_t SimArguments::whole(std::string_view subject, std::string_view text, std::uint64_t least,
                                  std::uint64_t most) const
{
    std::uint64_t number = 0;
    const char* first = text.data();
    const char* end = first + text.size();
    const auto [stop, error] = std::from_chars(first, end, number);
    if (error != std::errc{} || stop != end || number < least || number > most)
        fail(fmt::format("{} must be a whole number from {} to {}, not '{}'", subject, least, most, printable(text)));
    return number;
}

double SimArguments::decimal(std::string_view subject, std::string_view text, double most) const
{
    const double number = parseDouble(text).value_or(-1);
    if (number < 0 || number > most)
        fail(fmt::format("{} must be a number from 0 to {}, not '{}'", subject, most, printable(text)));
    return number;
}

Milliseconds SimArguments::duration(std::string_view text) const
{
    const std::size_t digits = std::min(text.find_first_not_of("0123456789."), text.size());
    const auto amount = parseDouble(text.substr(0, digits));
    const auto unit = unitNamed(text.substr(digits));
    if (text.starts_with('-'))
        fail("a duration cannot be negative");
    if (!amount || !unit)
        fail(fmt::format("'{}' is not a number followed by ms, s, m, h or d, such as 1500ms or 1.5s", printable(text)));
    const double length = *amount * static_cast<double>(*unit);
    if (length > static_cast<double>(limits::duration))
        fail(fmt::format("the longest duration is {}d", limits::duration / day));
    // The margin only absorbs the binary rounding of decimals such as 1.1.
    if (std::abs(length - std::round(length)) > length * 1e-15)
        fail(fmt::format("'{}' is not a whole number of milliseconds", printable(text)));
    return std::llround(length);
}

Filler SimArguments::filler(Filler defaults) const
{
    if (const auto prefix = option("PREFIX"))
        defaults.prefix = *prefix;
    if (const auto size = option("SIZE"))
        defaults.size =
            readRange(*this, *size, [&](std::string_view text) { return whole("SIZE", text, 0, limits::valueBytes); });
    if (const auto ttl = option("TTL")) {
        defaults.ttl = readRange(*this, *ttl, [&](std::string_view text) { return duration(text); });
        if (defaults.ttl->least == 0)
            fail("a TTL must be at least 1ms");
    }
    return defaults;
}

} // namespace keyglass
