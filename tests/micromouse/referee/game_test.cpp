// The costs and replies of the protocol, under each reading of the rules.
#include "micromouse/referee/game.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "tests/micromouse/referee/mazes.hpp"

namespace micromouse {
namespace {

using Replies = std::vector<int>;
using Costs = std::array<std::int64_t, leg_count>;

Replies say(Game& game, std::string_view letters) {
    Replies replies;
    for (const char letter : letters) replies.push_back(game.act(parse_command(letter).value()));
    return replies;
}

const Maze example = drawn(assignment_drawing);
const Maze corridor = drawn(corridor_drawing);

TEST(Game, PlaysTheAssignmentsExampleReplyByReply) {
    Game game(example, {});
    EXPECT_EQ(say(game, "jjlwwlsrwrww"), (Replies{2, 0, 1, 1, 0, 1, 2, 1, 1, 1, 1, 2}));
    EXPECT_EQ(game.leg(), 1);
    EXPECT_EQ(game.score(), 20);
}

TEST(Game, HittingAWallCostsMoreTheLongerTheMove) {
    for (const auto& [letter, cost] : {std::pair("w", 1), {"j", 4}, {"R", 5}, {"s", 6}}) {
        Game game(corridor, {});
        say(game, "l");
        EXPECT_EQ(say(game, letter), Replies{0});
        EXPECT_EQ(game.score(), 1 + cost);
    }
}

TEST(Game, SensorsTellTheFreeSidesAndTheDistance) {
    Game game(example, {});
    EXPECT_EQ(say(game, "cdwcjcd"), (Replies{0b0001, 4, 1, 0b0101, 1, 0b1100, 2}));
    EXPECT_EQ(game.score(), 5 * 3 + 1 + 4);
}

TEST(Game, OnTheLastLegSensorsFailAndEverythingCostsDouble) {
    Game game(corridor, {});
    say(game, "wwllww");
    EXPECT_EQ(say(game, "cdj"), (Replies{-1, -1, 0}));
    say(game, "llww");
    EXPECT_TRUE(game.finished());
    EXPECT_EQ(game.leg_costs(), (Costs{2, 4, 6 + 6 + 8 + 8}));
}

TEST(Game, BrokenSensorsAlwaysFailAndFlakyOnesThreeTimesInTen) {
    for (const auto& [sensors, expected] :
         {std::pair(Sensors::working, 0), {Sensors::broken, 1000}, {Sensors::flaky, 300}}) {
        Game game(corridor, {.sensors = sensors});
        const Replies replies = say(game, std::string(500, 'c') + std::string(500, 'd'));
        EXPECT_NEAR(std::count(replies.begin(), replies.end(), -1), expected,
                    sensors == Sensors::flaky ? 50 : 0);
    }
}

TEST(Game, TheRulesDifferOnLongMovesToTheTarget) {
    struct Case {
        Rules rules;
        const char* move;
        int reply;
        int leg;
        int cost;
    };
    for (const Case& expected : std::vector<Case>{{Rules::walk, "j", 2, 0, 1},
                                                  {Rules::walk, "s", 3, 0, 6},
                                                  {Rules::stop, "j", 2, 1, 1},
                                                  {Rules::stop, "s", 3, 0, 6},
                                                  {Rules::touch, "j", 2, 1, 1},
                                                  {Rules::touch, "s", 3, 1, 6},
                                                  {Rules::halt, "j", 2, 1, 1},
                                                  {Rules::halt, "s", 2, 1, 1}}) {
        SCOPED_TRACE(std::string(rules_names[static_cast<std::size_t>(expected.rules)]) + " " +
                     expected.move);
        Game game(corridor, {.rules = expected.rules});
        EXPECT_EQ(say(game, expected.move), Replies{expected.reply});
        EXPECT_EQ(game.leg(), expected.leg);
        EXPECT_EQ(game.score(), expected.cost);
    }
}

TEST(Game, AMoveThatTheTargetHaltsIsNoBump) {
    EXPECT_FALSE(Game(corridor, {.rules = Rules::halt}).step(Command::sprint).bumped);
    EXPECT_TRUE(Game(corridor, {.rules = Rules::touch}).step(Command::sprint).bumped);
}

TEST(Game, OnlyTouchAndHaltAnnounceTheStart) {
    for (const auto& [rules, reply] :
         {std::pair(Rules::walk, 1), {Rules::stop, 1}, {Rules::touch, 2}, {Rules::halt, 2}}) {
        Game game(corridor, {.rules = rules});
        EXPECT_EQ(say(game, "wwllww").back(), reply);
        EXPECT_EQ(game.leg(), 2);
    }
}

TEST(Game, OnlyWalkAndStopAnnounceTheGoalOnTheWayBack) {
    for (const auto& [rules, reply] :
         {std::pair(Rules::walk, 2), {Rules::stop, 2}, {Rules::touch, 1}, {Rules::halt, 1}}) {
        Game game(corridor, {.rules = rules});
        EXPECT_EQ(say(game, "wwwllw").back(), reply);
        EXPECT_EQ(game.leg(), 1);
    }
}

}  // namespace
}  // namespace micromouse
