// Seeded random numbers.
#include "shared/random.hpp"

#include <gtest/gtest.h>

#include <map>

namespace shared {
namespace {

TEST(Random, IsSplitMix64OnEveryPlatform) {
    Random random(0);
    EXPECT_EQ(random.next(), 0xe220a8397b1dcdafU);
    EXPECT_EQ(random.next(), 0x6e789e6aa1b965f4U);
}

TEST(Random, BelowCoversItsRangeEvenly) {
    Random random(1);
    std::map<int, int> counts;
    for (int draw = 0; draw < 6000; ++draw) ++counts[random.below(6)];
    for (int face = 0; face < 6; ++face) EXPECT_NEAR(counts[face], 1000, 120);
    EXPECT_EQ(counts.size(), 6U);
}

}  // namespace
}  // namespace shared
