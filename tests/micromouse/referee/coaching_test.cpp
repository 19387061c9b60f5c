// What the referee tells a mouse's author beyond the score.
#include "micromouse/referee/match/costs.hpp"
#include "tests/micromouse/referee/arena.hpp"

namespace micromouse {
namespace {

using Coaching = Arena;
using Spent = decltype(Costs::spent);

Spent spent_on(const std::string& letters, Rules rules = Rules::walk) {
    const Maze maze = drawn("+---+---+---+---+\n|     >       x |\n+---+---+---+---+\n");
    Game game(maze, {.rules = rules});
    std::vector<Step> steps;
    for (const char letter : letters) steps.push_back(game.step(static_cast<Command>(letter)));
    return itemise(maze, steps).spent;
}

TEST(Expenses, AreTurnsBumpsReadingsMovesAndDeadEnds) {
    EXPECT_EQ(spent_on("cllwjllwww"
                       "llww"
                       "llww"),
              (Spent{{{4, 4, 3, 2, 2}, {2, 0, 0, 2, 0}, {4, 0, 0, 4, 0}}}));
}

TEST(Expenses, ADetourOfTheLastLegIsADeadEndToo) {
    EXPECT_EQ(spent_on("ww"
                       "llww"
                       "wllwww")[2],
              (Spent::value_type{4, 0, 0, 4, 4}));
}

TEST(Expenses, AnUnfinishedGameIsMeasuredAgainstItsLastWholeLeg) {
    EXPECT_EQ(spent_on("llwllwww"
                       "llw"),
              (Spent{{{4, 0, 0, 2, 2}, {2, 0, 0, 1, 0}, {}}}));
    EXPECT_EQ(spent_on(""), Spent{});
}

TEST(Expenses, AMoveThatTheTargetHaltsIsAMove) {
    EXPECT_EQ(spent_on("slls", Rules::halt)[1], (Spent::value_type{2, 0, 0, 1, 0}));
}

TEST_F(Coaching, PlayAndTournamentPrintTheCosts) {
    EXPECT_TRUE(play("sh good", "--costs")
                    .out.ends_with("verdict  ok\n\n"
                                   "costs  leg  turns  bumps  readings  moves  dead_ends\n"
                                   "         1      0      0         0      2          0\n"
                                   "         2      2      0         0      2          0\n"
                                   "         3      4      0         0      4          0\n"));
    const std::string twice = "referee tournament corridor.txt corridor.txt --mouse 'sh good' --costs";
    EXPECT_TRUE(contains(sandbox.run(twice).out, "work     3    4.0    0.0       0.0    4.0        0.0\n"));
    EXPECT_EQ(sandbox.run(twice + " --csv | cut -d, -f 10,23-").out,
              "leg1_turns,leg3_moves,leg3_dead_ends\n0,4,0\n0,4,0\n");
}

TEST_F(Coaching, AVerdictNamesTheRulesThatWouldHaveEndedTheLeg) {
    EXPECT_TRUE(contains(play("sh say wwlljllj").out, "--rules stop would have ended the leg"));
    EXPECT_TRUE(contains(play("sh say R", "--rules stop").out, "--rules touch would have ended the leg"));
    EXPECT_FALSE(contains(play("sh say wwllw").out, "--rules"));
}

TEST_F(Coaching, AMouseThatFailsAfterTheLastLegSeesItsCost) {
    for (const std::string ending : {"exit 1", "echo r", "kill -SEGV $$"}) {
        EXPECT_TRUE(play("sh good; " + ending).out.ends_with("; the three legs cost 14\n")) << ending;
    }
}

TEST_F(Coaching, AMouseForMmsIsToldSo) {
    for (const std::string line : {"mazeWidth", "setColor 0 0 G", "moveForward"}) {
        EXPECT_TRUE(contains(play("echo " + line + "; read reply").out, "the mms simulator")) << line;
    }
    EXPECT_FALSE(contains(play("echo hello; read reply").out, "mms"));
}

}  // namespace
}  // namespace micromouse
