// The built program, run as a user runs it.

#include <gtest/gtest.h>

#include "tests/support/sandbox.hpp"

namespace {

using support::contains;
using support::Outcome;

class Program : public testing::Test {
protected:
    Program() { box.write("cave.txt", cave); }

    const std::string cave = "2 3 10\nF -5 +20\n-9 -10 I\n";
    const std::string path = "1 2\n0 2\n0 1\n0 0\n";
    const std::string summary = "HP left: 25\nStart: 1 2, the cell marked I\n";
    support::Sandbox box;
};

TEST_F(Program, WritesResultadoAndPrintsASummary) {
    const Outcome run = box.run("dungeon_dp cave.txt");
    EXPECT_EQ(run.status, 0);
    EXPECT_EQ(run.out, summary);
    EXPECT_EQ(box.read("resultado.txt"), path);
}

TEST_F(Program, NamesTheRuleThatChoseABorderStart) {
    EXPECT_EQ(box.run("dungeon_dp -", "1 2 5\nF 3").out,
              "HP left: 8\nStart: 0 1, the best border cell (the cave has no I)\n");
    EXPECT_EQ(box.run("dungeon_dp --start border -", "1 3 5\nI F 3").out,
              "HP left: 8\nStart: 0 2, the best border cell (--start border)\n");
}

TEST_F(Program, AnImpossibleCaveIsAnAnswer) {
    const Outcome run = box.run("dungeon_dp -", "1 3 5\nI F 3");
    EXPECT_EQ(run.status, 0);
    EXPECT_TRUE(contains(run.out, "To start at the best border cell instead, try --start border."));
    EXPECT_EQ(box.read("resultado.txt"), "impossível\n");
    EXPECT_FALSE(contains(box.run("dungeon_dp -", "1 2 5\nF -5").out, "--start border"));
}

TEST_F(Program, TheStandardOutputHoldsThePathAlone) {
    for (const char* command : {"cat cave.txt | dungeon_dp -o - -", "dungeon_dp -o /dev/stdout cave.txt"}) {
        const Outcome run = box.run(command);
        EXPECT_EQ(run.out, path);
        EXPECT_EQ(run.err, summary);
    }
    EXPECT_FALSE(std::filesystem::exists(box.path("resultado.txt")));
}

TEST_F(Program, ALinkToTheStandardOutputAddsToTheFileBehindIt) {
    if (box.run("ln -s /dev/stdout out && ln -s out chain && ln -s /dev/fd open").status != 0)
        GTEST_SKIP() << "needs symbolic links";
    for (const std::string link : {"out", "chain", "open/1"}) {
        box.write("log", "kept\n");
        EXPECT_EQ(box.run("dungeon_dp -o " + link + " cave.txt >>log").err, summary);
        EXPECT_EQ(box.read("log"), std::string("kept\n") + path);
    }
}

TEST_F(Program, AFailureLeavesTheOldResult) {
    box.write("resultado.txt", "old");
    const Outcome bad_cave = box.run("dungeon_dp -", "3 1 5\ntwo\nF\nI\n");
    EXPECT_EQ(bad_cave.status, 2);
    EXPECT_TRUE(contains(bad_cave.err, "stdin:2: "));
    EXPECT_EQ(box.run("dungeon_dp cave.txt >&-").status, 1);
    EXPECT_EQ(box.run("dungeon_dp --svg none/cave.svg cave.txt").status, 1);
    EXPECT_EQ(box.read("resultado.txt"), "old");
}

TEST_F(Program, BadUsageHasStatus2) {
    for (const std::string words : {"", "none.txt", ".", "cave.txt cave.txt", "--start edge cave.txt",
                                    "--fast cave.txt", "-o a --svg ./a cave.txt", "-o - --svg - cave.txt"}) {
        const Outcome run = box.run("dungeon_dp " + words);
        EXPECT_EQ(run.status, 2) << words;
        EXPECT_TRUE(run.err.starts_with("dungeon_dp: ")) << words;
    }
}

TEST_F(Program, NeverWritesOverTheCave) {
    for (const std::string words :
         {"-o ./cave.txt cave.txt", "--svg cave.txt cave.txt", "- -o cave.txt <cave.txt",
          "/dev/stdin -o cave.txt <cave.txt", "-o - cave.txt >>cave.txt"}) {
        EXPECT_EQ(box.run("dungeon_dp " + words).status, 2) << words;
    }
    EXPECT_EQ(box.read("cave.txt"), cave);
}

TEST_F(Program, AFullDiskHasStatus1) {
    if (!std::filesystem::exists("/dev/full")) GTEST_SKIP() << "this system has no /dev/full";
    box.write("resultado.txt", "old");
    for (const std::string words : {"-o /dev/full cave.txt", "cave.txt >/dev/full",
                                    "--svg /dev/full cave.txt", "-o - cave.txt >/dev/full"}) {
        EXPECT_EQ(box.run("dungeon_dp " + words).status, 1) << words;
        EXPECT_EQ(box.read("resultado.txt"), "old") << words;
    }
    EXPECT_EQ(box.run("dungeon_dp_generate >/dev/full").status, 1);
}

TEST_F(Program, AHeaderPastTheLimitsIsRefusedWithoutWaitingForThePipeToEnd) {
    EXPECT_EQ(box.run("yes '2000000 1 1' | dungeon_dp -").status, 2);
}

TEST_F(Program, AnEndlessPipeIsRefusedAtItsFirstBadLine) {
    const std::string too_many_comments = "the blank lines and comments are past the limit of 64 MB";
    const std::vector<std::pair<std::string, std::string>> inputs{
        {R"(printf '1000000 2 5\nF 0\n0 0\n0 ?\n'; yes '0 0')", "stdin:4: field 2"},
        {R"(printf '2 2 5\nF 0\n'; cat /dev/zero)", "stdin:3: the line is longer than the limit of 64 MB"},
        {R"(yes "`printf %999s`")", too_many_comments},
        {R"(printf '2 2 5\nF 0\n'; yes "//`printf %999s`")", too_many_comments},
        {R"(printf '\377\376'; cat /dev/zero)",
         "a pipe may bring 64 MB of UTF-16; name the file, or save it as UTF-8"},
        {"yes ''", "stdin:10000001: the file is past the limit of 10,000,000 lines"},
        {"yes title", "stdin:1000: no header found; it may follow up to 999 titles"},
        {"cat cave.txt; yes note", "stdin:1003: more than 999 lines of notes below the rows"},
    };
    for (const auto& [input, fault] : inputs) {
        const Outcome run = box.run("(" + input + ") | dungeon_dp -");
        EXPECT_EQ(run.status, 2);
        EXPECT_TRUE(contains(run.err, fault)) << run.err;
    }
}

TEST_F(Program, APipeMayEndAnywhereNearTheEndOfABlock) {
    for (std::size_t size = 131'068; size < 131'076; ++size) {
        box.write("padded.txt", "1 3 9\nF I" + std::string(size - 13, ' ') + "−4");
        EXPECT_EQ(box.run("cat padded.txt | dungeon_dp --start border -o - -").out, "0 1\n0 0\n") << size;
    }
}

TEST_F(Program, ACaveIsTheSameFromAFileARedirectionAndAPipeInEitherEncoding) {
    std::string utf16 = "\xFF\xFE";
    for (const char character : cave) utf16 += {character, '\0'};
    box.write("utf16.txt", utf16);
    for (const std::string name : {"cave.txt", "utf16.txt"}) {
        for (const std::string& command :
             {"dungeon_dp " + name, "dungeon_dp - <" + name, "cat " + name + " | dungeon_dp -"})
            EXPECT_EQ(box.run(command).out, summary) << command;
    }
    box.write("after.txt", "1 2 3\n" + cave);
    EXPECT_EQ(box.run("(read -r first; dungeon_dp -) <after.txt").out, summary);
}

TEST_F(Program, BothSolversGiveTheShortProgramsAnswerAtTheSizeWhereOneTakesOver) {
    for (const std::string size :
         {"--rows 100 --columns 100", "--rows 101 --columns 100", "--rows 100 --columns 101"}) {
        box.run("dungeon_dp_generate --rock 5 --outcome solvable -o big.txt " + size);
        for (const std::string words : {"big.txt", "--start border big.txt"}) {
            const std::string hp_left = box.run("dungeon_dp_short " + words).out;
            const Outcome run = box.run("dungeon_dp -o - " + words);
            ASSERT_TRUE(hp_left.starts_with("HP left: ")) << size;
            EXPECT_TRUE(run.err.starts_with(hp_left)) << size;
            EXPECT_EQ(run.out, box.read("resultado.txt")) << size;
        }
    }
}

TEST_F(Program, MinHpWritesThePathForThatHp) {
    EXPECT_TRUE(box.run("dungeon_dp --min-hp -", "2 3 99\nF -1 -1\n+50 -20 I")
                    .out.starts_with("Least starting HP: 3\nHP left: 1\n"));
    EXPECT_EQ(box.read("resultado.txt"), path);
    EXPECT_TRUE(contains(box.run("dungeon_dp --min-hp -", "1 3 5\nF X I").out, "none is enough"));
    EXPECT_EQ(box.read("resultado.txt"), "impossível\n");
}

TEST_F(Program, PicturesHaveNoColourInAFile) {
    const Outcome run = box.run("dungeon_dp --show --table --svg cave.svg cave.txt");
    EXPECT_TRUE(contains(run.out, "[+20=30]") && contains(run.out, "[30]"));
    EXPECT_FALSE(contains(run.out, "\x1B"));
    EXPECT_TRUE(box.read("cave.svg").starts_with("<svg"));
}

TEST_F(Program, ACaveTooLargeToDrawIsStillSolved) {
    const Outcome run =
        box.run("dungeon_dp_generate --rows 500 --outcome solvable | dungeon_dp --show --svg cave.svg -");
    EXPECT_EQ(run.status, 0);
    const std::string skipped = " skipped: a cave of 500 by 10 is too large to draw; the limit is ";
    EXPECT_TRUE(contains(run.err, "--show" + skipped) && contains(run.err, "--svg" + skipped));
    EXPECT_TRUE(box.read("resultado.txt").starts_with("499 9\n"));
}

TEST_F(Program, TheLongestThinCavesAreSolvedFromAFileAndAPipe) {
    for (const std::string size : {"--rows 1 --columns 1000000", "--rows 1000000 --columns 1"}) {
        const Outcome run =
            box.run("dungeon_dp_generate --monsters 0 --potions 100 --healing 1 -o thin.txt " + size +
                    " && dungeon_dp thin.txt && cat thin.txt | dungeon_dp -o - - | cmp - resultado.txt");
        EXPECT_EQ(run.status, 0);
        EXPECT_TRUE(run.out.starts_with("HP left: 1000038\n")) << size;
    }
}

TEST_F(Program, AnInterruptedGeneratorLeavesTheOldCave) {
    const Outcome run = box.run(
        "dungeon_dp_generate --rows 40000 --columns 40000 -o cave.txt &\n"
        "while kill -0 $! && ! test -s draft-*; do :; done; kill $!; wait $!");
    EXPECT_NE(run.status, 0);
    EXPECT_EQ(box.read("cave.txt"), cave);
}

TEST_F(Program, TheExamplesInTheHelpRun) {
    for (const std::string command : {"dungeon_dp", "dungeon_dp_generate"}) {
        const std::string help = box.run(command + " --help").out;
        EXPECT_EQ(box.run(help.substr(help.find('\n', help.find("Example:")))).status, 0) << command;
    }
}

TEST_F(Program, TheTwoStartRulesDifferOnTheSmallExample) {
    std::filesystem::copy_file("dungeon_dp/examples/small.txt", box.path("small.txt"));
    EXPECT_TRUE(box.run("dungeon_dp small.txt").out.starts_with("HP left: 40\n"));
    EXPECT_TRUE(box.run("dungeon_dp --start border small.txt").out.starts_with("HP left: 55\n"));
}

}  // namespace
