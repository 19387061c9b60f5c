#include <gtest/gtest.h>

#include <array>

#include "dungeon_dp/answer.hpp"
#include "dungeon_dp/border.hpp"
#include "dungeon_dp/generate.hpp"
#include "dungeon_dp/least_hp.hpp"
#include "dungeon_dp/recurrence.hpp"
#include "dungeon_dp/trail.hpp"
#include "tests/support/sandbox.hpp"

namespace {

using namespace cave;

constexpr std::string_view corridor = "1 3 10\nF -4 I\n";

TEST(ReleasedCave, FromAFileToItsAnswer) {
    const support::Sandbox sandbox;
    sandbox.write("cave", corridor);
    CaveFile file{Source(sandbox.path("cave").string())};
    shared::Grid<Hp> table;
    const Solution solution = solve(file, StartRule::entrance, file.header().hp, &table);
    const auto& [rule, hp_left, path] = solution;
    EXPECT_EQ(hp_left, table[path.back()]);
    EXPECT_EQ(summary(solution, rule), "HP left: 6\nStart: 0 2, the cell marked I\n");
    EXPECT_EQ(solve(file, StartRule::border, 1).hp_left, std::nullopt);
    EXPECT_EQ(least_hp_summary(least_hp(file, rule)), "Least starting HP: 5\n");

    shared::OutputFile result(sandbox.path("result").string());
    write_result(solution, result);
    result.commit();
    EXPECT_EQ(sandbox.read("result"), "0 2\n0 1\n0 0\n");
}

TEST(ReleasedCave, BlocksAndRows) {
    Source source("corridor", corridor, 8);
    EXPECT_EQ(source.name(), "corridor");
    EXPECT_EQ(source.block_count(), 2U);
    EXPECT_EQ(source.code_units(), corridor.size());
    EXPECT_EQ(source.block(0), corridor.substr(0, 8));

    CaveFile file(Source("corridor", corridor));
    std::vector<std::size_t> starts;
    const CaveFile::Visitor visit = [&](const RowInCave& place) {
        EXPECT_TRUE((place.row == Row{.gains = {0, -4, 0}, .entrance = 2, .exit = 0, .has_rock = false}));
        find_border_starts({place.index, place.row, place.previous, place.next}, starts);
    };
    for (const Order order : {Order::top_down, Order::bottom_up}) file.sweep(order, visit);
    EXPECT_EQ(starts.size(), 2U);
}

TEST(ReleasedCave, TheRecurrenceByRows) {
    static_assert(max_side == 1'000'000 && max_cells == 2 * max_value && rock == -infinite);
    Trail trail(Header{.rows = 1, .columns = 3, .hp = 10});
    std::vector<Hp> best(3, dead);
    EXPECT_TRUE(offer_start(best[2], 10));
    climb_row(std::array<Hp, 3>{0, -4, 0}, best, trail.from_right());
    trail.keep_row();
    EXPECT_EQ(spelled(best[0]), "+6");
    EXPECT_EQ(trail.path({0, 2}, {0, 0}).size(), 3U);
}

TEST(ReleasedCave, TheGenerator) {
    const Recipe recipe{{1, 3, 10}, 0, 0, 0, 40, 40, shared::Cell{0, 2}, {0, 0}, Outcome::solvable, 1};
    check(recipe);
    std::string text;
    generate(recipe, [&](std::string_view line) { text += line; });
    EXPECT_EQ(text, "1 3 10\nF 0 I\n");
}

}  // namespace
