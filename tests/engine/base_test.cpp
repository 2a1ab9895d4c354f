#include "engine/base/bytes.h"
#include "engine/base/cowvector.h"
#include "engine/base/floats.h"
#include "engine/base/glob.h"
#include "engine/base/integers.h"
#include "engine/base/random.h"

#include <gtest/gtest.h>

namespace keyglass {
namespace {

void expectSame(const Bytes& bytes, const std::string& plain, Random& random)
{
    ASSERT_TRUE(bytes == plain);
    const std::size_t offset = random.below(plain.size() + 1);
    const std::size_t length = random.below(50'000);
    EXPECT_TRUE(bytes.read(offset, length) == plain.substr(offset, length));
}

TEST(Bytes, BehavesAsAStringAndItsCopiesNeverChange)
{
    Random random(1);
    for (const std::size_t scale : {8U, 24U, 300U, 100'000U}) {
        for (int round = 0; round < 20; ++round) {
            std::string plain = std::string("value:1").substr(0, random.below(8));
            plain.resize(random.below(scale));
            Bytes bytes = Bytes::padded(plain.substr(0, plain.find('\0')), plain.size());
            std::vector<std::pair<Bytes, std::string>> copies;
            for (int write = 0; write < 8; ++write) {
                copies.emplace_back(bytes, plain);
                const std::size_t offset = random.below(scale);
                const std::string content(random.below(scale / 2), static_cast<char>('a' + write));
                bytes.write(offset, content);
                plain.resize(std::max(plain.size(), offset + content.size()));
                plain.replace(offset, content.size(), content);
            }
            copies.emplace_back(bytes, plain);
            for (const auto& [copy, expected] : copies)
                expectSame(copy, expected, random);
        }
    }
}

TEST(Bytes, EqualContentIsEqualHoweverItIsHeld)
{
    EXPECT_TRUE(Bytes::padded("ab", 3) == Bytes(std::string("ab\0", 3)));
    EXPECT_TRUE(Bytes::padded("ab", 40) == Bytes("ab" + std::string(38, '\0')));
    EXPECT_FALSE(Bytes::padded("ab", 3) == Bytes("ab"));
    EXPECT_FALSE(Bytes("ab") == Bytes("ac"));
}

TEST(Bytes, PaddingAndGapsTakeNoRoom)
{
    Bytes bytes = Bytes::padded("value:1", 500'000'000);
    EXPECT_EQ(bytes.hostBytes(), 0U);
    bytes.write(400'000'000, "x");
    EXPECT_LT(bytes.hostBytes(), 300'000U);
    EXPECT_EQ(bytes.read(399'999'999, 3), std::string("\0x\0", 3));
}

TEST(CowVector, BehavesAsAVectorAndItsCopiesNeverChange)
{
    Random random(2);
    CowVector<std::uint64_t> items(5000, 7);
    std::vector<std::uint64_t> plain(5000, 7);
    std::vector<std::pair<CowVector<std::uint64_t>, std::vector<std::uint64_t>>> copies;
    for (int step = 0; step <= 30'000; ++step) {
        if (random.below(4) == 0) {
            items.removeLast();
            plain.pop_back();
        } else {
            items.append(plain.emplace_back(random.next()));
        }
        const std::size_t index = random.below(plain.size());
        items.edit(index) = ++plain[index];
        if (step % 3000 == 0)
            copies.emplace_back(items, plain);
    }
    for (const auto& [copy, expected] : copies) {
        ASSERT_EQ(copy.size(), expected.size());
        for (std::size_t index = 0; index < expected.size(); ++index)
            ASSERT_EQ(copy[index], expected[index]);
    }
}

TEST(Integers, OnlyWhatPrintsBackIdenticallyIsAnInteger)
{
    EXPECT_EQ(parseInteger("0"), 0);
    EXPECT_EQ(parseInteger("-9223372036854775808"), INT64_MIN);
    for (const char* text : {"", "007", "+1", "-0", "-", " 1", "1 ", "1.0", "9223372036854775808"})
        EXPECT_FALSE(parseInteger(text)) << text;
}

TEST(Floats, SignsExponentsAndHexadecimalAreReadButNotNanOrOverflow)
{
    EXPECT_EQ(parseDouble("+1.5e2"), 150);
    EXPECT_EQ(parseDouble("-0x1p4"), -16);
    EXPECT_EQ(parseDouble("-inf"), -std::numeric_limits<double>::infinity());
    EXPECT_GT(parseDouble("1e-320"), 0);
    for (const char* text : {"", "nan", " 1", "1 ", "1,5", "+-1", "0x", "0xinf", "1e999", "1e-999"})
        EXPECT_FALSE(parseDouble(text)) << text;
}

TEST(Floats, AreWrittenWithoutExponentOrTrailingZeros)
{
    EXPECT_EQ(formatLongDouble(1e3L), "1000");
    EXPECT_EQ(formatLongDouble(-2.5L), "-2.5");
    EXPECT_EQ(formatLongDouble(-1e-20L), "0");
}

TEST(Glob, StarsClassesAndEscapesMatchAsInRedis)
{
    for (const char* pattern : {"*", "user:?2", "u*r:*", "*[0-3]", "*[3-0]", "[^a]ser:42**", "\\user:4[12"})
        EXPECT_TRUE(matchesGlob(pattern, "user:42")) << pattern;
    for (const char* pattern : {"", "user", "user:42?", "U*", "*[^2]", "*\\*", "[]*"})
        EXPECT_FALSE(matchesGlob(pattern, "user:42")) << pattern;
}

TEST(Glob, ManyStarsDoNotMultiplyTheWork)
{
    std::string pattern;
    for (int star = 0; star < 500; ++star)
        pattern += "a*";
    EXPECT_FALSE(matchesGlob(pattern + 'b', std::string(100'000, 'a')));
}

} // namespace
} // namespace keyglass
