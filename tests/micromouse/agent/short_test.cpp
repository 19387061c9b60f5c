// Whole games of the short mouse, in process.
#include <gtest/gtest.h>

#include <algorithm>
#include <string>

#include "micromouse/referee/maze_file.hpp"
#include "tests/micromouse/agent/open_field.hpp"
#include "tools/mouse_lab/trial.hpp"

namespace micromouse {
namespace {

/// The commands of a game in which the first readings fail.
std::string short_commands(const Maze& maze, int failures = 0) {
    std::string commands;
    lab::play_short(maze, {}, [&](char letter, int reply) {
        commands += letter;
        return letter == 'd' && failures-- > 0 ? reply_broken : reply;
    });
    return commands;
}

std::string short_complaint(const Maze& maze, Sensors sensors) {
    try {
        lab::play_short(maze, {.sensors = sensors});
    } catch (const std::invalid_argument& error) {
        return error.what();
    }
    return "none";
}

TEST(ShortMouse, SprintsOnKnownWaysAndWalksIntoTheTarget) {
    const std::string commands = short_commands(open_field(1, 10, {{0, 0}, Direction::east}, {0, 9}));
    EXPECT_TRUE(commands.ends_with("rrsswrrssw")) << commands;
}

TEST(ShortMouse, MakesTheDecisionThatTheReportWorksByHand) {
    const std::string commands = short_commands(load_maze("micromouse/examples/small.txt"));
    EXPECT_TRUE(commands.starts_with("dwrwdrrww")) << commands;
}

TEST(ShortMouse, OneFailedReadingDoesNotBlindIt) {
    const Maze maze = open_field(30, 30, {{0, 0}, Direction::east}, {20, 25});
    EXPECT_LT(short_commands(maze, 1).size(), 2 * short_commands(maze).size());
    EXPECT_GT(short_commands(maze, 1000).size(), 2 * short_commands(maze).size());
}

TEST(ShortMouse, TriesABrokenSensorEverMoreRarely) {
    const std::string commands =
        short_commands(open_field(30, 30, {{0, 0}, Direction::east}, {15, 15}), 1000);
    EXPECT_LT(std::count(commands.begin(), commands.end(), 'd'), 15);
}

TEST(ShortMouse, PlaysSidesOf200AndSaysSoWhenAMazeIsLarger) {
    for (const Direction heading : directions) {
        for (const Sensors sensors : {Sensors::working, Sensors::broken}) {
            EXPECT_EQ(short_complaint(open_field(1, 200, {{0, 0}, heading}, {0, 199}), sensors), "none");
            const Maze larger = open_field(201, 1, {{200, 0}, heading}, {0, 0});
            EXPECT_TRUE(short_complaint(larger, sensors).starts_with("the maze is larger than 200"));
        }
    }
}

TEST(ShortMouse, SaysSoWhenTheGoalCannotBeReached) {
    Maze maze = open_field(6, 6, {{0, 0}, Direction::east}, {3, 3});
    for (const Direction side : directions) maze.close(maze.goal, side);
    for (const Sensors sensors : {Sensors::working, Sensors::broken})
        EXPECT_TRUE(short_complaint(maze, sensors).starts_with("the goal cannot be reached"));
}

}  // namespace
}  // namespace micromouse
