#include "micromouse/agent/plan/stride.hpp"

#include <gtest/gtest.h>

#include <bit>
#include <vector>

#include "shared/random.hpp"

namespace micromouse::agent {
namespace {

using Straight = std::vector<Stretch>;

/// The expected cost of a straight, cut into moves after each cell whose bit is set in `cuts`.
double expected_cost(const Straight& straight, unsigned cuts) {
    double cost = 0;
    double still_going = 1;
    double clear = 1;
    int cells = 0;
    for (std::size_t cell = 0; cell < straight.size(); ++cell) {
        clear *= straight[cell].chance_open;
        if (++cells > longest_move) return 1e9;
        if ((cuts >> cell & 1U) == 0 && cell + 1 < straight.size()) continue;
        cost += still_going * (move_cost + (1 - clear) * crash_penalty(cells));
        still_going *= clear;
        clear = 1;
        cells = 0;
    }
    return cost;
}

TEST(Stride, BeginsTheCheapestOfAllWaysToCutTheStraight) {
    shared::Random random(1);
    for (int trial = 0; trial < 500; ++trial) {
        Straight straight(1 + random.next() % longest_lookahead);
        for (Stretch& stretch : straight) {
            stretch.chance_open = 1 - 0.1F * static_cast<float>(std::max(0, random.below(10) - 5));
        }
        const int stride = best_stride(straight);
        double best = 1e9;
        double best_with_stride = 1e9;
        for (unsigned cuts = 1U << (straight.size() - 1); cuts < 1U << straight.size(); ++cuts) {
            best = std::min(best, expected_cost(straight, cuts));
            if (std::countr_zero(cuts) + 1 == stride) {
                best_with_stride = std::min(best_with_stride, expected_cost(straight, cuts));
            }
        }
        ASSERT_NEAR(best_with_stride, best, 1e-4);
    }
}

TEST(Stride, ASprintStopsShortOfACellThatMayBeTheTarget) {
    for (std::size_t target = 0; target < 4; ++target) {
        Straight straight(6);
        straight[target].may_be_target = true;
        EXPECT_EQ(best_stride(straight), std::max<int>(1, static_cast<int>(target)));
    }
}

}  // namespace
}  // namespace micromouse::agent
