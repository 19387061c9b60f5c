#include "micromouse/agent/belief/goal.hpp"

#include <gtest/gtest.h>

#include "shared/random.hpp"

namespace micromouse::agent {
namespace {

TEST(Goal, TheCandidatesAreTheCellsThatFitEveryReading) {
    shared::Random random(1);
    const auto any_cell = [&] { return Cell{random.below(15) - 7, random.below(15) - 7}; };
    for (int trial = 0; trial < 40; ++trial) {
        const Cell truth = any_cell();
        const std::array places{any_cell(), any_cell()};
        GoalBelief goal;
        for (const Cell place : places) goal.read(place, manhattan(place, truth));
        int fitting = 0;
        Box{}.grown(36).for_each_cell([&](Cell cell) {
            const auto fits = [&](Cell place) { return manhattan(place, cell) == manhattan(place, truth); };
            ASSERT_EQ(goal.may_be_at(cell), fits(places[0]) && fits(places[1]));
            fitting += goal.may_be_at(cell) ? 1 : 0;
        });
        EXPECT_EQ(std::ssize(goal.candidates()), fitting);
        for (const Cell cell : goal.candidates()) EXPECT_TRUE(goal.may_be_at(cell));
    }
}

TEST(Goal, AfterAContradictionItMayBeAnyCellNotWalkedInto) {
    GoalBelief goal;
    goal.walked_into({0, 0});
    goal.read({0, 0}, 3);
    EXPECT_FALSE(goal.may_be_at({0, 1}));
    goal.read({0, 1}, 3);  // One step must change the distance by 1.
    EXPECT_FALSE(goal.trusts_sensor());
    EXPECT_TRUE(goal.may_be_at({0, 1}));
    EXPECT_FALSE(goal.may_be_at({0, 0}));
}

TEST(Goal, AReadingIsWorthNothingWhereItCannotTellTheCandidatesApart) {
    GoalBelief goal;
    goal.read({0, 0}, 6);
    EXPECT_NEAR(goal.reading_worth({0, 0}, {}, {}), 0, 1e-9);
    EXPECT_GT(goal.reading_worth({2, 2}, {}, {}), 0.2);
}

}  // namespace
}  // namespace micromouse::agent
