// The bound, against a search that knows nothing but Game.
#include "micromouse/referee/bound.hpp"

#include <gtest/gtest.h>

#include <map>
#include <set>
#include <tuple>

#include "micromouse/referee/game.hpp"
#include "micromouse/referee/generate.hpp"
#include "tests/micromouse/referee/mazes.hpp"

namespace micromouse {
namespace {

/// Tries every command in every position, the cheapest game first.
std::int64_t best_score(const Maze& maze, Rules rules) {
    std::multimap<std::int64_t, Game> games{{0, Game(maze, {.rules = rules})}};
    std::set<std::tuple<int, int, int, Direction>> seen;
    while (true) {
        const Game game = games.extract(games.begin()).mapped();
        if (game.finished()) return game.score();
        const Pose pose = game.pose();
        if (!seen.insert({game.leg(), pose.cell.row, pose.cell.column, pose.heading}).second) continue;
        for (const char letter : std::string_view("lrwjRs")) {
            Game next = game;
            next.act(static_cast<Command>(letter));
            games.emplace(next.score(), next);
        }
    }
}

TEST(Bound, CountsTurnsSprintsAndTheDoubledLastLeg) {
    EXPECT_EQ(bound(drawn(corridor_drawing)), 1 + 3 + 2 * 3);
    EXPECT_EQ(bound(drawn(assignment_drawing)), 9 + 11 + 2 * 11);
}

TEST(Bound, IsTheBestGameInWhichNoMovePassesOverTheTarget) {
    shared::Random random(1);
    for (const Family& family : families()) {
        for (int trial = 0; trial < 15; ++trial) {
            const int rows = 1 + random.below(7);
            const int columns = 2 + random.below(7);
            const Maze maze = generate(family, rows, columns, random.next());
            EXPECT_EQ(bound(maze), best_score(maze, Rules::halt)) << draw_maze(maze);
        }
    }
}

TEST(Bound, CanBeBeatenByOneWherePassingOverTheStartEndsNoLeg) {
    // The mouse overshoots the start and turns round there, before turns cost double.
    const Maze maze = drawn(
        "+---+---+---+\n"
        "|     >   x |\n"
        "+---+---+---+\n");
    EXPECT_EQ(bound(maze), 10);
    EXPECT_EQ(best_score(maze, Rules::walk), 9);
}

}  // namespace
}  // namespace micromouse
