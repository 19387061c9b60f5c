// The field of the first leg, and the routes of the others.
#include <gtest/gtest.h>

#include "micromouse/agent/plan/field.hpp"
#include "micromouse/agent/plan/runner.hpp"
#include "tools/mouse_lab/constants.hpp"
#include "tools/mouse_lab/trial.hpp"

namespace micromouse::agent {
namespace {

/// The mouse has gone once round the cell (1, 1), and the goal is known to be at (1, 5).
class Rounded : public testing::Test {
protected:
    Rounded() {
        Pose pose{{0, 0}, Direction::east};
        for (int step = 0; step < 8; ++step) {
            beliefs.learn(pose, true);
            pose = turned(advanced(pose), step % 2);
        }
        for (const Cell place : {Cell{0, 0}, Cell{2, 0}, Cell{2, 2}})
            beliefs.goal().read(place, manhattan(place, {1, 5}));
        field.refresh(beliefs);
    }

    Tuning tuning = lab::changed(tuned, "squareness=0,drag=0,outer_toll=0");
    Beliefs beliefs{tuning};
    Field field;
};

TEST_F(Rounded, TheFieldGoesRoundTheReachedCells) {
    constexpr int diagonal = 23;  // 16 √2
    EXPECT_EQ(field.settle({1, 3}), 2 * ticks_per_move);
    EXPECT_EQ(field.settle({-1, 3}), 2 * diagonal);
    EXPECT_EQ(field.settle({1, -1}), 4 * ticks_per_move + 3 * diagonal);
    EXPECT_EQ(field.least_on_frontier(), 2 * ticks_per_move);
}

TEST_F(Rounded, AnEnclosedAreaWithoutACandidateIsInfinitelyFar) {
    EXPECT_EQ(field.settle({1, 1}), infinite);
}

TEST(Field, MendedWallByWallEqualsOneBuiltAfresh) {
    const Tuning tuning = lab::changed(tuned, "squareness=0,drag=0.2,outer_toll=0");
    const Maze maze = generate(family_named("braided"), 12, 12, 1);
    shared::Random random(1);
    Beliefs beliefs(tuning);
    for (const Cell place : {Cell{0, 0}, Cell{9, 0}, Cell{0, 9}})
        beliefs.goal().read(place, manhattan(place, {3, 3}));
    Field mended;
    Cell mouse;
    for (int tries = 0; tries < 300; ++tries) {
        const Pose facing{mouse, turned(Direction::north, random.below(4))};
        const bool open = maze.is_open(mouse + Cell{6, 6}, facing.heading) && ahead(facing) != Cell{3, 3};
        if (beliefs.map().is_unknown(facing)) {
            beliefs.learn(facing, open);
            mended.wall_tried(beliefs.map(), facing);
            mended.refresh(beliefs);
            Field fresh;
            fresh.refresh(beliefs);
            ASSERT_EQ(mended.least_on_frontier(), fresh.least_on_frontier());
            beliefs.map().extent().grown(1).for_each_cell(
                [&](Cell cell) { ASSERT_EQ(mended.settle(cell), fresh.settle(cell)); });
        }
        if (open) mouse = ahead(facing);
    }
}

/// A map of a U, from (0, 0) east for 8 cells and back along the next row.
Beliefs after_a_hairpin(const Tuning& tuning) {
    Beliefs beliefs(tuning);
    for (int column = 0; column < 8; ++column) beliefs.learn({{0, column}, Direction::east}, true);
    beliefs.learn({{0, 8}, Direction::south}, true);
    for (int column = 8; column > 0; --column) beliefs.learn({{1, column}, Direction::west}, true);
    return beliefs;
}

TEST(Runner, TriesAShortcutOnlyIfItsTollIsLowAndGoesRoundOnceItIsShut) {
    const Tuning cheap = lab::changed(tuned, "loop_toll=0");
    const Tuning dear = lab::changed(tuned, "loop_toll=1e9");
    const Pose mouse{{1, 0}, Direction::north};
    EXPECT_EQ(Runner(after_a_hairpin(dear), {0, 0}, 1).plan(mouse), Route(4, Direction::east));

    Beliefs beliefs = after_a_hairpin(cheap);
    Runner runner(beliefs, {0, 0}, 1);
    EXPECT_EQ(runner.plan(mouse), Route(1, Direction::north));
    beliefs.learn(mouse, false);
    runner.wall_tried(beliefs, mouse);
    EXPECT_EQ(runner.plan(mouse), Route(1, Direction::east));
}

}  // namespace
}  // namespace micromouse::agent
