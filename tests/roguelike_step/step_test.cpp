// The pure function, on the statement's examples and on all 2,304 cases.
#include "roguelike_step/step.hpp"

#include <gtest/gtest.h>

#include <set>
#include <string>

#include "roguelike_step/notation.hpp"
#include "roguelike_step/reader.hpp"
#include "tests/roguelike_step/definition.hpp"

namespace roguelike {
namespace {

using Grids = std::multiset<std::string>;

std::string flat(const Room& room) {
    std::string text = Glyphs(default_glyphs).draw(room);
    std::erase(text, '\n');
    return text;
}

Case parse(char digit, const std::string& grid, Layout layout) {
    return read_case({digit + grid}, layout, Glyphs(default_glyphs));
}

Grids after(char digit, const std::string& grid, Layout layout = Layout::numpad) {
    const Case given = parse(digit, grid, layout);
    Grids grids;
    for (const Room& room : outcomes(given.room, given.aim)) grids.insert(flat(room));
    return grids;
}

TEST(Step, GoesToTheFloorThatItAimsAt) {
    EXPECT_EQ(after('9', "#.. .@# #.#"), Grids{"#.@..##.#"});
}

TEST(Step, SlidesToTheNearestFloor) {
    EXPECT_EQ(after('3', "#.. .@# #.#"), Grids{"#....##@#"});
}

TEST(Step, ATieHasTwoOutcomes) {
    EXPECT_EQ(after('7', "##. #@# ..#"), (Grids{"##@#.#..#", "##.#.#@.#"}));
}

TEST(Step, TheOppositeCellIsOneOutcome) {
    EXPECT_EQ(after('8', "### #@# #.#"), Grids{"####.##@#"});
}

TEST(Step, StaysOnFiveOrWhenWalledIn) {
    EXPECT_EQ(after('5', "... .@. ..."), Grids{"....@...."});
    EXPECT_EQ(after('2', "### #@# ###"), Grids{"####@####"});
}

TEST(Step, EveryCaseAgreesWithTheDefinitionInBothLayouts) {
    int cases = 0;
    int ties = 0;
    for (const std::string& grid : definition::all_grids()) {
        for (std::size_t aim = 0; aim < 9; ++aim) {
            const std::set<std::string> right = definition::outcomes(grid, aim);
            const Grids expected(right.begin(), right.end());
            ASSERT_EQ(after("789456123"[aim], grid, Layout::numpad), expected) << grid << " to " << aim;
            ASSERT_EQ(after("123456789"[aim], grid, Layout::phone), expected) << grid << " to " << aim;

            const Case given = parse("123456789"[aim], grid, Layout::phone);
            ASSERT_EQ((std::set{flat(step(given.room, given.aim, 0)), flat(step(given.room, given.aim, 1))}),
                      right);
            ++cases;
            ties += right.size() == 2 ? 1 : 0;
        }
    }
    EXPECT_EQ(cases, 2304);
    EXPECT_EQ(ties, 336);
}

}  // namespace
}  // namespace roguelike
