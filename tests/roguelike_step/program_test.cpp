// The program as a user runs it.
#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

#include "tests/support/sandbox.hpp"

namespace {

using support::contains;

support::Outcome step(const std::string& arguments, const std::string& input = "") {
    return support::Sandbox().run("roguelike_step " + arguments, input);
}

void expect_refusal(const std::string& arguments, const std::string& input, const std::string& message) {
    const support::Outcome outcome = step(arguments, input);
    EXPECT_EQ(outcome.status, 2) << arguments << input;
    EXPECT_PRED2(contains, outcome.err, message);
    if (input.empty()) EXPECT_EQ(outcome.out, "");
}

std::string many_ties() {
    std::string input;
    for (int tie = 0; tie < 64; ++tie) input += "7 ##.#@#..#\n";
    return input;
}

constexpr const char* moved = "#.@\n..#\n#.#\n";

TEST(StepProgram, TheExamplesAndASeedGiveFixedOutput) {
    EXPECT_EQ(step("3 '#..' '.@#' '#.#'").out, "#..\n..#\n#@#\n");
    std::ostringstream examples;
    examples << std::ifstream("roguelike_step/examples/cases.txt").rdbuf();
    EXPECT_EQ(step("--all", examples.str()).out,
              "#@#\n#.#\n###\n\n\n#.@\n..#\n.##\n\n\n@..\n#.#\n###\n\n..@\n#.#\n###\n\n\n"
              ".#.\n#@#\n.#.\n\n\n###\n#@#\n###\n");
    const std::string seeded = step("--seed 1", many_ties()).out;
    std::string top_right;
    for (std::size_t tie = 0; tie < 24; ++tie) top_right += seeded.at(13 * tie + 2);
    EXPECT_EQ(top_right, "..@..@..@@.@@@@...@@@@.@");
}

TEST(StepProgram, TakesACaseAsArgumentsHoweverItIsSplit) {
    for (const char* arguments : {"9 '#...@##.#'", "9 '#..' '.@#' '#.#'", "'9 # .. . @ #\n#.#'"}) {
        const support::Outcome outcome = step(arguments);
        EXPECT_EQ(outcome.status, 0);
        EXPECT_EQ(outcome.out, moved);
    }
}

TEST(StepProgram, TakesAnyNumberOfCasesFromStandardInput) {
    EXPECT_EQ(step("", "9\n#..\n.@#\n#.#\n5....@....").out, moved + std::string("\n...\n.@.\n...\n"));
    const support::Outcome none = step("", " \n");
    EXPECT_EQ(none.status, 0);
    EXPECT_EQ(none.out, "");
}

TEST(StepProgram, AnswersACaseBeforeTheInputEnds) {
    const support::Outcome outcome = support::Sandbox().run(
        "{ echo '9 #...@##.#'; for try in $(seq 100); do [ -s answer ] && break; sleep 0.1; done;"
        "  cp answer early; true; } | roguelike_step >answer; cat early");
    EXPECT_EQ(outcome.out, moved);
}

TEST(StepProgram, ReadsTextAsPeopleSaveIt) {
    EXPECT_EQ(step("",
                   "\xEF\xBB\xBF"
                   "9\r\n#\t..\r.\xC2\xA0@#\r\n\r\n#.#")
                  .out,
              moved);
    std::string little = "\xFF\xFE";
    std::string big = "\xFE\xFF";
    for (const char character : std::string("9\r\n#..\r\n.@#\r\n#.#\r\n")) {
        little += {character, '\0'};
        big += {'\0', character};
    }
    EXPECT_EQ(step("", little).out, moved);
    EXPECT_EQ(step("", big).out, moved);
}

TEST(StepProgram, TakesCasesAsPeoplePasteThem) {
    for (const char* input :
         {"Entrada:\n\n9\n# ..\n.@ #\n#.#\n\x1A", "Caso 12: 9 #...@##.#", "Test-case #1: 9 #...@##.#",
          "Direção: 9\nGrade:\n#..\n.@#\n#.#", "Dire\xE7\xE3o: 9 #...@##.#", "[9, ['#..', '.@#', '#.#']]",
          "(9, “#...@##.#”);", R"({"direction": 9, "grid": ["#..", ".@#", "#.#"]})",
          "9\u200B #...@##.#\n\uFEFF"}) {
        const support::Outcome outcome = step("", input);
        EXPECT_EQ(outcome.out + outcome.err, moved) << input;
    }
    EXPECT_EQ(step("Entrada: 9, '[#..,.@#,#.#]'").out, moved);
}

TEST(StepProgram, GlyphsWinOverPunctuationAndLabels) {
    EXPECT_EQ(step("--glyphs ',[]'", "Entrada: 9 '[,,' ',][' '[,['").out, "[,]\n,,[\n[,[\n");
    EXPECT_EQ(step("--glyphs ':XO'", "Entrada: 9 X:::OXX:X").out, "X:O\n::X\nX:X\n");
}

TEST(StepProgram, ALabelSwallowsNoCase) {
    expect_refusal("", "Entrada 9 #...@##.# Saida:", "a direction is a digit from 1 to 9, not 'E'");
    expect_refusal("--glyphs abc",
                   "Entrada 9 baaacbbab Saida:", "a direction is a digit from 1 to 9, not 'E'");
}

TEST(StepProgram, ADirectionInsideALabelIsNamedAsSuch) {
    expect_refusal("", "Direção 9:\n#..\n.@#\n#.#\n",
                   "stdin:1: the number in 'Direção 9:'"
                   " is part of a label, and no direction follows; write one after the colon");
    expect_refusal("", "5 ....@....\nTecla 9:\nGrade:\n#...@##.#", "stdin:2: the number in 'Tecla 9:'");
    expect_refusal("Move 9: '#...@##.#'", "", "the number in 'Move 9:'");
    expect_refusal("", "Caso 1: 5 ....@....#", "the grid has more than 9 cells, or a direction is missing");
}

TEST(StepProgram, NamesAByteThatIsNotUtf8) {
    expect_refusal("", "9 #\x85@##.#",
                   "'\\x85'; floor is '.', wall '#' and the player '@'; save the file as UTF-8");
}

TEST(StepProgram, ALongLineIsReadAndAnEndlessOneRefused) {
    std::string line;
    for (int cases = 0; cases < 3000; ++cases) line += "Direção: 5\u00A0....@.... ";
    expect_refusal("", "\n" + line + "\r?", "stdin:3: a direction is a digit from 1 to 9, not ");
    EXPECT_EQ(step("| grep -c @", line).out, "3000\n");
    expect_refusal("</dev/zero", "", "stdin:1: the line is longer than the limit of 16 MB");
}

TEST(StepProgram, AsksForUtf8InPlaceOfUtf16WithoutAMark) {
    expect_refusal("", {'9', 0, ' ', 0}, "stdin:1: a zero byte, which no text has; save the file as UTF-8");
}

TEST(StepProgram, AReadErrorIsNotTheEndOfInput) {
    const support::Outcome outcome = step("<.");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_PRED2(contains, outcome.err, "cannot read standard input");
}

TEST(StepProgram, APhoneHasItsRowsTheOtherWayUp) {
    EXPECT_EQ(step("--layout phone 3 '#...@##.#'").out, moved);
}

TEST(StepProgram, GlyphsMayBeDigits) {
    EXPECT_EQ(step("--glyphs 012 9 100021101").out, "102\n001\n101\n");
    EXPECT_EQ(step("--glyphs 159", "95111951519111191111").out, "519\n115\n151\n\n119\n111\n111\n");
}

TEST(StepProgram, GlyphsMayHoldADash) {
    EXPECT_EQ(step("--glyphs -XO 8 -X--O--X- --all").out, "-XO\n---\n-X-\n\nOX-\n---\n-X-\n");
    EXPECT_EQ(step("6 --- -@- --- --glyphs='-=@'").out, "---\n--@\n---\n");
}

TEST(StepProgram, AllPrintsEachOutcomeAndKeepsCasesApart) {
    EXPECT_EQ(step("--all", "7 ##.#@#..# 9 #...@##.#").out,
              std::string("##@\n#.#\n..#\n\n##.\n#.#\n@.#\n\n\n") + moved);
}

TEST(StepProgram, ASeedRepeatsItsChoices) {
    const std::string first = step("--seed 1", many_ties()).out;
    EXPECT_PRED2(contains, first, "##@");
    EXPECT_PRED2(contains, first, "@.#");
    EXPECT_EQ(step("--seed 1", many_ties()).out, first);
    EXPECT_NE(step("--seed 2", many_ties()).out, first);
}

TEST(StepProgram, WithoutASeedRunsInTheSameSecondDiffer) {
    const support::Outcome outcome = support::Sandbox().run(
        "for run in 1 2 3 4 5; do roguelike_step <../in | cksum; done | sort -u | grep -c .", many_ties());
    EXPECT_EQ(outcome.out, "5\n");
}

TEST(StepProgram, RefusesABadDirection) {
    expect_refusal("0 '#...@##.#'", "", "a direction is a digit from 1 to 9, not '0'");
    expect_refusal("10 '#...@##.#'", "", "a direction is a single digit from 1 to 9, but ");
    expect_refusal("-1 '#...@##.#'", "", "a direction is a digit from 1 to 9, not '-'");
    expect_refusal("'#...@##.#'", "", "a direction is a digit from 1 to 9, not '#'");
}

TEST(StepProgram, RefusesABadGrid) {
    expect_refusal("9 '#.x.@##.#'", "", "unknown character 'x'");
    expect_refusal("9 '#…@##.#'", "", "unknown character '…'");
    expect_refusal("9 '#...@##.'", "", "the grid is short: it has 8 of its 9 cells");
    expect_refusal("9 '#...@##.##'", "", "the grid has more than 9 cells, or a direction is missing");
    expect_refusal("9 '@........'", "", "the player must be at the centre of the grid");
    expect_refusal("9 '@...@....'", "", "the grid must hold one player, not 2");
    expect_refusal("9 '.........'", "", "the grid must hold one player, not 0");
    expect_refusal("5 ....@.... 5 ....@....", "", "the arguments must hold one case, not 2");
}

TEST(StepProgram, NamesTheLineOfAFault) {
    expect_refusal("", "5 ....@....\r\n\r\n5\r\n..?", "stdin:4: unknown character '?'");
    expect_refusal("", "5\n...\n.@.\n\n\n", "stdin:3: the grid is short: it has ");
    expect_refusal("", "5 ....@...\n5 ....@....", "stdin:2: the grid is short: it has ");
}

TEST(StepProgram, RefusesBadOptions) {
    expect_refusal("--al 5 ....@....", "", "unknown option '--al'");
    expect_refusal("--layout qwerty", "", "numpad, phone");
    expect_refusal("--seed soon", "", "--seed takes a whole number from ");
    for (const std::string glyphs : {"''", "ab", "abcd", "aba", "' ab'", "éa"}) {
        expect_refusal("--glyphs " + glyphs, "",
                       "--glyphs takes three distinct visible ASCII characters (floor, wall, player), not ");
    }
}

TEST(StepProgram, HelpHasAnExample) {
    const support::Outcome outcome = step("--help");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_PRED2(contains, outcome.out, "roguelike_step 9 '#...@##.#'");
}

TEST(StepProgram, AFullDiskIsAFailure) {
    if (!std::filesystem::exists("/dev/full")) GTEST_SKIP() << "this system has no /dev/full";
    EXPECT_EQ(step("5 ....@.... >/dev/full").status, 1);
    EXPECT_EQ(step(">/dev/full", many_ties()).status, 1);
}

}  // namespace
