#include "app/core/quoting.h"
#include "engine/base/random.h"
#include "tests/fuzz/targets.h"

#include <gtest/gtest.h>

namespace keyglass::fuzz {
namespace {

constexpr int mutantsPerTarget = 2000;

class Mutator {
public:
    explicit Mutator(const Target& target) : m_seeds(target.seeds()), m_words(target.words()) {}

    std::string next()
    {
        std::string input = pick(m_seeds);
        for (std::uint64_t edits = 1 + m_random.below(3); edits > 0; --edits) {
            const std::size_t at = m_random.below(input.size() + 1);
            const std::size_t removed = m_random.below(2) == 0 ? 0 : m_random.below(8);
            input.replace(at, removed, piece());
        }
        return input;
    }

private:
    const std::string& pick(const Texts& texts) { return texts[m_random.below(texts.size())]; }

    std::string piece()
    {
        const std::string& other = pick(m_seeds);
        const std::size_t start = m_random.below(other.size() + 1);
        const std::array<std::string, 4> pieces{"", std::string(1, static_cast<char>(m_random.below(256))),
                                                pick(m_words), other.substr(start, m_random.below(40))};
        return pieces[m_random.below(pieces.size())];
    }

    Random m_random{1};
    Texts m_seeds;
    Texts m_words;
};

bool accepts(const Target& target, const std::string& input)
{
    try {
        return target.run(input);
    } catch (const std::exception& error) {
        ADD_FAILURE() << error.what() << "\nInput: " << quotedText(input).toStdString();
        return false;
    }
}

class Fuzz : public testing::TestWithParam<std::string_view> {
protected:
    static const Target& target() { return *std::ranges::find(targets(), GetParam(), &Target::name); }
};

// A seed that the parser has come to refuse leads the search nowhere.
TEST_P(Fuzz, AcceptsItsSeeds)
{
    const Texts seeds = target().seeds();
    ASSERT_FALSE(seeds.empty());
    for (const std::string& seed : seeds)
        EXPECT_TRUE(accepts(target(), seed)) << quotedText(seed).toStdString();
}

TEST_P(Fuzz, AcceptsOrCleanlyRefusesMutantsOfItsSeeds)
{
    Mutator mutator(target());
    int accepted = 0;
    for (int count = 0; count < mutantsPerTarget && !HasFailure(); ++count)
        accepted += accepts(target(), mutator.next()) ? 1 : 0;
    EXPECT_GT(accepted, 0);
    EXPECT_LT(accepted, mutantsPerTarget);
}

std::vector<std::string_view> targetNames()
{
    std::vector<std::string_view> names;
    std::ranges::transform(targets(), std::back_inserter(names), &Target::name);
    return names;
}

INSTANTIATE_TEST_SUITE_P(Parser, Fuzz, testing::ValuesIn(targetNames()),
                         [](const auto& each) { return std::string(each.param); });

} // namespace
} // namespace keyglass::fuzz
