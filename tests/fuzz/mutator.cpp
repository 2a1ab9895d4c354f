#include "tests/fuzz/mutator.h"

#include <array>

namespace keyglass::fuzz {

std::string Mutator::next()
{
    std::string input = pick(m_seeds);
    for (std::uint64_t edits = 1 + m_random.below(3); edits > 0; --edits)
        edit(input);
    return input;
}

void Mutator::edit(std::string& input)
{
    const std::size_t at = m_random.below(input.size() + 1);
    const std::uint64_t kind = m_random.below(4);
    if (kind == 0) {
        replaceNumber(input, at);
    } else if (kind == 1) {
        const std::size_t start = input.find_last_of(" \n", at) + 1;
        input.replace(start, input.find_first_of(" \r\n", start) - start, pick(m_words));
    } else {
        const std::size_t removed = kind == 2 ? 0 : m_random.below(8);
        input.replace(at, removed, piece());
    }
}

// By one beside a power of two, where counters and sizes overflow.
void Mutator::replaceNumber(std::string& input, std::size_t from)
{
    constexpr std::string_view digits = "0123456789";
    constexpr std::array<unsigned, 16> powers{0, 1, 3, 6, 7, 8, 15, 16, 24, 31, 32, 53, 62, 63, 63, 63};
    const std::size_t start = std::min(input.find_first_of(digits, from), input.size());
    const std::uint64_t power = std::uint64_t{1} << powers[m_random.below(powers.size())];
    const std::string number = std::to_string(power + 1 - m_random.below(4));
    input.replace(start, input.find_first_not_of(digits, start) - start,
                  m_random.below(3) == 0 ? '-' + number : number);
}

std::string Mutator::piece()
{
    const std::string& other = pick(m_seeds);
    const std::size_t start = m_random.below(other.size() + 1);
    const std::array<std::string, 4> pieces{"", std::string(1, static_cast<char>(m_random.below(256))), pick(m_words),
                                            other.substr(start, m_random.below(40))};
    return pieces[m_random.below(pieces.size())];
}

} // namespace keyglass::fuzz
