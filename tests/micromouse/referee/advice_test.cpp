// A refused maze file is read once its user does as the message says.
#include <gtest/gtest.h>

#include "micromouse/referee/formats/lines.hpp"
#include "tests/micromouse/referee/formats.hpp"
#include "tests/support/sandbox.hpp"

namespace micromouse {
namespace {

const std::string wide = "+---+---+---+\n| >     | x |\n+---+   +   +\n|           |\n+---+---+---+\n";
const std::string blocks = inked(as_narrow(wide), "#");

/// Puts // before each line that is refused with that advice. No line of the maze itself may be named.
void expect_mended_by_slashes(const std::string& text) {
    ASSERT_NE(fault(text), "accepted") << text;
    Lines lines = lines_in(text);
    for (std::string message; (message = fault(text_of(lines))) != "accepted";) {
        ASSERT_TRUE(support::contains(message, "put // before")) << message << '\n' << text;
        std::string& line = lines.at(std::stoul(message.substr(2)) - 1);
        ASSERT_FALSE(line.starts_with("//")) << message;
        line.insert(0, "//");
    }
    EXPECT_EQ(drawn(text_of(lines)), drawn(wide)) << text;
}

/// `text` is refused at `place` with `advice`, and is the maze once `from` is changed to `to`.
void expect_mended(const std::string& text, const std::string& place, const std::string& advice,
                   const std::string& from, const std::string& to) {
    EXPECT_TRUE(fault(text).starts_with(place)) << fault(text);
    EXPECT_TRUE(support::contains(fault(text), advice)) << fault(text);
    EXPECT_EQ(drawn(replace_all(text, from, to)), drawn(wide));
}

TEST(Advice, ATitleOrANoteWithoutWordsTakesSlashes) {
    for (const std::string prose : {"2 3\n", "2x3\n", "0 1 2 3 4\n", "OK\n", "-----\n", "Title\n*****\n",
                                    "/*\nA title\n*/\n", "迷路\n"}) {
        for (const std::string& drawing : {wide, blocks}) {
            expect_mended_by_slashes(prose + drawing);
            expect_mended_by_slashes(drawing + prose);
        }
    }
}

TEST(Advice, AHashCommentTakesSlashesInADrawingOfHashes) {
    const std::string old_version = text_of(lines_in(inked(corridor_drawing, "#")), "# ");
    for (const std::string& drawing : {blocks, inked(wide, "#")}) {
        const std::size_t second_line = drawing.find('\n') + 1;
        for (const std::string& comment :
             Lines{"#\n", "####\n", "# ----\n", "#\n# Title\n#\n", old_version}) {
            for (const std::size_t at : {std::size_t{0}, second_line, drawing.size()})
                expect_mended_by_slashes(std::string(drawing).insert(at, comment));
        }
        expect_mended_by_slashes(std::string(drawing).insert(second_line, "# here\n"));
    }
}

TEST(Advice, ASecondDrawingOrADoubledBottomWallTakesSlashes) {
    expect_mended_by_slashes(wide + "An earlier try\n" + corridor_drawing);
    expect_mended_by_slashes(blocks + "#######\n");
    expect_mended_by_slashes(blocks + "\n# #######\n#   #   #\n# # # # #\n# #\n#########\n");
}

TEST(Advice, OfADrawingAndItsTableOneTakesSlashes) {
    const std::string table = as_num(drawn(wide));
    EXPECT_TRUE(fault(wide + table).starts_with("m:2: expected 6 numbers")) << fault(wide + table);
    EXPECT_TRUE(support::contains(fault(wide + table), "a file holds one maze, so put // before each line"));
    EXPECT_EQ(drawn(wide + text_of(lines_in(table), "//")), drawn(wide));
}

TEST(Advice, ANoteWithoutWordsTakesSlashesInATableToo) {
    const std::string table = as_num(drawn(wide));
    EXPECT_TRUE(fault("* * *\n" + table).starts_with("m:1: expected 6 numbers"));
    EXPECT_EQ(drawn("//* * *\n" + table), drawn(table));
}

TEST(Advice, ARemarkBesideTheOuterWallTakesALineOfItsOwn) {
    expect_mended(std::string(blocks).insert(7, " top wall"), "m:1: ", "a line of its own", " top",
                  "\n// top");
    for (const std::string gap : {"\t", ";", ""}) {
        Lines lines = lines_in(blocks);
        lines[0] += gap + "Legenda:";
        lines[1] += gap + "parede";
        EXPECT_TRUE(fault(text_of(lines)).starts_with("m:1: give the remark beside this wall")) << gap;
    }
}

TEST(Advice, AWallIsDrawnWhole) {
    expect_mended(replace_all(wide, "---", " - "), "m:1:3: ", "draw all 3 of its characters", " - ", "---");
    expect_mended(replace_all(wide, "---", "-=-"), "m:1:3: ", "characters alike", "-=-", "---");
}

TEST(Advice, AMarkThatServedAsAWallIsDrawnOver) {
    expect_mended(replace_all(wide, "| x", "X x"), "m:2:9: ", "draw over it", "X", "|");
}

TEST(Advice, AWallInAnotherCharacterIsDrawnLikeTheRest) {
    expect_mended(replace_all(wide, "| x", "! x"), "m:2:9: ", "the other upright walls are '|'", "!", "|");
    expect_mended(replace_all(wide, "+---+  ", "+~~~+  "), "m:3:2: ", "the other level walls are '-'", "~",
                  "-");
}

TEST(Advice, ADrawingThatFitsTwoWidthsHasItsPostsDrawn) {
    const auto with_middle = [](const std::string& middle) {
        return "#############\n#S  #      G#\n" + middle + "\n#           #\n#############\n";
    };
    EXPECT_EQ(fault(with_middle("#   #       #")),
              "m:3: this maze may be 2 by 3 or 2 by 6 cells: draw every post, which is the character at each "
              "corner of a cell");
    EXPECT_EQ(drawn(with_middle("#   #   #   #")).columns(), 3);
    EXPECT_EQ(drawn(with_middle("# # # # # # #")).columns(), 6);
}

TEST(Advice, BlocksThatLookLikeAWideDrawingWithASlipHaveTheirPostsDrawn) {
    const std::string text = "#########\n#S      #\n#   ### #\n#      G#\n#########\n";
    EXPECT_TRUE(fault(text).ends_with("draw every post if this is a block drawing")) << fault(text);
    EXPECT_EQ(drawn(replace_all(text, "#   ###", "# # ###")).columns(), 4);
}

TEST(Advice, AWideRoomWithoutPostsKeepsItsWidthOnceTheyAreDrawn) {
    EXPECT_EQ(drawn("#########\n#       #\n#   #   #\n#       #\n#########\n").columns(), 2);
}

TEST(Advice, AHoleInAWallOfBlocksIsFilled) {
    expect_mended(replace_all(blocks, "#######", "## ####"), "m:1:3: ", "fill it", "## ####", "#######");
    expect_mended(replace_all(blocks, "#######", "### ###"), "m:1:4: ", "close them", "### ###", "#######");
}

TEST(Advice, AnUnseenCharacterIsRetyped) {
    for (const std::string blank : {"\xA0", "\u2005", "\v"})
        expect_mended(replace_all(wide, ">  ", "> " + blank), "m:2:5: ", "type plain spaces", blank, " ");
    expect_mended(replace_all(wide, ">", ">\uFE0F"), "m:2:4: ", "remove it", "\uFE0F", "");
}

TEST(Advice, WideCharactersWithoutAByteOrderMarkAreSavedAsUtf8) {
    const std::string zero(1, '\0');
    std::string text;
    for (const char letter : wide) text += letter + zero;
    expect_mended(text, "m:1: ", "save the file as UTF-8", zero, "");
}

TEST(Advice, MillionsOfCommentsAreRemoved) {
    std::string comments;
    for (std::size_t line = 0; line < max_maze_lines; ++line) comments += "#\n";
    expect_mended(wide + comments, "m:2000001: ", "keep only the maze", comments, "");
}

}  // namespace
}  // namespace micromouse
