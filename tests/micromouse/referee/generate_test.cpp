// The maze generators, and the command that runs them.
#include "micromouse/referee/generate.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "micromouse/referee/generators/carve.hpp"
#include "micromouse/referee/generators/patterns.hpp"
#include "tests/micromouse/referee/mazes.hpp"
#include "tests/support/sandbox.hpp"

namespace micromouse {
namespace {

/// The passages beyond those that a tree needs. Requires that every cell can be reached.
int loops(const Maze& maze) {
    const shared::Grid<int> lengths = path_lengths(maze, maze.goal);
    int ends = 0;
    for (const Cell cell : maze.cells()) {
        EXPECT_NE(lengths[cell], unreachable);
        ends += exits(maze, cell);
    }
    return ends / 2 - (maze.rows() * maze.columns() - 1);
}

TEST(Generate, EveryFamilyCanBePlayedAtAnySize) {
    for (const Family& family : families()) {
        for (const auto& [rows, columns] :
             {std::pair(1, 2), {2, 1}, {2, 2}, {1, 40}, {3, 3}, {4, 5}, {6, 6}, {16, 16}, {9, 30}}) {
            for (std::uint64_t seed = 0; seed < 5; ++seed) {
                const Maze maze = generate(family, rows, columns, seed);
                EXPECT_EQ(std::pair(maze.rows(), maze.columns()), std::pair(rows, columns));
                EXPECT_GT(path_lengths(maze, maze.start.cell)[maze.goal], 0) << family.name << '\n'
                                                                             << draw_maze(maze);
            }
        }
    }
}

TEST(Generate, PerfectMazesHaveNoLoopAndTheOthersDo) {
    for (const char* name : {"backtracker", "kruskal", "prim", "wilson", "division"}) {
        EXPECT_EQ(loops(generate(family_named(name), 13, 21, 4)), 0) << name;
    }
    for (const char* name : {"looped", "braided", "sparse", "rooms", "field"}) {
        EXPECT_GT(loops(generate(family_named(name), 13, 21, 4)), 0) << name;
    }
}

TEST(Generate, EveryPatternCanBePlayedAtAnySize) {
    for (const Family& pattern : patterns()) {
        for (const auto& [rows, columns] : {std::pair(1, 2), {2, 1}, {3, 3}, {12, 12}, {9, 30}}) {
            for (std::uint64_t seed = 0; seed < 5; ++seed) {
                const Maze maze = generate(pattern, rows, columns, seed);
                EXPECT_GT(path_lengths(maze, maze.start.cell)[maze.goal], 0) << pattern.name;
            }
        }
    }
}

TEST(Generate, AHilbertCurveIsOneCorridorAndAFishboneHasTwoRibsARow) {
    const auto dead_ends = [](const Maze& maze) {
        int count = 0;
        for (const Cell cell : maze.cells()) count += exits(maze, cell) == 1 ? 1 : 0;
        return count;
    };
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        const Maze hilbert = generate(family_named("hilbert"), 16, 16, seed);
        const Maze fishbone = generate(family_named("fishbone"), 16, 16, seed);
        EXPECT_EQ(loops(hilbert) + loops(fishbone), 0);
        EXPECT_EQ(dead_ends(hilbert), 2);
        EXPECT_EQ(dead_ends(fishbone), 2 * 16);
    }
}

// Only the true distances have a source at 0, and every other cell one step beyond its nearest neighbour.
TEST(Generate, PathLengthsAreTheShortest) {
    shared::Random random(5);
    for (int trial = 0; trial < 300; ++trial) {
        Maze maze(1 + random.below(9), 1 + random.below(9));
        open_at_random(maze, random, random.below(100));
        const Cell source = random_cell(maze, random);
        const shared::Grid<int> lengths = path_lengths(maze, source);
        for (const Cell cell : maze.cells()) {
            int expected = cell == source ? 0 : unreachable;
            for (const Direction side : directions) {
                const int beside = maze.is_open(cell, side) ? lengths[neighbour(cell, side)] : unreachable;
                if (beside != unreachable && (expected == unreachable || beside < expected))
                    expected = beside + 1;
            }
            ASSERT_EQ(lengths[cell], expected) << trial;
        }
    }
}

TEST(Generate, TheSeedAloneDecidesTheMaze) {
    for (const Family& family : families()) {
        EXPECT_EQ(generate(family, 16, 16, 1), generate(family, 16, 16, 1)) << family.name;
        EXPECT_NE(generate(family, 16, 16, 1), generate(family, 16, 16, 2)) << family.name;
    }
}

TEST(Generate, TheCommandWritesAFileThatReadsBack) {
    const support::Sandbox sandbox;
    ASSERT_EQ(sandbox.run("referee generate rooms --size 9 --seed 3 -o maze.txt").status, 0);
    EXPECT_EQ(drawn(sandbox.read("maze.txt")), generate(family_named("rooms"), 9, 9, 3));
}

}  // namespace
}  // namespace micromouse
