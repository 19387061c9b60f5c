#include "dungeon_dp/generator/generate.hpp"

#include <gtest/gtest.h>

#include <map>

#include "shared/program.hpp"
#include "tests/dungeon_dp/caves.hpp"
#include "tests/support/sandbox.hpp"

namespace {

using cave::Outcome;
using cave::Recipe;

std::string text_of(const Recipe& recipe) {
    cave::check(recipe);
    std::string text;
    cave::generate(recipe, [&](std::string_view line) { text += line; });
    return text;
}

/// F in the top left quarter, and I, if there is one, in the bottom right quarter.
Recipe random_recipe(shared::Random& random, int monsters, Outcome outcome) {
    Recipe recipe;
    recipe.header = {10, 14, 1 + random.below(30)};
    recipe.monsters = monsters;
    recipe.potions = random.below(10);
    recipe.rock = random.below(20);
    recipe.exit = {random.below(5), random.below(7)};
    if (random.below(3) != 0) recipe.entrance = {5 + random.below(5), 7 + random.below(7)};
    recipe.outcome = outcome;
    recipe.seed = random.next();
    return recipe;
}

TEST(Generate, ASeedGivesTheSameCaveOnEveryPlatform) {
    Recipe recipe;
    recipe.header = {2, 5, 9};
    recipe.entrance = {1, 3};
    recipe.exit = {0, 1};
    const std::string first = text_of(recipe);
    EXPECT_EQ(first, "2 5 9\n0 F -31 +2 +6\n+1 0 +31 I 0\n");
    recipe.seed = 2;
    EXPECT_NE(text_of(recipe), first);
}

TEST(Generate, SharesAndStrengthsAreAsAsked) {
    Recipe recipe;
    recipe.header = {200, 200, 1};
    recipe.monsters = 40;
    recipe.damage = 2;
    recipe.potions = 30;
    recipe.healing = 3;
    recipe.rock = 5;
    std::map<cave::Hp, double> percent;
    caves::file_of(text_of(recipe)).sweep(cave::Order::top_down, [&](const cave::RowInCave& place) {
        for (const cave::Hp gain : place.row.gains) percent[gain] += 100.0 / (200 * 200);
    });
    const std::map<cave::Hp, double> expected{{cave::rock, 5}, {-2, 20}, {-1, 20}, {0, 25},
                                              {1, 10},         {2, 10},  {3, 10}};
    EXPECT_EQ(percent.size(), expected.size());
    for (const auto& [gain, share] : expected) EXPECT_NEAR(percent[gain], share, 1) << gain;
}

TEST(Generate, ASolvableCaveIsSolvableHoweverHarsh) {
    shared::Random random(4);
    for (int round = 0; round < 500; ++round) {
        const std::string text = text_of(random_recipe(random, 70, Outcome::solvable));
        ASSERT_TRUE(caves::best_hp(text)) << text;
    }
}

TEST(Generate, AnImpossibleCaveNeedsNoRockHoweverRich) {
    shared::Random random(6);
    for (int round = 0; round < 500; ++round) {
        Recipe recipe = random_recipe(random, 0, Outcome::impossible);
        recipe.rock = 0;
        recipe.potions = 100;
        recipe.healing = 1 + random.below(3);
        const std::string text = text_of(recipe);
        ASSERT_EQ(text.find('X'), std::string::npos) << text;
        for (const cave::StartRule rule : caves::both_rules) ASSERT_FALSE(caves::best_hp(text, rule)) << text;
    }
}

TEST(Generate, TheProgramGuardsFWithTwoMonsters) {
    const support::Sandbox box;
    EXPECT_EQ(box.run("dungeon_dp_generate --rows 2 --columns 3 --outcome impossible").out,
              "2 3 40\nF -240 -31\n-240 +6 I\n");
}

TEST(Generate, BadUsageHasStatus2) {
    for (const std::string words : {"5", "--rows 0", "--exit 1", "--outcome maybe"})
        EXPECT_EQ(support::Sandbox().run("dungeon_dp_generate " + words).status, 2) << words;
}

TEST(Generate, ARecipeThatNoCaveFitsIsRefused) {
    const std::vector<Recipe> recipes{
        {.header = {1'000'000, 1'000'000, 1}},
        {.monsters = 60, .potions = 41},
        {.entrance = {{10, 0}}},
        {.exit = {0, -1}},
        {.entrance = {{3, 3}}, .exit = {3, 3}},
        {.entrance = {{2, 5}}, .exit = {3, 3}, .outcome = Outcome::solvable},
        {.exit = {9, 9}, .outcome = Outcome::solvable},
        {.entrance = {{0, 1}}, .outcome = Outcome::impossible},
        {.healing = 50'000'000, .outcome = Outcome::impossible},
    };
    for (const Recipe& recipe : recipes) EXPECT_THROW(cave::check(recipe), shared::BadInput);
}

}  // namespace
