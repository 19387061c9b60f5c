// The short mouse: its flood, and whole games in process.
#include <gtest/gtest.h>

#include <algorithm>
#include <string>

#include "micromouse/referee/maze_file.hpp"
#include "micromouse/short/mouse.hpp"
#include "shared/random.hpp"
#include "tests/micromouse/agent/open_field.hpp"
#include "tools/mouse_lab/trial.hpp"

namespace micromouse {
namespace {

/// The commands of a game in which the first readings fail.
std::string short_commands(const Maze& maze, int failures = 0) {
    std::string commands;
    Game game(maze, {});
    short_mouse::Mouse([&](char letter) {
        commands += letter;
        const int reply = game.act(static_cast<Command>(letter));
        return letter == 'd' && failures-- > 0 ? reply_broken : reply;
    }).play();
    EXPECT_TRUE(game.finished());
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

TEST(ShortMouse, AnOldFloodIsNeverTooHighAndIsRightWhereItSaysSo) {
    const short_mouse::Sides box{6, 6, 6, 6};
    const std::vector<short_mouse::Cell> candidates{{-5, 2}, {1, 4}};
    shared::Random random(1);
    int trusted = 0;
    int outdated = 0;
    for (int trial = 0; trial < 30; ++trial) {
        short_mouse::Map map;
        short_mouse::Flood old;
        old.fill(map, candidates, box);
        short_mouse::Pose mouse;
        for (int step = 0; step < 40; ++step) {
            mouse = mouse.turned(static_cast<unsigned>(random.below(4)));
            if (!is_inside(box, mouse.ahead())) continue;
            map.record(mouse, short_mouse::Wall::open);
            mouse = mouse.advanced();
        }
        short_mouse::Flood fresh;
        fresh.fill(map, candidates, box);
        for (const short_mouse::Pose door : map.doors()) {
            const short_mouse::Cell cell = door.ahead();
            ASSERT_TRUE(fresh.number(cell) == 0 || old.number(cell) <= fresh.number(cell));
            if (old.is_still_right(map, cell)) {
                ASSERT_EQ(old.number(cell), fresh.number(cell));
                ++trusted;
            }
            outdated += old.number(cell) != fresh.number(cell) ? 1 : 0;
        }
    }
    EXPECT_GT(trusted, 100);
    EXPECT_GT(outdated, 100);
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
            EXPECT_TRUE(short_complaint(larger, sensors).starts_with("the maze is larger than 200 by 200"));
        }
    }
}

TEST(ShortMouse, SaysSoWhenTheGoalCannotBeReached) {
    const Maze maze = field_with_a_sealed_goal();
    for (const Sensors sensors : {Sensors::working, Sensors::broken})
        EXPECT_EQ(short_complaint(maze, sensors), "the goal cannot be reached: every wall has been tried");
}

}  // namespace
}  // namespace micromouse
