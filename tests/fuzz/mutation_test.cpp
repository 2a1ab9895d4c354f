#include "app/core/quoting.h"
#include "tests/fuzz/mutator.h"

#include <gtest/gtest.h>

namespace keyglass::fuzz {
namespace {

constexpr int mutantsPerTarget = 2000;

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
