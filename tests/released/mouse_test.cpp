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

/// A mouse that has played a corridor of four cells, straight ahead of its start.
agent::Agent after_a_corridor() {
    const Maze maze = parse_maze("+---+---+---+---+\n| >           x |\n+---+---+---+---+\n", "corridor");
    Game game(maze, {});
    agent::Agent mouse([&](Command command) { return game.act(command); });
    mouse.play();
    return mouse;
}

TEST(ReleasedMouse, TheBeliefsOfVersion1) {
    const agent::Agent mouse = after_a_corridor();
    const agent::Beliefs& beliefs = mouse.beliefs();
    const Pose passed{};
    const Pose untried{{-3, 0}, Direction::north};
    EXPECT_GT(beliefs.chance_beyond(Direction::north), 0.5);
    EXPECT_EQ(beliefs.chance_open(passed), 1);
    EXPECT_FLOAT_EQ(beliefs.odds_against(untried, 1), 1 / beliefs.chance_open(untried, 1) - 1);
    EXPECT_NE(beliefs.clues(untried, 0), beliefs.clues(untried, 6));
    EXPECT_EQ(beliefs.habits().blend(beliefs.habits().shares()), beliefs.blend(beliefs.shares()));
    EXPECT_TRUE(beliefs.map().wall(passed) == agent::Wall::open);
    EXPECT_TRUE(beliefs.map().wall(untried) == agent::Wall::unknown);
    EXPECT_TRUE(beliefs.map().tile(untried.cell).reached);
}

TEST(ReleasedMouse, TheBeliefsOfVersion2) {
    const agent::Agent mouse = after_a_corridor();
    agent::Beliefs beliefs = mouse.beliefs();
    const agent::Map& map = beliefs.map();
    const Pose untried{{-3, 0}, Direction::north};
    EXPECT_EQ(&beliefs.style(), &beliefs.tuning().guided);
    EXPECT_FLOAT_EQ(beliefs.chance_open(untried),
                    beliefs.outer_wall().chance_beyond(Direction::north) * beliefs.inner_chance(untried));
    EXPECT_GT(beliefs.open_rate(0), 0.5);
    EXPECT_TRUE(map.is_unknown(untried) && map.is_open({}) && map.reached(untried.cell));
    beliefs.learn(untried, false);
    EXPECT_TRUE(map.is_closed(untried) && map.state(agent::Wall(untried)) == agent::WallState::closed);
    EXPECT_TRUE(map.extent().rows() == 4 && !map.is_too_large());

    agent::GoalBelief& goal = beliefs.goal();
    EXPECT_TRUE(goal.is_guided() && goal.trusts_sensor() && goal.may_be_at(untried.cell));
    goal.read({-3, 1}, 1);
    EXPECT_EQ(goal.reading_worth({}, map.extent(), beliefs.outer_wall(), 0.1), 0);
    goal.walked_into(untried.cell);
    goal.distrust_sensor();
    EXPECT_TRUE(goal.candidates().empty());
}

TEST(ReleasedMouse, TheExplorerOfVersion2) {
    const agent::Agent mouse = after_a_corridor();
    agent::Explorer explorer = mouse.explorer();
    const agent::Option chosen = explorer.choice().value_or(agent::Option{});
    EXPECT_GT(chosen.rating(), 0);

    agent::Beliefs beliefs(agent::tuned);
    beliefs.goal().read({}, 3);
    explorer.goal_moved();
    EXPECT_EQ(explorer.plan(beliefs, {}).front(), Direction::north);
    EXPECT_TRUE(explorer.next_best(beliefs).has_value());
    agent::Field& field = explorer.field();
    EXPECT_EQ(field.settle({-1, 0}), field.nearest_door());
    EXPECT_TRUE(field.is_settled({-1, 0}) && field.box().contains(Cell{-1, 0}));
}

}  // namespace
