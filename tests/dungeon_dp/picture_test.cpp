#include <gtest/gtest.h>

#include "dungeon_dp/picture/console.hpp"
#include "dungeon_dp/picture/svg.hpp"
#include "tests/dungeon_dp/caves.hpp"
#include "tests/support/sandbox.hpp"

namespace {

using support::contains;

cave::Scene scene() {
    cave::CaveFile file = caves::file_of(
        "4 3 10\n"
        "0 +1 -30\n"
        "F -5 +20\n"
        "X -10 I\n"
        "+3 0 0\n");
    const cave::Cave whole = cave::read_cave(file, file.header().hp);
    return cave::make_scene(whole, cave::solve(whole, cave::StartRule::entrance));
}

int count(std::string_view text, std::string_view part) {
    int found = 0;
    for (auto at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1)) ++found;
    return found;
}

TEST(Picture, TheCaveShowsThePathAndTheHpAlongIt) {
    EXPECT_EQ(cave::draw_cave(scene(), cave::Ink::plain),
              "The cave, with the path as [cell=HP after it]:\n"
              "       0      1       2\n"
              "0 |    0     +1     -30\n"
              "1 |[F=25][-5=25][+20=30]\n"
              "2 |    X    -10   [I=10]\n"
              "3 |   +3      0       0\n");
}

TEST(Picture, TheTableCoversRowsAboveFAndNoneBelowI) {
    EXPECT_TRUE(cave::draw_table(scene(), cave::Ink::plain)
                    .ends_with("0 | 26  26   .\n"
                               "1 |[25][25][30]\n"
                               "2 |  X   . [10]\n"
                               "3 |  .   .   .\n"));
}

TEST(Picture, ColourMarksThePathAndTheMonsters) {
    EXPECT_TRUE(contains(cave::draw_cave(scene(), cave::Ink::colour), "\x1B[1;7;31m[-5=25]\x1B[0m"));
}

TEST(Picture, TheSvgHasEveryCellAndAnArrowForEachStep) {
    const std::string svg = cave::draw_svg(scene());
    EXPECT_EQ(count(svg, "rx="), 12);
    EXPECT_EQ(count(svg, "class=\"arrow\""), 3);
    EXPECT_EQ(count(svg, "class=\"best path\">25<"), 2);
    EXPECT_EQ(count(svg, "class=\"best\">26<"), 2);
}

}  // namespace
