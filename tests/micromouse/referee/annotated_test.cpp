// Seeded maze files that people have written on or damaged. Each change says what must come of it.
#include <gtest/gtest.h>

#include "micromouse/referee/text/numerals.hpp"
#include "tests/micromouse/referee/formats.hpp"

namespace micromouse {
namespace {

class Annotated : public testing::Test {
protected:
    struct Sample {
        std::string clean;
        std::string other;  // another maze in the same style
    };

    std::size_t below(std::size_t limit) { return random.next() % limit; }
    std::string any(const Lines& choices) { return choices[below(choices.size())]; }

    Maze any_maze() {
        const Family& family = family_named(any({"backtracker", "kruskal", "prim", "braided"}));
        const int rows = 4 + random.below(4);
        const int columns = 4 + random.below(4);
        return generate(family, rows, columns, random.next());
    }

    /// Every style, and last a block drawing whose doors are at the top left and left of the last row.
    static Lines styles_of(const Maze& maze) {
        std::string doors = inked(as_narrow(as_map(maze)), "#");
        doors[1] = ' ';
        doors[doors.size() - 2 * (doors.find('\n') + 1)] = ' ';
        Lines styles = every_drawing(maze);
        styles.insert(styles.end(), {as_map(maze), inked(as_map(maze), "#"), doors});
        return styles;
    }

    std::vector<Sample> drawings() {
        std::vector<Sample> samples;
        for (int trial = 0; trial < 60; ++trial) {
            const Lines clean = styles_of(any_maze());
            const Lines other = styles_of(any_maze());
            for (std::size_t at = 0; at < clean.size(); ++at) samples.push_back({clean[at], other[at]});
        }
        return samples;
    }

    /// With `added` between two of the lines.
    std::string inside(const std::string& text, const std::string& added) {
        Lines lines = lines_in(text);
        lines[1 + below(lines.size() - 1)].insert(0, added);
        return text_of(lines);
    }

    /// With `added` above, inside and below.
    Lines everywhere(const std::string& text, const std::string& added) {
        return {added + text, inside(text, added), text + added};
    }

    /// With one line changed.
    std::string edited(const std::string& text, const std::function<void(std::string&)>& edit) {
        Lines lines = lines_in(text);
        edit(lines[below(lines.size())]);
        return text_of(lines);
    }

    static void expect_read(const Lines& texts, const std::string& clean) {
        for (const std::string& text : texts) {
            ASSERT_EQ(fault(text), "accepted") << text;
            ASSERT_EQ(drawn(text), drawn(clean)) << text;
        }
    }

    static void expect_refused(const Lines& texts) {
        for (const std::string& text : texts) ASSERT_NE(fault(text), "accepted") << text;
    }

    shared::Random random{20};
};

TEST_F(Annotated, WordsAboveAndBelowAreRead) {
    const Lines prose{
        "Maze 7:\n",      "My maze\n=======\n", "My maze\n-------\n",         "-----\nTitle\n-----\n",
        "# S: start #\n", "x marks the goal\n", "  São João\n\n2024, by me\n"};
    for (const auto& [clean, other] : drawings())
        expect_read({any(prose) + clean, clean + any(prose), any(prose) + clean + any(prose)}, clean);
}

TEST_F(Annotated, BlanksAndSlashCommentsAreReadAnywhere) {
    for (const auto& [clean, other] : drawings()) {
        const std::string old_version = text_of(lines_in(other), any({"//", "// "}));
        expect_read(everywhere(clean, any({"\n", " \t\n", "//\n", "  // 3 3\n", old_version})), clean);
        expect_read({text_of(lines_in(clean), any({"   ", "\t"})), replace_all(clean, "\n", "  \r\n")},
                    clean);
    }
}

TEST_F(Annotated, HashCommentsAreReadUnlessTheDrawingIsMadeOfHashes) {
    for (const auto& [clean, other] : drawings()) {
        const std::string old_version = text_of(lines_in(other), any({"#", "# "}));
        const std::string comment = any({"#\n", "####\n", "# ----\n", "#\n# A title\n#\n", old_version});
        if (clean[0] == '#') {
            expect_refused(everywhere(clean, comment));
            expect_refused({inside(clean, "# A remark\n")});
        } else {
            expect_read(everywhere(clean, comment), clean);
        }
    }
}

TEST_F(Annotated, LinesWithoutWordsAndWordsInsideAreRefused) {
    for (const auto& [clean, other] : drawings()) {
        expect_refused(everywhere(clean, any({"3 3\n", "0 1 2 3\n", "-----\n", "v\n", "S   G\n"})));
        expect_refused({inside(clean, "A remark\n")});
    }
}

TEST_F(Annotated, ASecondMazeIsRefused) {
    for (const auto& [clean, other] : drawings()) {
        for (const char* between : {"", "\n", "Second\n"}) expect_refused({joined(clean, between, other)});
    }
}

TEST_F(Annotated, ARemarkBesideADrawingIsRefused) {
    for (const auto& [clean, other] : drawings()) {
        const std::string remark = any({"   <- here", " # note", " // x", " 3"});
        expect_refused({edited(clean, [&](std::string& line) { line += remark; })});
        Lines top = lines_in(clean);
        Lines bottom = top;
        for (std::size_t at = 0; at < 2; ++at) {
            top[at] += "  <- this line";
            bottom[bottom.size() - 1 - at] += "  <- this line";
        }
        expect_refused({text_of(top), text_of(bottom)});
    }
}

TEST_F(Annotated, ALineOrACharacterTooManyOrTooFewIsRefused) {
    for (const auto& [clean, other] : drawings()) {
        const auto lose_second_character = [](std::string& line) {
            const std::size_t second = shared::first_character(line).size();
            line.erase(second, shared::first_character(line.substr(second)).size());
        };
        expect_refused({edited(clean, [](std::string& line) { line += '\n' + line; }),
                        edited(clean, [](std::string& line) { line.insert(0, "//"); }),
                        edited(clean, [&](std::string& line) { line.insert(below(line.size()), "?"); }),
                        edited(clean, lose_second_character),
                        clean.substr(0, clean.rfind('\n', clean.size() - 2))});
    }
}

// Narrow cells would fit most of these, and give a maze of twice the columns.
TEST_F(Annotated, ASlipInAWideMapIsRefused) {
    for (int trial = 0; trial < 300; ++trial) {
        const std::string map = as_map(any_maze());
        const std::size_t line = map.find('\n') + 1;
        const std::size_t cell = (1 + 2 * below(4)) * line + 4 * below(4) + 2;
        std::string stray = map;
        stray[cell] = '.';
        std::string half_wall = map;
        char& end = half_wall[cell + line - 1];
        end = end == ' ' ? '-' : ' ';
        for (const std::string& text : {stray, half_wall})
            expect_refused({text, inked(text, "#"), boxed(text)});
    }
}

TEST_F(Annotated, ASealedRoomIsReadThoughItLooksLikeACommentedDrawing) {
    for (int trial = 0; trial < 500; ++trial) {
        // Only the first column is sure to be joined, so most of these have rooms without a door.
        Maze maze(5, 2 + random.below(3));
        maze.goal = {4, 0};
        for (const Cell cell : maze.cells()) {
            if (cell.row > 0 && (cell.column == 0 || below(4) == 0)) maze.open(cell, Direction::north);
            if (cell.column > 0 && below(2) == 0) maze.open(cell, Direction::west);
        }
        expect_read(every_drawing(maze), draw_maze(maze));
    }
}

TEST_F(Annotated, ATableIsReadWithRemarksAndRefusedWithDamage) {
    const auto flip_wall = [](std::string& line) { line.back() = line.back() == '0' ? '1' : '0'; };
    for (int trial = 0; trial < 100; ++trial) {
        const std::string table = as_num(any_maze());
        expect_read(everywhere(table, any({"# 3 3\n", "// 3 3\n", "My maze\n=====\n", "\n"})), table);
        const std::string remark = any({" # here", " // here", "//3 # 4", "\t// 1 1"});
        expect_read({edited(table, [&](std::string& line) { line += remark; })}, table);
        expect_refused({edited(table, flip_wall), edited(table, [](std::string& line) { line.clear(); }),
                        edited(table, [](std::string& line) { line += " 1"; }), table + as_num(any_maze())});
    }
}

TEST_F(Annotated, AMazOrAnArrayWithOneWrongBitIsRefused) {
    const Maze maze = unmarked(16, 16);
    for (int trial = 0; trial < 100; ++trial) {
        std::string bytes = as_maz(maze);
        char& cell = bytes[below(bytes.size())];
        cell = static_cast<char>(cell ^ (1 << below(4)));
        expect_refused({bytes, as_c_array(bytes)});
    }
}

}  // namespace
}  // namespace micromouse
