#include "micromouse/agent/belief/beliefs.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

#include "tools/mouse_lab/constants.hpp"
#include "tools/mouse_lab/trial.hpp"

namespace micromouse::agent {
namespace {

/// Tries random walls of a maze, in a frame that `view` turns or mirrors, and gives each new wall's clues.
template <typename View>
std::vector<Clues> clues_on_a_stroll(const Maze& maze, View view) {
    shared::Random random(1);
    Map map;
    std::vector<Clues> clues;
    Cell truth = maze.start.cell;
    Cell seen;
    for (int tries = 0; tries < 3000; ++tries) {
        const Direction side = turned(Direction::north, random.below(4));
        if (map.is_unknown({seen, view(side)})) clues.push_back(gather_clues(map, {seen, view(side)}, 0));
        map.record({seen, view(side)}, maze.is_open(truth, side));
        if (!maze.is_open(truth, side)) continue;
        truth = neighbour(truth, side);
        seen = neighbour(seen, view(side));
    }
    return clues;
}

TEST(Clues, AreTheSameInATurnedOrMirroredMaze) {
    const auto mirrored = [](Direction side) { return axis_of(side) == 1 ? turned(side, 2) : side; };
    Clues seen{};
    for (const Family& family : families()) {
        const Maze maze = generate(family, 14, 14, 1);
        const std::vector<Clues> upright = clues_on_a_stroll(maze, [](Direction side) { return side; });
        EXPECT_EQ(upright, clues_on_a_stroll(maze, [](Direction side) { return turned(side, 1); }));
        EXPECT_EQ(upright, clues_on_a_stroll(maze, mirrored));
        for (const Clues& clues : upright)
            std::transform(seen.begin(), seen.end(), clues.begin(), seen.begin(), std::plus{});
    }
    EXPECT_EQ(std::count(seen.begin(), seen.end(), 0), 0) << "a clue never came up";
}

TEST(Beliefs, AfterTwentyWallsInARowTheNextIsNoEvenBet) {
    Beliefs beliefs(tuned);
    beliefs.learn({{0, 0}, Direction::north}, true);  // So the row is not the outer wall.
    for (int column = 0; column <= 20; ++column) {
        beliefs.learn({{0, column}, Direction::north}, false);
        beliefs.learn({{0, column}, Direction::east}, true);
    }
    EXPECT_LT(beliefs.chance_open({{0, 21}, Direction::north}), 0.15);
    EXPECT_GT(beliefs.chance_open({{0, 21}, Direction::east}), 0.85);
}

TEST(Beliefs, BumpsAlongASideSuggestTheOuterWallAndOneStepPastItDisprovesThat) {
    Beliefs beliefs(tuned);
    for (int column = 0; column < 25; ++column) {
        beliefs.learn({{0, column}, Direction::north}, false);
        beliefs.learn({{0, column}, Direction::east}, true);
    }
    EXPECT_LT(beliefs.outer_wall().chance_beyond(Direction::north), 0.1);
    EXPECT_GT(beliefs.outer_wall().chance_beyond(Direction::north), 0);
    beliefs.learn({{0, 25}, Direction::north}, true);
    EXPECT_GT(beliefs.outer_wall().chance_beyond(Direction::north), 0.5);
}

TEST(Beliefs, ASideThatTheGoalLiesPastIsNoOuterWall) {
    Beliefs beliefs(tuned);
    for (int column = 0; column < 25; ++column) {
        beliefs.learn({{0, column}, Direction::north}, false);
        beliefs.learn({{0, column}, Direction::east}, true);
    }
    EXPECT_LT(beliefs.chance_beyond(Direction::north), 0.1);
    for (const Cell place : {Cell{0, 0}, Cell{0, 9}, Cell{1, 0}})
        beliefs.goal().read(place, manhattan(place, {-5, 3}));
    EXPECT_EQ(beliefs.chance_beyond(Direction::north), 1);
}

// Until a loop shows, a winding maze may be a looped one, so the mouse is about half sure of that kind.
TEST(Beliefs, AGameTellsWhichKindOfMazeItIs) {
    constexpr int games = 20;
    for (std::size_t kind = 0; kind < kind_count; ++kind) {
        const Family& family = family_named(lab::kinds()[kind].families.back());
        double total = 0;
        for (std::uint64_t seed = 0; seed < games; ++seed) {
            float share = 0;
            lab::play(generate(family, 16, 16, seed), {.sensors = Sensors::broken}, tuned,
                      [&](const Agent& mouse, const Game& /*game*/, Command /*command*/) {
                          share = mouse.beliefs().shares()[kind];
                      });
            total += share;
        }
        EXPECT_GT(total / games, tuned.prior[kind] + 0.25) << family.name;
    }
}

}  // namespace
}  // namespace micromouse::agent
