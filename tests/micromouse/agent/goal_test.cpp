#include "micromouse/agent/goal.hpp"

#include <gtest/gtest.h>

#include "micromouse/agent/scent.hpp"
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
        Box{}.grown(36).for_each_cell([&](Cell cell) {
            const auto fits = [&](Cell place) { return manhattan(place, cell) == manhattan(place, truth); };
            ASSERT_EQ(goal.may_be_at(cell), fits(places[0]) && fits(places[1]));
        });
        double total = 0;
        for (const Candidate& candidate : goal.candidates(Beliefs(tuned))) total += candidate.chance;
        EXPECT_NEAR(total, 1, 1e-9);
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
    const Beliefs beliefs(tuned);
    GoalBelief goal;
    goal.read({0, 0}, 6);
    EXPECT_NEAR(goal.reading_worth(beliefs, {0, 0}), 0, 1e-9);
    EXPECT_GT(goal.reading_worth(beliefs, {2, 2}), 0.3);
}

/// The mouse has gone once round the cell (1, 1), and the goal is known to be at (1, 5).
class Scented : public testing::Test {
protected:
    Scented() {
        Pose pose{{0, 0}, Direction::east};
        for (int step = 0; step < 8; ++step) {
            beliefs.learn(pose, true);
            pose = turned(advanced(pose), step % 2);
        }
        for (const Cell place : {Cell{0, 0}, Cell{2, 0}, Cell{2, 2}})
            goal.read(place, manhattan(place, source));
        style.outer_leak.fill(0);
        for (int update = 0; update < 300; ++update) scent.update(beliefs, goal, style, pose.cell);
    }

    Cell source{1, 5};
    Beliefs beliefs{tuned};
    GoalBelief goal;
    Style style = tuned.guided;
    Scent scent;
};

TEST_F(Scented, TheScentSettlesWhereEachCellLosesWhatItGains) {
    Box{{-1, -1}, {3, 6}}.for_each_cell([&](Cell cell) {
        if (beliefs.map().reached(cell) || cell == Cell{1, 1}) return;
        double gain = cell == source ? 1 : 0;
        for (const Direction side : directions) gain += scent.at(neighbour(cell, side));
        EXPECT_NEAR(scent.at(cell) * (4 + beliefs.blend(style.fade)) / gain, 1, 1e-3);
    });
}

TEST_F(Scented, AnEnclosedAreaWithoutACandidateGetsNone) {
    EXPECT_LT(scent.at({1, 1}), 1e-200);
    EXPECT_GT(scent.at({1, -1}), 1e-20);
}

}  // namespace
}  // namespace micromouse::agent
