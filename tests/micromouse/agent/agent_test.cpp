// Whole games, in process.
#include "micromouse/agent/agent.hpp"

#include <gtest/gtest.h>

#include <set>
#include <string>

#include "shared/program.hpp"
#include "tests/micromouse/agent/open_field.hpp"
#include "tools/mouse_lab/soak.hpp"
#include "tools/mouse_lab/trial.hpp"

namespace micromouse::agent {
namespace {

/// Plays with replies that `tamper(command, true reply)` may change, and gives the mouse's commands.
std::string commands_in(const Maze& maze, Rules rules, const std::function<int(Command, int)>& tamper) {
    Game game(maze, {.rules = rules});
    std::string commands;
    Agent([&](Command command) {
        if (game.finished() || std::ssize(commands) > game.command_limit()) throw std::logic_error("lost");
        commands += static_cast<char>(command);
        return tamper(command, game.act(command));
    }).play();
    EXPECT_TRUE(game.finished());
    return commands;
}

int honest(Command /*command*/, int reply) {
    return reply;
}

TEST(Agent, FinishesExtremeMazesUnderAllRulesAndSensors) {
    const std::array mazes{
        open_field(1, 2, {{0, 0}, Direction::west}, {0, 1}),
        open_field(1, 300, {{0, 0}, Direction::north}, {0, 299}),
        open_field(300, 1, {{150, 0}, Direction::south}, {0, 0}),
        open_field(20, 20, {{3, 17}, Direction::east}, {12, 5}),
    };
    for (const Maze& maze : mazes) {
        for (const Rules rules : {Rules::walk, Rules::stop, Rules::touch, Rules::halt}) {
            for (const Sensors sensors : {Sensors::working, Sensors::broken, Sensors::flaky}) {
                EXPECT_NO_THROW(lab::play(maze, {rules, sensors}, tuned));
            }
        }
    }
}

TEST(Agent, BothMiceFinishRandomMazesUnderAllRulesAndSensors) {
    EXPECT_EQ(lab::soak(600, tuned), std::vector<std::string>{});
}

TEST(Agent, FinishesAMazeSoLargeThatItMustCutItsSearchesShort) {
    const Maze maze = generate(family_named("contest"), 110, 110, 1);
    EXPECT_NO_THROW(lab::play(maze, {}, tuned));
    EXPECT_NO_THROW(lab::play(maze, {.sensors = Sensors::broken}, tuned));
}

TEST(Agent, TheSameRepliesGiveTheSameCommandsWhateverATurnReplies) {
    const Maze maze = suite_maze(family_named("contest"), 0);
    const auto noisy_turns = [](Command command, int reply) {
        return command == Command::left || command == Command::right ? reply_goal : reply;
    };
    EXPECT_EQ(commands_in(maze, Rules::walk, honest), commands_in(maze, Rules::walk, noisy_turns));
}

TEST(Agent, FinishesInSpiteOfALyingSensor) {
    shared::Random random(1);
    const std::array<std::function<int(int)>, 6> lies{
        [](int /*truth*/) { return 0; },
        [](int /*truth*/) { return 7; },
        [](int /*truth*/) { return 2'000'000'000; },
        [](int truth) { return truth + 2; },
        [](int truth) { return truth * 40; },
        [&](int truth) { return truth + random.below(5) - 2; },
    };
    for (std::uint64_t seed = 0; seed < 72; ++seed) {
        const Maze maze = generate(families()[seed / lies.size() % families().size()], 7, 9, seed);
        EXPECT_NO_THROW(commands_in(maze, Rules::walk, [&](Command command, int reply) {
            return command == Command::sense_goal && reply >= 0 ? lies[seed % lies.size()](reply) : reply;
        })) << seed;
    }
}

TEST(Agent, ASensorThatAnswersOnceIsNotMuchWorseThanNone) {
    for (const Direction heading : directions) {
        const Maze maze = open_field(100, 100, {{0, 0}, heading}, {99, 99});
        const auto commands_with = [&](int answers) {
            return commands_in(maze, Rules::walk,
                               [&](Command command, int reply) {
                                   return command == Command::sense_goal && answers-- <= 0 ? -1 : reply;
                               })
                .size();
        };
        EXPECT_LT(commands_with(1), 2 * commands_with(0));
    }
}

TEST(Agent, SaysSoWhenTheGoalCannotBeReached) {
    const Maze maze = field_with_a_sealed_goal();
    for (const Sensors sensors : {Sensors::working, Sensors::broken}) {
        EXPECT_THROW(lab::play(maze, {.sensors = sensors}, tuned), shared::BadInput);
    }
}

// The field is flooded anew whenever the map outgrows it, so its area stands for the mouse's work.
TEST(Agent, ItsFieldStaysNarrowInALongCorridor) {
    int widest = 0;
    lab::play(open_field(1, 1000, {{0, 0}, Direction::east}, {0, 999}), {}, tuned,
              [&](const Agent& mouse, const Game& game, Command /*command*/) {
                  if (game.pose().cell.column != 900) return;
                  const Box box = Explorer(mouse.explorer()).field().box();
                  widest = std::max(widest, std::min(box.rows(), box.columns()));
              });
    EXPECT_GT(widest, 0);
    EXPECT_LT(widest, 10);
}

// Every reading in a corridor rules out a few candidates only, and is not worth a pass over the map.
TEST(Agent, FloodsALongCorridorAboutAsOftenAsOneOfHalfItsLength) {
    const auto floods = [](int length) {
        std::set<int> areas;
        lab::play(open_field(1, length, {{0, 0}, Direction::east}, {0, length - 1}), {}, tuned,
                  [&](const Agent& mouse, const Game& /*game*/, Command /*command*/) {
                      areas.insert(Explorer(mouse.explorer()).field().box().area());
                  });
        return static_cast<double>(areas.size());
    };
    EXPECT_LT(floods(1000) / floods(500), 1.33);
}

TEST(Agent, SprintsOnTheLastLegAndWalksIntoTheGoal) {
    const std::string commands =
        commands_in(open_field(1, 10, {{0, 0}, Direction::east}, {0, 9}), Rules::walk, honest);
    EXPECT_TRUE(commands.ends_with("ssw")) << commands;
}

}  // namespace
}  // namespace micromouse::agent
