#include "dungeon_dp/large/solve.hpp"

#include <gtest/gtest.h>

#if __has_include(<Eigen/Core>)
#include <Eigen/Core>
#endif

#include "dungeon_dp/large/least_hp.hpp"
#include "tests/dungeon_dp/caves.hpp"

namespace {

using cave::Hp;
using cave::StartRule;
using caves::Model;
using shared::Cell;

/// By the textbook's solver, which the large-file one must agree with.
std::optional<Hp> best_hp(std::string_view text, StartRule rule = StartRule::entrance) {
    cave::CaveFile file = caves::file_of(text);
    const std::optional<Hp> hp_left = cave::solve(cave::read_cave(file, file.header().hp), rule).hp_left;
    EXPECT_EQ(cave::solve_large(file, rule, file.header().hp).hp_left, hp_left);
    return hp_left;
}

TEST(Cave, TheAssignmentsExampleLeaves50) {
    EXPECT_EQ(best_hp("4 5 40\n"
                      "-20 0 -20 0 0\n"
                      "F -10 -10 -10 -10\n"
                      "-20 0 0 0 +20\n"
                      "0 0 -10 0 I\n"),
              50);
}

TEST(Cave, APotionDoesNotReviveTheDead) {
    EXPECT_EQ(best_hp("1 4 10\nF +50 -10 I"), std::nullopt);
    EXPECT_EQ(best_hp("1 4 11\nF +50 -10 I"), 51);
}

TEST(Cave, WithoutHpNobodyStartsEvenOnAPotion) {
    EXPECT_EQ(best_hp("1 2 0\nF +50"), std::nullopt);
    EXPECT_EQ(best_hp("1 2 -5\nF +50"), std::nullopt);
}

TEST(Cave, TheHeroMovesOnlyUpAndLeft) {
    EXPECT_EQ(best_hp("1 3 10\nI F 0"), std::nullopt);
    EXPECT_EQ(best_hp("3 1 10\nI\nF\n0"), std::nullopt);
}

TEST(Cave, ABorderStartCountsItsOwnCellAndIsNeverF) {
    EXPECT_EQ(best_hp("1 2 10\nF -3"), 7);
    EXPECT_EQ(best_hp("1 1 10\nF"), std::nullopt);
}

TEST(Cave, TheBorderRuleOverridesI) {
    EXPECT_EQ(best_hp("1 4 10\nF +1 -5 I", StartRule::entrance), 6);
    EXPECT_EQ(best_hp("1 4 10\nF +1 -5 I", StartRule::border), 11);
}

TEST(Cave, ACellBesideRockIsABorderCell) {
    EXPECT_EQ(best_hp("3 3 5\n0 F -9\n0 +7 -9\n0 -9 0"), std::nullopt);
    EXPECT_EQ(best_hp("3 3 5\n0 F -9\nX +7 -9\n0 -9 0"), 12);
}

TEST(Cave, NoHpBreaksThroughRock) {
    EXPECT_EQ(best_hp("1 7 1000000000\nF X 1000000000 1000000000 1000000000 1000000000 I"), std::nullopt);
}

TEST(Cave, SumsGoPast32Bits) {
    EXPECT_EQ(best_hp("1 6 1000000000\nF 1000000000 1000000000 1000000000 1000000000 I"), 5'000'000'000);
    cave::CaveFile file = caves::file_of("1 5 1\nF -1000000000 -1000000000 -1000000000 I");
    EXPECT_EQ(cave::least_hp(file, StartRule::entrance), 3'000'000'001);
}

/// Tries every path onwards from `cell`; 0 stands for dead.
Hp brute_force(const Model& model, Cell cell, Hp hp) {  // NOLINT(misc-no-recursion): the definition itself
    if (!model.is_open(cell) || hp + model.gains[cell] <= 0) return 0;
    hp += model.gains[cell];
    if (cell == model.exit) return hp;
    return std::max(brute_force(model, cell - Cell{1, 0}, hp), brute_force(model, cell - Cell{0, 1}, hp));
}

Hp best_by_brute_force(const Model& model, StartRule rule) {
    Hp best = 0;
    for (Cell cell; cell.row < model.gains.rows(); ++cell.row) {
        for (cell.column = 0; cell.column < model.gains.columns(); ++cell.column) {
            if (model.is_start(cell, rule)) best = std::max(best, brute_force(model, cell, model.hp));
        }
    }
    return best;
}

/// Both solvers must match `reference` on random caves, with the same path, one that really leaves that HP.
void compare_with(Hp (*reference)(const Model&, StartRule), int count, int longest_side) {
    shared::Random random(1);
    int solvable = 0;
    for (int round = 0; round < count; ++round) {
        const Model model = caves::random_model(random, longest_side);
        cave::CaveFile file = caves::file_of(model.text());
        for (const StartRule rule : caves::both_rules) {
            const cave::Solution solution = cave::solve_large(file, rule, model.hp);
            ASSERT_EQ(solution.hp_left.value_or(0), reference(model, rule)) << model.text();
            ASSERT_EQ(model.walk(solution.path, rule), solution.hp_left) << model.text();
            const cave::Solution textbook = cave::solve(cave::read_cave(file, file.header().hp), rule);
            ASSERT_EQ(textbook.hp_left, solution.hp_left) << model.text();
            ASSERT_EQ(textbook.path, solution.path) << model.text();
            ASSERT_EQ(textbook.rule, solution.rule) << model.text();
            solvable += solution.hp_left ? 1 : 0;
        }
    }
    EXPECT_GT(solvable, count / 2);
    EXPECT_LT(solvable, 2 * count);
}

TEST(Cave, MatchesBruteForceOnSmallCaves) {
    compare_with(best_by_brute_force, 3000, 6);
}

TEST(Cave, BothSolversAgreeOnLargeCaves) {
    compare_with([](const Model& model, StartRule rule) { return best_hp(model.text(), rule).value_or(0); },
                 20, 150);
}

#if __has_include(<Eigen/Core>)
Hp best_by_full_table(const Model& model, StartRule rule) {
    using Table = Eigen::Array<Hp, Eigen::Dynamic, Eigen::Dynamic>;
    Table best = Table::Zero(model.gains.rows() + 1, model.gains.columns() + 1);
    for (int r = model.gains.rows() - 1; r >= 0; --r) {
        for (int c = model.gains.columns() - 1; c >= 0; --c) {
            const Hp arrival =
                std::max({best(r + 1, c), best(r, c + 1), model.is_start({r, c}, rule) ? model.hp : 0});
            if (arrival > 0 && model.is_open({r, c}))
                best(r, c) = std::max(Hp{0}, arrival + model.gains[{r, c}]);
        }
    }
    return best(model.exit.row, model.exit.column);
}
#endif

TEST(Cave, MatchesAnIndependentTableOnLargeCaves) {
#if __has_include(<Eigen/Core>)
    compare_with(best_by_full_table, 30, 150);
#else
    GTEST_SKIP() << "Eigen is not installed, so the comparison with the full table is skipped";
#endif
}

TEST(LeastHp, ThatHpSurvivesAndOneLessDoesNot) {
    shared::Random random(2);
    for (int round = 0; round < 1500; ++round) {
        const std::string text = caves::random_model(random, 12).text();
        cave::CaveFile file = caves::file_of(text);
        for (const StartRule rule : caves::both_rules) {
            const std::optional<Hp> least = cave::least_hp(file, rule);
            ASSERT_EQ(cave::solve_large(file, rule, least.value_or(cave::max_value)).hp_left.has_value(),
                      least.has_value())
                << text;
            ASSERT_FALSE(cave::solve_large(file, rule, least.value_or(1) - 1).hp_left) << text;
        }
    }
}

}  // namespace
