#include "app/planner/quantities.h"

#include <gtest/gtest.h>

namespace keyglass::planner {
namespace {

template <typename Read>
void expectRefused(const Read& read, std::initializer_list<std::pair<const char*, const char*>> cases)
{
    for (const auto& [text, cause] : cases) {
        try {
            ADD_FAILURE() << text << " was read as " << read(text);
        } catch (const Misread& misread) {
            EXPECT_TRUE(misread.cause.contains(cause)) << text << ": " << misread.cause.toStdString();
        }
    }
}

TEST(Quantities, SizesAreReadHoweverTheyAreSpelt)
{
    for (const char* text : {"32GB", "32 gb", " 32GiB ", "32Gi", "32,768 MB", "３２ＧＢ", "32\u00a0GB", "34359738368"})
        EXPECT_EQ(readSize(text), std::uint64_t{32} << 30) << text;
    EXPECT_EQ(readSize("1.5g"), 1'500'000'000);
    EXPECT_EQ(readSize(".5kb"), 512);
    EXPECT_EQ(readSize("200 bytes"), 200);
}

TEST(Quantities, CountsAreReadHoweverTheyAreSpelt)
{
    for (const char* text : {"10M", "10m", "10,000,000", "10 000 000", "10_000_000", "1e7", "10 million", "10M keys",
                             "1000万", "0.01B", "10000k/s"})
        EXPECT_EQ(readCount(text), 10'000'000) << text;
}

TEST(Quantities, SharesAndDurationsAreRead)
{
    for (const char* text : {"5%", "5 %", "0.05", "５％"})
        EXPECT_DOUBLE_EQ(readShare(text), 0.05) << text;
    for (const char* text : {"90s", "90", "1.5 min", "1m30s", "1 min 30 s", "90,000ms", "90秒"})
        EXPECT_EQ(readDuration(text), 90'000) << text;
}

TEST(Quantities, ARefusalNamesItsCause)
{
    expectRefused(readSize, {{"1,5g", "ambiguous"},
                             {"0,500gb", "ambiguous"},
                             {"1.000.000", "ambiguous"},
                             {"-1gb", "negative"},
                             {"32 parsecs", "not a unit"},
                             {"", "Expected"},
                             {"nan", "Expected"},
                             {"1e400", "too large"},
                             {"1.5", "whole"}});
    expectRefused(readCount, {{"1.000", "ambiguous"}, {"2.5", "whole"}, {"10gb", "not a unit"}, {"1 2", "ambiguous"}});
    expectRefused(readShare, {{"50", "ambiguous"}, {"1", "ambiguous"}, {"120%", "above"}, {"60s", "not a unit"}});
    expectRefused(readDuration, {{"1,5s", "ambiguous"}, {"5 weeks", "not a unit"}, {"-5s", "negative"}});
}

} // namespace
} // namespace keyglass::planner
