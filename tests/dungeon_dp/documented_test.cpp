// What the documented commands print, byte for byte. Scripts and reports depend on it.

#include <gtest/gtest.h>

#include <tuple>

#include "tests/support/sandbox.hpp"

namespace {

class Documented : public testing::Test {
protected:
    Documented() { std::filesystem::copy("dungeon_dp/examples", box.path()); }

    std::string output(const std::string& command) const { return box.run(command).out; }

    support::Sandbox box;
};

TEST_F(Documented, TheThreeProgramsSolveEachExampleInTheCoursesFormat) {
    for (const auto& [cave, hp_left, result] :
         {std::tuple("caverna1.txt", "50", "3 4\n2 4\n2 3\n2 2\n2 1\n1 1\n1 0\n"),
          {"exit_inside.txt", "15", "2 3\n1 3\n1 2\n1 1\n"},
          {"exit_below.txt", "", "impossível\n"},
          {"zero_hp.txt", "1", "2 2\n2 1\n2 0\n1 0\n0 0\n"},
          {"border_only.txt", "30", "2 2\n1 2\n1 1\n0 1\n0 0\n"},
          {"impossible.txt", "", "impossível\n"}}) {
        for (const std::string program : {"dungeon_dp ", "dungeon_dp_short ", "dungeon_dp_c "}) {
            EXPECT_EQ(output(program + cave + " >said; sed 1q said | tr -cd 0-9"), hp_left)
                << program << cave;
            EXPECT_EQ(output("cat resultado.txt; rm resultado.txt"), result) << program << cave;
        }
    }
}

TEST_F(Documented, TheTwoStartRules) {
    EXPECT_EQ(output("dungeon_dp --show small.txt; cat resultado.txt"),
              "HP left: 40\n"
              "Start: 4 5, the cell marked I\n"
              "\n"
              "The cave, with the path as [cell=HP after it]:\n"
              "         0       1       2      3     4       5\n"
              "0 |  [F=40]    -10       0     -5   +10     -20\n"
              "1 |[-15=40]      X     -20    +15   -10     -30\n"
              "2 |  [0=55][-10=55][+25=65][-5=40][0=45][+30=45]\n"
              "3 |    -20       0     -10      0   -25 [-15=15]\n"
              "4 |    +10     -35       0    -15    -5   [I=30]\n"
              "4 5\n3 5\n2 5\n2 4\n2 3\n2 2\n2 1\n2 0\n1 0\n0 0\n");
    EXPECT_EQ(output("dungeon_dp --start border small.txt; cat resultado.txt"),
              "HP left: 55\n"
              "Start: 2 5, the best border cell (--start border)\n"
              "2 5\n2 4\n2 3\n2 2\n2 1\n2 0\n1 0\n0 0\n");
}

TEST_F(Documented, TheTable) {
    EXPECT_EQ(output("dungeon_dp --table small.txt"),
              "HP left: 40\n"
              "Start: 4 5, the cell marked I\n"
              "\n"
              "The most HP on each cell (. where nobody arrives alive, X for rock):\n"
              "     0   1   2   3   4   5\n"
              "0 |[40] 40  50  50  45   .\n"
              "1 |[40]  X  45  55  35  15\n"
              "2 |[55][55][65][40][45][45]\n"
              "3 |  .   .   .  10   . [15]\n"
              "4 |  .   .  10  10  25 [30]\n");
}

TEST_F(Documented, AnImpossibleCaveAndItsLeastHp) {
    EXPECT_EQ(output("dungeon_dp impossible.txt; cat resultado.txt"),
              "Impossible: no path from I reaches F alive.\n"
              "To start at the best border cell instead, try --start border.\n"
              "impossível\n");
    EXPECT_EQ(output("dungeon_dp --min-hp impossible.txt; cat resultado.txt"),
              "Least starting HP: 26\n"
              "HP left: 51\n"
              "Start: 2 3, the cell marked I\n"
              "2 3\n2 2\n2 1\n2 0\n1 0\n0 0\n");
}

TEST_F(Documented, AFault) {
    EXPECT_EQ(output("sed 's/+25/2.5/' small.txt | dungeon_dp - 2>&1; echo $?"),
              "dungeon_dp: stdin:4: field 3, '2.5', has a decimal point; only whole numbers are allowed\n"
              "2\n");
}

TEST_F(Documented, ThePictures) {
    EXPECT_EQ(output("dungeon_dp --svg - small.txt | cksum"), "3410681393 6191\n");
    EXPECT_EQ(output("dungeon_dp --svg - --start border small.txt | cksum"), "546453895 6061\n");
    EXPECT_EQ(output("dungeon_dp --svg - no_entrance.txt | cksum"), "189146485 38899\n");
}

TEST_F(Documented, TheGenerator) {
    EXPECT_EQ(output("dungeon_dp_generate --rows 3 --columns 12 --rock 15 --outcome solvable --seed 7"),
              "3 12 40\n"
              "F -27 0 0 0 0 0 0 +32 0 -24 +14\n"
              "-1 -27 +16 0 +21 0 -2 0 0 +34 +21 X\n"
              "-31 X 0 0 +19 +20 X +8 X +23 0 I\n");
    EXPECT_EQ(
        output("dungeon_dp_generate --rows 8 --columns 12 --rock 10 --outcome solvable --seed 7 | cksum"),
        "2265208085 296\n");
    EXPECT_EQ(output("dungeon_dp_generate --entrance none --outcome impossible | cksum"), "4024598219 288\n");
}

TEST_F(Documented, WhichOfSeveralBestPathsIsWritten) {
    EXPECT_EQ(output("dungeon_dp_generate --rows 300 --columns 200 --rock 5 --damage 2 --healing 2 --outcome "
                     "solvable | dungeon_dp -o - - | cksum"),
              "3925916849 3474\n");
    EXPECT_EQ(output("dungeon_dp_generate --rows 300 --columns 200 --rock 5 --damage 2 --healing 2 --outcome "
                     "solvable | dungeon_dp --start border -o - - | cksum"),
              "679282648 3442\n");
}

}  // namespace
