#include "app/core/spelling.h"

#include "engine/commands/arguments.h"

#include <algorithm>
#include <numeric>

namespace keyglass {
namespace {

// The fewest insertions, deletions, replacements and swaps of neighbours that turn one word into the other.
std::size_t editDistance(std::string_view from, std::string_view to)
{
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<std::size_t> above = row;
    std::vector<std::size_t> twoAbove = row;
    for (std::size_t i = 1; i <= from.size(); ++i) {
        twoAbove.swap(above);
        above.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= to.size(); ++j) {
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1])
                row[j] = std::min(row[j], twoAbove[j - 2] + 1);
        }
    }
    return row.back();
}

} // namespace

std::string_view nearestSpelling(std::string_view word, std::span<const std::string_view> known)
{
    const std::size_t slipsAllowed = std::clamp<std::size_t>(word.size() / 3, 1, 3);
    const std::string typed = lowerCase(word);
    std::string_view nearest;
    // Among equally near words, people least often get the first letter wrong.
    std::pair best(slipsAllowed + 1, false);
    for (const std::string_view candidate : known) {
        if (typed.size() > candidate.size() + slipsAllowed)
            continue;
        const std::string spelled = lowerCase(candidate);
        if (const std::pair score(editDistance(typed, spelled), typed[0] != spelled[0]); score < best) {
            best = score;
            nearest = candidate;
        }
    }
    return nearest;
}

} // namespace keyglass
