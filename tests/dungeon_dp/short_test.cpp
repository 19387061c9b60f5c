// The two short programs, in C++ and in C, which must write what dungeon_dp writes.

#include <gtest/gtest.h>

#include <algorithm>

#include "tests/dungeon_dp/caves.hpp"
#include "tests/support/sandbox.hpp"

namespace {

class ShortProgram : public testing::TestWithParam<std::string> {
protected:
    support::Outcome run(const std::string& words) const { return box.run(GetParam() + " " + words); }

    support::Sandbox box;
};

INSTANTIATE_TEST_SUITE_P(Both, ShortProgram, testing::Values("dungeon_dp_short", "dungeon_dp_c"),
                         [](const auto& program) { return program.param; });

TEST_P(ShortProgram, WritesTheSameResultUnderBothRules) {
    shared::Random random(4);
    for (int round = 0; round < 40; ++round) {
        std::string text = caves::random_model(random, 9).text();
        if (GetParam() == "dungeon_dp_c") std::replace(text.begin(), text.end(), 'X', '0');
        box.write("cave.txt", text);
        for (const std::string words : {"cave.txt", "--start border cave.txt"}) {
            ASSERT_EQ(run(words).status, 0) << text;
            ASSERT_EQ(box.read("resultado.txt"), box.run("dungeon_dp -o - " + words).out) << text << words;
        }
    }
}

TEST_P(ShortProgram, AddsBeyond32BitsAndRevivesNobody) {
    box.write("cave.txt", "1 4 1000000000\nF 1000000000 1000000000 I\n");
    EXPECT_EQ(run("cave.txt").out, "HP left: 3000000000\n");
    for (const char* text : {"1 4 10\nF +50 -10 I\n", "1 3 0\nF +50 I\n", "1 2 -5\nF +50\n", "1 1 5\nF\n"}) {
        box.write("cave.txt", text);
        EXPECT_EQ(run("cave.txt").out, "Impossible\n") << text;
        EXPECT_EQ(box.read("resultado.txt"), "impossível\n");
    }
}

TEST_P(ShortProgram, ReadsWhatNotepadSaves) {
    for (const std::string start : {"", "\xEF\xBB\xBF", "\xEF\xBB\xBF\r\n"}) {
        box.write("cave.txt", start + "2 3 10\r\nF\t-5 +20 \r\n\r\n 0 -9 I");
        EXPECT_EQ(run("cave.txt").out, "HP left: 25\n");
        EXPECT_EQ(box.read("resultado.txt"), "1 2\n0 2\n0 1\n0 0\n");
    }
}

TEST_P(ShortProgram, RefusesAMalformedFileAndKeepsTheOldResult) {
    box.write("resultado.txt", "1 2 5\nF I\n");
    for (const char* text :
         {"", "1 2\nF I", "1 2 5 6\nF I", "0 0 5", "-1 2 5\nF I", "2 2 5\nF I", "1 2 5\nF I\n0 0", "1 2 5\nF",
          "1 2 5\nF I 0", "1 2 5\n0 I", "1 2 5\nF F", "1 3 5\nF I I", "1 2 5\nF 1.5", "1 2 5\nF +-1",
          "1 2 5\nF 1000000001", "1 2 5\nF 99999999999999999999", "1000000000 1000000000 5\nF I"}) {
        box.write("cave.txt", text);
        const support::Outcome outcome = run("cave.txt");
        EXPECT_EQ(outcome.status, 2) << text;
        EXPECT_TRUE(outcome.err.starts_with("cave.txt:")) << outcome.err;
    }
    for (const std::string words : {"", "none.txt", ".", "--start edge cave.txt", "./resultado.txt"})
        EXPECT_EQ(run(words).status, 2) << words;
    EXPECT_EQ(box.read("resultado.txt"), "1 2 5\nF I\n");
}

TEST_P(ShortProgram, NamesTheBadLineAndNeverSplitsAWordOrJoinsRows) {
    using std::string_literals::operator""s;
    for (const std::string& row : {"F 0\n0"s, "F 5-3"s, "F 0 1\0"s, "F " + std::string(40, '0')}) {
        box.write("cave.txt", "1 3 5\n\n" + row);
        const support::Outcome outcome = run("cave.txt");
        EXPECT_TRUE(outcome.err.starts_with("cave.txt:3: ")) << outcome.err;
    }
}

TEST_P(ShortProgram, AsksForUtf8InPlaceOfUtf16) {
    box.write("cave.txt", std::string{'1', 0, ' ', 0, '1', 0, ' ', 0, '5', 0, '\n', 0, 'F', 0});
    EXPECT_EQ(run("cave.txt").err, "cave.txt:1: a zero byte; save the file as UTF-8\n");
}

TEST_P(ShortProgram, KeepsTheOldResultIfItCannotPrint) {
    box.write("resultado.txt", "old");
    box.write("cave.txt", "1 2 5\nF I\n");
    EXPECT_EQ(run("cave.txt >&-").status, 1);
    EXPECT_EQ(box.read("resultado.txt"), "old");
}

TEST_P(ShortProgram, AnswersAnOptionWithItsUsage) {
    EXPECT_EQ(run("--help").err, "usage: [--start border] CAVE\n");
}

TEST(Rock, IsReadInCppAndNamedInC) {
    const support::Sandbox box;
    for (const std::string row : {"# 0 I", "0 X I"}) {
        box.write("cave.txt", "2 3 10\nF -5 +20\n" + row);
        EXPECT_EQ(box.run("dungeon_dp_short cave.txt").out, "HP left: 25\n");
        const support::Outcome in_c = box.run("dungeon_dp_c cave.txt");
        EXPECT_EQ(in_c.status, 2);
        EXPECT_EQ(in_c.err,
                  "cave.txt:3: rock (X or #) is not in the course's format; the C++ programs read it\n");
    }
}

}  // namespace
