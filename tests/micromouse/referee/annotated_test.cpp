// Maze files that people have written on or damaged: the result is the clean file's, or a refusal.
#include <gtest/gtest.h>

#include <algorithm>

#include "shared/text.hpp"
#include "tests/micromouse/referee/formats.hpp"

namespace micromouse {
namespace {

using Lines = std::vector<std::string>;

Lines lines_in(const std::string& text) {
    const std::vector<std::string_view> lines = shared::split_lines(text);
    return {lines.begin(), lines.end()};
}

std::string text_of(const Lines& lines, const std::string& margin = "") {
    std::string text;
    for (const std::string& line : lines) text.append(margin).append(line) += '\n';
    return text;
}

bool has_both_marks(const std::string& line) {
    return line.find('x') != std::string::npos && line.find_first_of("^>v<") != std::string::npos;
}

class Annotated : public testing::Test {
protected:
    std::size_t below(std::size_t limit) { return random.next() % limit; }
    std::string any(const Lines& choices) { return choices[below(choices.size())]; }

    /// Large enough to have inner walls of both kinds, which show what the drawing's style is.
    Maze any_maze() {
        const Family& family = family_named(any({"backtracker", "kruskal", "prim"}));
        const int rows = 4 + random.below(4);
        const int columns = 4 + random.below(4);
        return generate(family, rows, columns, random.next());
    }

    /// A block drawing without marks, with one door at the top left and one at the left of the last row.
    static std::string with_doors(const Maze& maze) {
        std::string text = inked(as_narrow(as_map(maze)), "#");
        text[1] = ' ';
        text[text.size() - 2 * (text.find('\n') + 1)] = ' ';
        return text;
    }

    /// What a person adds, and what a slip does, at some line. `other` is another maze in the same format.
    std::string spoiled(const std::string& clean, const std::string& other) {
        Lines lines = lines_in(clean);
        const std::size_t number = below(lines.size());
        std::string& line = lines[number];
        const std::size_t at = below(line.size());
        switch (below(10)) {
            case 0:
                line += any({"   <- here", " # note", " // x", " 3"});
                break;
            case 1:
                line.erase(at, 1);
                break;
            case 2:
                line.insert(at, any({" ", "#", "?", "-"}));
                break;
            case 3:
                line.append(1 + below(3), line.back());
                break;
            case 4:
                // Emptying the row with both marks would leave another whole maze, with two doors.
                line = any({has_both_marks(line) ? line : "", "# gone", line + '\n' + line,
                            "# " + line + '\n' + line});
                break;
            case 5:
                line += "  <- this";
                lines[(number + 1) % lines.size()] += "  <- and this";
                break;
            case 6:
                line.insert(0, any({"#\n", "####\n", "# note\n", "Note\n", "-----\n"}));
                break;
            case 7:
                return text_of(lines_in(other), any({"# ", "#"})) + clean;
            case 8:
                return clean + text_of(lines_in(other), any({"# ", "#"}));
            default:
                return clean + any({"", "\n", "Second\n"}) + other;
        }
        return text_of(lines);
    }

    void expect_clean_or_refused(const std::string& clean, const std::string& other) {
        const std::string text = spoiled(clean, other);
        if (fault(text) == "accepted") {
            EXPECT_EQ(draw_maze(drawn(text)), draw_maze(drawn(clean))) << text;
        }
    }

    shared::Random random{20};
};

TEST_F(Annotated, ADamagedFileOfAnyFormatIsTheCleanOneOrRefused) {
    for (int trial = 0; trial < 600 && !HasFailure(); ++trial) {
        const Maze maze = any_maze();
        const Maze other = any_maze();
        const Lines drawings = every_drawing(maze);
        const Lines others = every_drawing(other);
        for (std::size_t style = 0; style < drawings.size(); ++style)
            expect_clean_or_refused(drawings[style], others[style]);
        expect_clean_or_refused(with_doors(maze), with_doors(other));
        expect_clean_or_refused(as_num(maze), as_num(other));
    }
    const Maze contest = unmarked(16, 16);
    for (int trial = 0; trial < 100 && !HasFailure(); ++trial) {
        expect_clean_or_refused(as_c_array(contest),
                                as_c_array(generate(families()[1], 16, 16, random.next())));
        std::string bytes = as_maz(contest);
        char& cell = bytes[below(bytes.size())];
        cell = static_cast<char>(cell ^ (1 << below(4)));
        EXPECT_NE(fault(bytes), "accepted");
    }
}

TEST_F(Annotated, ADrawingThatIsCutShortIsRefused) {
    for (int trial = 0; trial < 200; ++trial) {
        for (const std::string& drawing : every_drawing(any_maze())) {
            Lines lines = lines_in(drawing);
            lines.resize(lines.size() - 1 - below(4));
            // A block drawing is whole again if the cut leaves two gaps, with no mark or each beside one.
            if (std::count(lines.back().begin(), lines.back().end(), ' ') == 2) continue;
            ASSERT_NE(fault(text_of(lines)), "accepted") << text_of(lines);
        }
    }
}

// Release 1.0 read wide drawings in any ink and num files, with comments at any line.
TEST_F(Annotated, WhatRelease1ReadRightlyStaysSo) {
    const auto written = [](const Maze& maze, std::size_t format) {
        const std::string wide = draw_maze(maze);
        return Lines{wide,
                     inked(wide, "#"),
                     inked(wide, "*"),
                     replace_all(wide, "+", "#"),
                     replace_all(wide, "|", "#"),
                     as_map(maze),
                     as_num(maze)}[format];
    };
    for (int trial = 0; trial < 2000; ++trial) {
        const std::size_t format = below(7);
        const std::string clean = written(any_maze(), format);
        Lines lines = lines_in(clean);
        const std::size_t number = below(lines.size());
        const std::string margin = any({"# ", "#"});
        const std::string old_version = text_of(lines_in(written(any_maze(), format)), margin);
        // In a drawing made of '#' alone, one that is just as wide could be a sealed room.
        const bool is_all_hashes = format == 1;
        const Maze old = is_all_hashes ? generate(family_named("kruskal"), 4, 5, random.next()) : any_maze();
        const std::string blocks = text_of(lines_in(inked(as_narrow(draw_maze(old)), "#")), "# ");
        const std::string comment = any({"#\n", "####\n", "# ----\n", "## A title\n", "#\n# São João\n#\n",
                                         "# " + lines[number] + '\n', old_version, blocks});
        lines[number].insert(0, comment);
        for (const std::string& text : {comment + clean, text_of(lines), clean + comment}) {
            ASSERT_EQ(fault(text), "accepted") << text;
            ASSERT_EQ(drawn(text), drawn(clean)) << text;
        }
    }
}

TEST_F(Annotated, ASealedRoomIsNoDrawingThatIsCommentedOut) {
    for (int trial = 0; trial < 2000; ++trial) {
        // Only the first column is sure to be joined, so most of these have rooms without a door.
        Maze maze(5, 2 + random.below(3));
        maze.goal = {4, 0};
        for (const Cell cell : maze.cells()) {
            if (cell.row > 0 && (cell.column == 0 || below(4) == 0)) maze.open(cell, Direction::north);
            if (cell.column > 0 && below(2) == 0) maze.open(cell, Direction::west);
        }
        for (const std::string& text : every_drawing(maze)) {
            ASSERT_EQ(fault(text), "accepted") << text;
            ASSERT_EQ(drawn(text), maze) << text;
        }
    }
}

TEST_F(Annotated, ACommentedDrawingMayFollowARowThatLooksLikeAComment) {
    const std::string above = "#########\n# x     #\n";
    const std::string below = "#####   #\n# >     #\n#########\n";
    EXPECT_EQ(drawn(above + "# #######\n# #S   x#\n# #######\n" + below), drawn(above + below));
}

TEST_F(Annotated, ARowWithOnlyItsRightWallIsNoNote) {
    const std::string rows = "# #####\n#     #\n##### #\n      #\n";
    EXPECT_EQ(drawn(rows + "#######\n").rows(), 2);
    EXPECT_NE(fault(rows + "###?####\n"), "accepted");
}

TEST_F(Annotated, ABareCommentDoesNotHideRowsThatStartWithAHash) {
    const std::string rest = "# v # x #\n+   +   +\n#       #\n+---+---+\n";
    EXPECT_EQ(drawn("+---+---+\n#\n" + rest), drawn("+---+---+\n" + rest));
}

TEST_F(Annotated, ATableMayHaveRulesAroundItOrItsOwnDrawing) {
    const Maze maze = any_maze();
    EXPECT_EQ(drawn("=====\n" + as_num(maze) + "=====\n"), drawn(as_num(maze)));
    EXPECT_EQ(drawn(draw_maze(maze) + as_num(maze)), maze);
}

}  // namespace
}  // namespace micromouse
