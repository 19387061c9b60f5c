#include "micromouse/agent/beliefs.hpp"

#include <gtest/gtest.h>

#include <vector>

#include "tools/mouse_lab/constants.hpp"
#include "tools/mouse_lab/trial.hpp"

namespace micromouse::agent {
namespace {

/// Tries random walls of a maze, in a frame that `view` turns or mirrors, and gives each wall's chance.
template <typename View>
std::vector<float> chances_on_a_stroll(const Maze& maze, View view) {
    shared::Random random(1);
    Beliefs beliefs(tuned);
    std::vector<float> chances;
    Cell truth = maze.start.cell;
    Cell seen;
    for (int tries = 0; tries < 400; ++tries) {
        const Direction side = turned(Direction::north, random.below(4));
        chances.push_back(beliefs.chance_open({seen, view(side)}));
        beliefs.learn({seen, view(side)}, maze.is_open(truth, side));
        if (!maze.is_open(truth, side)) continue;
        truth = neighbour(truth, side);
        seen = neighbour(seen, view(side));
    }
    return chances;
}

TEST(Beliefs, TheMouseNeedsNoCompass) {
    const Maze maze = generate(family_named("braided"), 9, 9, 1);
    EXPECT_EQ(chances_on_a_stroll(maze, [](Direction side) { return side; }),
              chances_on_a_stroll(maze, [](Direction side) { return turned(side, 1); }));
}

TEST(Beliefs, BumpsAlongASideSuggestTheOuterWallAndOneStepPastItDisprovesThat) {
    Beliefs beliefs(tuned);
    for (int column = 0; column < 25; ++column) {
        beliefs.learn({{0, column}, Direction::north}, false);
        beliefs.learn({{0, column}, Direction::east}, true);
    }
    EXPECT_LT(beliefs.chance_beyond(Direction::north), 0.1);
    EXPECT_GT(beliefs.chance_beyond(Direction::north), 0);
    beliefs.learn({{0, 25}, Direction::north}, true);
    EXPECT_GT(beliefs.chance_beyond(Direction::north), 0.5);
}

// Until a loop shows, a winding maze may be a looped one, so the mouse is about half sure of that kind.
TEST(Beliefs, AGameTellsWhichKindOfMazeItIs) {
    constexpr int games = 20;
    for (std::size_t kind = 0; kind < kind_count; ++kind) {
        const Family& family = family_named(lab::kinds()[kind].families.front());
        double total = 0;
        for (std::uint64_t seed = 0; seed < games; ++seed) {
            float share = 0;
            lab::play(generate(family, 16, 16, seed), {.sensors = Sensors::broken}, tuned,
                      [&](const Agent& mouse, const Game& /*game*/, Command /*command*/) {
                          share = mouse.beliefs().habits().shares()[kind];
                      });
            total += share;
        }
        EXPECT_GT(total / games, tuned.prior[kind] + 0.25) << family.name;
    }
}

}  // namespace
}  // namespace micromouse::agent
