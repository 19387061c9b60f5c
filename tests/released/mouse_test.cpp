#include <gtest/gtest.h>

#include "micromouse/agent/agent.hpp"
#include "micromouse/referee/bound.hpp"
#include "micromouse/referee/game.hpp"
#include "micromouse/referee/generate.hpp"
#include "micromouse/referee/maze_file.hpp"

namespace {

using namespace micromouse;

TEST(ReleasedMouse, Rules) {
    static_assert(leg_count == 3 && last_leg_weight == 2 && move_cost == 1 && sensor_cost == 3);
    static_assert(forward(longest_move) == Command::sprint && crash_penalty(4) == 5);
    static_assert(reply_goal == 2 && reply_broken == -1 && directions[1] == Direction::east);
    for (const Command command : {Command::left, Command::right, Command::sense_walls, Command::sense_goal})
        EXPECT_EQ(reach(command), 0);
    EXPECT_EQ(reach(Command::walk) + reach(Command::jog) + reach(Command::run), 6);
    EXPECT_EQ(parse_command('R'), Command::run);
    EXPECT_EQ(manhattan({0, 0}, {1, 2}), 3);
    EXPECT_EQ(rules_names[static_cast<std::size_t>(Rules::halt)], "halt");
    EXPECT_EQ(sensors_names[static_cast<std::size_t>(Sensors::flaky)], "flaky");
}

TEST(ReleasedMouse, Mazes) {
    static_assert(max_maze_side == 1000 && suite_size == 200);
    Maze maze(1, 2);
    maze.start = Pose{maze.cells().at(0), Direction::east};
    maze.goal = Cell{0, 1};
    maze.close({0, 0}, Direction::east);
    EXPECT_EQ(path_lengths(maze, maze.start.cell)[maze.goal], unreachable);
    maze.open({0, 0}, Direction::east);
    EXPECT_TRUE(maze.contains(maze.goal) && maze.is_open(maze.goal, Direction::west));
    EXPECT_TRUE(parse_maze(draw_maze(maze), "drawn") == maze);
    const Overrides overrides{.start = maze.goal, .heading = Direction::west, .goal = maze.start.cell};
    EXPECT_TRUE(parse_maze(draw_maze(maze), "drawn", overrides).start.cell == maze.goal);
}

TEST(ReleasedMouse, Families) {
    const Family& family = family_named(families()[0].name);
    EXPECT_EQ(find_family(family.name), &family);
    EXPECT_TRUE(load_maze(suite_name(family.name, 3)) == suite_maze(family, 3));
    EXPECT_EQ(load_maze(suite_name(family.name, 3), {}).rows(), suite_maze(family, 3).rows());
    const Family own{"own", "a copy", family.build, family.least_side, family.most_side};
    EXPECT_EQ(generate(own, 5, 6, 1).columns(), 6);
}

TEST(ReleasedMouse, AGame) {
    const Maze maze = generate(family_named("kruskal"), 6, 6, 1);
    Game game(maze, Conditions{.rules = Rules::walk, .sensors = Sensors::working, .seed = 1});
    const agent::Judge judge = [&](Command command) { return game.act(command); };
    const agent::Tuning tuning = agent::tuned;
    agent::Agent mouse(judge, tuning);
    mouse.play();
    EXPECT_TRUE(game.finished() && game.leg() == leg_count && game.pose().cell == maze.goal);
    EXPECT_GE(game.score(), bound(maze));
    EXPECT_LT(game.leg_costs()[0], game.command_limit());
    EXPECT_EQ(manhattan(mouse.pose().cell, {}), manhattan(maze.start.cell, maze.goal));
    const agent::Beliefs& beliefs = mouse.beliefs();
    EXPECT_EQ(&beliefs.tuning(), &tuning);
    EXPECT_TRUE(agent::Agent(agent::ask_judge).pose() == Pose{});
}

}  // namespace
