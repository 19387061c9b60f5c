// The short program, which must write what dungeon_dp writes.

#include <gtest/gtest.h>

#include "tests/dungeon_dp/caves.hpp"
#include "tests/support/sandbox.hpp"

namespace {

TEST(ShortProgram, WritesTheSameResultUnderBothRules) {
    const support::Sandbox box;
    shared::Random random(4);
    for (int round = 0; round < 20; ++round) {
        const std::string text = caves::random_model(random, 9).text();
        box.write("cave.txt", text);
        const support::Outcome run = box.run(
            "for rule in '' '--start border'; do dungeon_dp_short $rule cave.txt &&"
            " dungeon_dp $rule -o - cave.txt | cmp - resultado.txt || exit; done");
        EXPECT_EQ(run.status, 0) << text;
    }
}

TEST(ShortProgram, ReadsWhatNotepadSaves) {
    const support::Sandbox box;
    box.write("cave.txt",
              "\xEF\xBB\xBF"
              "2 3 10\r\nF\t-5 +20\r\n\r\n# X I");
    EXPECT_EQ(box.run("dungeon_dp_short cave.txt").out, "HP left: 25\n");
    EXPECT_EQ(box.read("resultado.txt"), "1 2\n0 2\n0 1\n0 0\n");
}

TEST(ShortProgram, RefusesAMalformedFileAndKeepsTheOldResult) {
    const support::Sandbox box;
    box.write("resultado.txt", "1 2 5\nF I\n");
    for (const char* text :
         {"", "1 2\nF I", "1 2 5 6\nF I", "0 0 5", "-1 2 5\nF I", "2 2 5\nF I", "1 2 5\nF I\n0 0", "1 2 5\nF",
          "1 2 5\nF I 0", "1 2 5\n0 I", "1 2 5\nF F", "1 3 5\nF I I", "1 2 5\nF 1.5", "1 2 5\nF +-1",
          "1 2 5\nF 1000000001", "1 2 5\nF 99999999999999999999", "1000000000 1000000000 5\nF I"}) {
        box.write("cave.txt", text);
        const support::Outcome run = box.run("dungeon_dp_short cave.txt");
        EXPECT_EQ(run.status, 2) << text;
        EXPECT_TRUE(run.err.starts_with("cave.txt:")) << run.err;
    }
    for (const std::string words : {"", "none.txt", ".", "--start edge cave.txt", "resultado.txt"})
        EXPECT_EQ(box.run("dungeon_dp_short " + words).status, 2) << words;
    EXPECT_EQ(box.read("resultado.txt"), "1 2 5\nF I\n");
}

TEST(ShortProgram, KeepsTheOldResultIfItCannotPrint) {
    const support::Sandbox box;
    box.write("resultado.txt", "old");
    box.write("cave.txt", "1 2 5\nF I\n");
    EXPECT_EQ(box.run("dungeon_dp_short cave.txt >&-").status, 1);
    EXPECT_EQ(box.read("resultado.txt"), "old");
}

TEST(ShortProgram, AnswersAnOptionWithItsUsage) {
    EXPECT_TRUE(support::Sandbox().run("dungeon_dp_short --help").err.starts_with("usage: "));
}

}  // namespace
