// The maze formats, the ways in which people save them, and what is refused.
#include "micromouse/referee/maze_file.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "tests/micromouse/referee/formats.hpp"

namespace micromouse {
namespace {

std::string utf16(const std::string& ascii) {
    std::string bytes = "\xFF\xFE";
    for (const char letter : ascii) bytes += {letter, '\0'};
    return bytes;
}

TEST(MazeFile, ReadsTheAssignmentsDrawing) {
    const Maze maze = drawn(assignment_drawing);
    EXPECT_EQ(maze.start, (Pose{{0, 2}, Direction::west}));
    EXPECT_EQ(maze.goal, (Cell{2, 0}));
    EXPECT_TRUE(maze.is_open({0, 0}, Direction::south));
    EXPECT_FALSE(maze.is_open({0, 1}, Direction::south));
    EXPECT_EQ(draw_maze(maze), assignment_drawing);
}

TEST(MazeFile, ReadsBackWhatItDraws) {
    for (const Family& family : families()) {
        const Maze maze = suite_maze(family, 3);
        EXPECT_EQ(drawn(draw_maze(maze)), maze) << family.name;
        EXPECT_EQ(load_maze(suite_name(family.name, 3)), maze) << family.name;
    }
}

TEST(MazeFile, OfSeveralGoalsTheNearestByPathCounts) {
    const Maze maze = drawn(
        "o---o---o---o\n"
        "|         G |\n"
        "o   o---o   o\n"
        "| S | G     |\n"
        "o---o---o---o\n");
    EXPECT_EQ(maze.start, (Pose{{1, 0}, Direction::north}));
    EXPECT_EQ(maze.goal, (Cell{0, 2}));
}

TEST(MazeFile, ATieGoesToTheFirstGoalAndASealedOneNeverCounts) {
    EXPECT_EQ(drawn("o---o---o---o---o\n"
                    "| G | G   S   G |\n"
                    "o---o---o---o---o\n")
                  .goal,
              (Cell{0, 1}));
}

TEST(MazeFile, WithoutMarksTheStartIsBottomLeftAndTheGoalCentral) {
    const Maze odd = unmarked(5, 7);
    EXPECT_EQ(odd.start, (Pose{{4, 0}, Direction::north}));
    EXPECT_EQ(odd.goal, (Cell{2, 3}));
    EXPECT_EQ(drawn("+---+---+---+---+\n|               |\n+---+---+---+---+").goal, (Cell{0, 1}));
    EXPECT_EQ(drawn("+---+---+\n|       |\n+---+---+").goal, (Cell{0, 1}));
    EXPECT_EQ(drawn("+---+---+\n|       |\n+---+   +\n|       |\n+---+---+").goal, (Cell{1, 1}));
}

TEST(MazeFile, AMapMayBeDrawnWithAnyCharacter) {
    const Maze maze = unmarked(4, 6);
    const std::vector<std::array<const char*, 3>> inks{
        {"#", "#", "#"}, {"#", "-", "|"}, {"+", "-", "#"}, {"*", "*", "*"},         {"1", "1", "1"},
        {"o", "x", "x"}, {"x", "x", "x"}, {"┼", "─", "│"}, {"\xDB", "\xDB", "\xDB"}};
    for (const auto& [post, level, upright] : inks) {
        const std::string map =
            replace_all(replace_all(replace_all(as_map(maze), "+", post), "-", level), "|", upright);
        EXPECT_EQ(drawn(map), maze) << map;
        EXPECT_EQ(drawn("# a comment\n" + map + "//\n"), maze) << map;
    }
}

TEST(MazeFile, ARuleOfHashesAsWideAsTheMazeIsAComment) {
    EXPECT_EQ(drawn("#############\n#           #\n" + assignment_drawing), drawn(assignment_drawing));
}

TEST(MazeFile, ReadsNumAlsoFromASpreadsheet) {
    const Maze maze = unmarked(4, 6);
    const std::string num = as_num(maze);
    EXPECT_EQ(drawn(num), maze);
    EXPECT_EQ(drawn("My maze\n" + num + "The end\n"), maze);
    EXPECT_EQ(drawn(replace_all(num, " ", "\t")), maze);
    EXPECT_EQ(drawn("x;y;north;east;south;west\n" + replace_all(num, " ", ";") + ";;;;;\n"), maze);
}

TEST(MazeFile, ReadsMazAndIgnoresItsUpperBits) {
    for (const Maze& maze : {unmarked(16, 16), unmarked(32, 32)}) {
        EXPECT_EQ(drawn(as_maz(maze)), maze);
        EXPECT_EQ(drawn(as_maz(maze, 0x80)), maze);
    }
}

TEST(MazeFile, EveryStyleOfDrawingGivesTheSameMazeAtEverySize) {
    shared::Random random(3);
    for (int trial = 0; trial < 400; ++trial) {
        const Family& family = families()[random.next() % families().size()];
        const int rows = 1 + random.below(6);
        const int columns = 2 + random.below(6);
        const Maze maze = generate(family, rows, columns, random.next());
        for (const std::string& text : every_drawing(maze)) {
            ASSERT_EQ(fault(text), "accepted") << text;
            ASSERT_EQ(drawn(text), maze) << text;
        }
    }
}

TEST(MazeFile, TheWidthOfACellShowsWithoutMarksAndWithoutPlusSigns) {
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        const std::string map =
            as_map(generate(family_named("kruskal"), 5, 4 + static_cast<int>(seed % 9), seed));
        for (const std::string& drawing : {map, as_three_wide(map), as_narrow(map)}) {
            for (const std::string& text : {drawing, boxed(drawing), inked(drawing, "#")})
                ASSERT_EQ(drawn(text), drawn(map)) << text;
        }
    }
    EXPECT_EQ(drawn(".--+--.\n|     |\n.--+--.\n").columns(), 2);  // only the outer wall has posts
}

TEST(MazeFile, ACorridorInOneCharacterIsWideUnlessItsMarksOrItsLengthSayOtherwise) {
    EXPECT_EQ(drawn("#########\n#       #\n#########\n").columns(), 2);
    EXPECT_EQ(drawn("#########\n# S    G#\n#########\n").columns(), 2);
    EXPECT_EQ(drawn("#########\n#S     G#\n#########\n").columns(), 4);
    EXPECT_EQ(drawn("#######\n#     #\n#######\n").columns(), 3);
    EXPECT_EQ(drawn("#######\n# S  G#\n#######\n").columns(), 2);
}

TEST(MazeFile, OfTwoWidthsThatFitTheOneWithEveryPostIsTaken) {
    EXPECT_EQ(drawn("#############\n#     #     #\n####  #  #  #\n#           #\n#############\n"),
              drawn("+--+--+--+--+\n|     |     |\n+--+  +  +  +\n|           |\n+--+--+--+--+\n"));
    EXPECT_EQ(drawn("#########\n#S  #  G#\n#   #   #\n#       #\n#########\n"),
              drawn("+---+---+\n| S | G |\n+   +   +\n|       |\n+---+---+\n"));
}

TEST(MazeFile, EveryWidthInOneCharacterIsReadWhereverItsMarksStand) {
    shared::Random random(5);
    for (int trial = 0; trial < 600; ++trial) {
        const Family& family = families()[random.next() % families().size()];
        const int rows = 2 + random.below(3);
        const int columns = 2 + random.below(6);
        const std::string wide = draw_maze(generate(family, rows, columns, random.next()));
        std::string off_centre = wide;
        for (const char mark : {'^', '>', 'v', '<', 'x'})
            off_centre = replace_all(off_centre, {' ', mark}, {mark, ' '});
        // With every level wall there, the rows are as many single ones.
        if (wide.find("+   +") == std::string::npos) continue;
        for (const std::string& drawing : {off_centre, as_three_wide(off_centre), as_three_wide(wide)})
            ASSERT_EQ(drawn(inked(drawing, "#")), drawn(wide)) << drawing;
    }
}

TEST(MazeFile, AWideDrawingWithAPostOneColumnOffIsRefusedAtThatLine) {
    shared::Random random(6);
    int slips = 0;
    for (int trial = 0; trial < 200; ++trial) {
        const Maze maze =
            generate(family_named("braided"), 3 + random.below(4), 3 + random.below(4), random.next());
        const std::string wide = inked(as_map(maze), "#");
        const std::size_t line = wide.find('\n') + 1;
        for (std::size_t at = 0; at + 7 <= wide.size(); ++at) {
            const bool is_level = at / line % 2 == 0;
            if (!is_level || wide.compare(at, 7, "   #   ") != 0) continue;
            for (const char* slip : {"  #    ", "    #  "}) {
                const std::string text = std::string(wide).replace(at, 7, slip);
                ASSERT_TRUE(fault(text).starts_with("m:" + std::to_string(at / line + 1) + ":")) << text;
                ++slips;
            }
        }
    }
    EXPECT_GT(slips, 50);
}

TEST(MazeFile, BlocksThatLookLikeSuchASlipAreReadOnceEveryPostIsDrawn) {
    const std::string top = "#############\n#S  #      G#\n";
    const std::string bottom = "\n#           #\n#############\n";
    EXPECT_NE(fault(top + "#   #     ###" + bottom).find("draw every post"), std::string::npos);
    EXPECT_EQ(drawn(top + "# # # # # ###" + bottom),
              drawn("+-+-+-+-+-+-+\n|S  |      G|\n+ + + + + +-+\n|           |\n+-+-+-+-+-+-+\n"));
}

TEST(MazeFile, ARoomWithNoInnerWallIsBlocksWithOrWithoutMarks) {
    EXPECT_EQ(drawn("#########\n#       #\n#       #\n#       #\n#########\n").columns(), 4);
    EXPECT_EQ(drawn("#########\n# S     #\n#       #\n#     G #\n#########\n").columns(),
              2);  // no blocks fit
}

TEST(MazeFile, DashesAndEqualsSignsAreOneCharacterAndSoAreThoseForBoxes) {
    const Maze maze = drawn("+-+-+\n|S  |\n+-+ +\n|G  |\n+-+-+\n");
    EXPECT_EQ(drawn("+=+=+\n|S  |\no-* .\n|G  |\n+=+=+\n"), maze);
    EXPECT_EQ(drawn("╔═══╗\n║S  ║\n╟─╴ ┃\n║G  │\n╚═══╝\n"), maze);
}

TEST(MazeFile, AStrayCharacterWhereAWallMayStandIsPointedAt) {
    const std::string map = as_narrow(as_map(unmarked(3, 4)));
    const std::size_t line = map.find('\n') + 1;
    for (const std::string& drawing : {map, inked(map, "#")}) {
        for (std::size_t at = 0; at < drawing.size(); ++at) {
            if (drawing[at] == '\n' || (at / line + at % line) % 2 == 0) continue;
            for (const std::string stray : {"F", "@", "."}) {
                const std::string text = std::string(drawing).replace(at, 1, stray);
                const std::string opening = "m:" + std::to_string(at / line + 1) + ":" +
                                            std::to_string(at % line + 1) + ": '" + stray +
                                            "' is no start (^ > v < S) and no goal (x G E)";
                EXPECT_EQ(fault(text).substr(0, opening.size()), opening) << text;
            }
        }
    }
}

TEST(MazeFile, AWallOfBlocksMayStandFree) {
    EXPECT_EQ(drawn("#########\n#S      #\n#  ###  #\n#      G#\n#########\n"),
              drawn("+-+-+-+-+\n|S      |\n+ +-+-+ +\n|      G|\n+-+-+-+-+\n"));
}

TEST(MazeFile, ATopWallOfDashesIsNoUnderline) {
    EXPECT_EQ(drawn("My maze\n---------\n| >   x |\n---------\nThe end\n"), drawn("+-+-+\n|> x|\n+-+-+\n"));
}

TEST(MazeFile, ABlockDrawingMayMarkItsGoalWithE) {
    EXPECT_EQ(drawn("#######\n#S   E#\n#######\n"), drawn("+---+---+---+\n| ^       x |\n+---+---+---+\n"));
}

TEST(MazeFile, TheLeftmostOfTwoDoorsIsTheStart) {
    const Maze sides = drawn("  #####\n  # #\n  # # #\n      #\n  #####\n");
    EXPECT_EQ(std::pair(sides.start, sides.goal), std::pair(Pose{{1, 0}, Direction::east}, Cell{0, 1}));
    const Maze ends = drawn("### #\n#   #\n### #\n#   #\n# ###\n");
    EXPECT_EQ(std::pair(ends.start, ends.goal), std::pair(Pose{{1, 0}, Direction::north}, Cell{0, 1}));
    EXPECT_EQ(drawn("# ###\n#   #\n### #\n#   #\n# ###\n").start, (Pose{{0, 0}, Direction::south}));
}

TEST(MazeFile, DoorsMayBeAnywhereInTheOuterWall) {
    shared::Random random(8);
    for (int trial = 0; trial < 1000; ++trial) {
        Maze maze = generate(family_named("sparse"), 1 + random.below(4), 2 + random.below(4), random.next());
        std::string text = inked(as_narrow(draw_maze(maze)), "#");
        std::replace_if(
            text.begin(), text.end(), [](char ink) { return ink != '#' && ink != '\n'; }, ' ');
        std::map<std::pair<int, int>, Pose> doors;  // by their column and line in the text
        while (doors.size() < 2) {
            const Pose out{{random.below(maze.rows()), random.below(maze.columns())},
                           turned(Direction::north, random.below(4))};
            if (maze.contains(ahead(out)) || (!doors.empty() && doors.begin()->second.cell == out.cell))
                continue;
            const Cell spot = out.cell + ahead(out) + Cell{1, 1};
            const int place = spot.row * (2 * maze.columns() + 2) + spot.column;
            text[static_cast<std::size_t>(place)] = ' ';
            doors[{spot.column, spot.row}] = turned(out, 2);
        }
        maze.start = doors.begin()->second;
        maze.goal = doors.rbegin()->second.cell;
        ASSERT_EQ(fault(text), "accepted") << text;
        ASSERT_EQ(drawn(text), maze) << text;
    }
}

TEST(MazeFile, AMarkInTheOuterWallOfBlocksIsADoor) {
    const Maze sides = drawn("#####\n#   S\n# ###\nE   #\n#####\n");
    EXPECT_EQ(std::pair(sides.start, sides.goal), std::pair(Pose{{0, 1}, Direction::west}, Cell{1, 0}));
    const Maze ends = drawn("#G###\n#   #\n### #\n#   #\n###v#\n");
    EXPECT_EQ(std::pair(ends.start, ends.goal), std::pair(Pose{{1, 1}, Direction::north}, Cell{0, 0}));
    EXPECT_EQ(drawn("#########\nS       E\n#########\n"), drawn("+-+-+-+-+\n|>     x|\n+-+-+-+-+\n"));
    EXPECT_EQ(drawn("#######\nS  E  #\n#######\n"), drawn("+-+-+-+\n|> x  |\n+-+-+-+\n"));
}

TEST(MazeFile, ARoomOfBlocksNeedsNoPosts) {
    EXPECT_EQ(drawn("#########\n#S      #\n#       #\n#      G#\n#########\n"),
              drawn("#########\n#S      #\n# # # # #\n#      G#\n#########\n"));
}

TEST(MazeFile, AMarkOnAnyOtherWallOrPostIsRefused) {
    const Maze maze = unmarked(3, 4);
    for (const std::string& drawing :
         {as_map(maze), as_narrow(as_map(maze)), inked(as_narrow(as_map(maze)), "#")}) {
        const std::size_t line = drawing.find('\n') + 1;
        const std::size_t pitch = (line - 2) / 4;
        for (std::size_t at = 0; at < drawing.size(); ++at) {
            if (drawing[at] == '\n' || (at / line % 2 == 1 && at % line % pitch != 0)) continue;
            const bool is_outer = at % line % (line - 2) == 0 || at / line % 6 == 0;
            if (drawing[0] == '#' && is_outer && (at / line + at % line) % 2 == 1) continue;
            for (const char* mark : {"x", ">", "G", "S"}) {
                const std::string text = std::string(drawing).replace(at, 1, mark);
                EXPECT_NE(fault(text), "accepted") << text;
            }
        }
    }
}

TEST(MazeFile, ReadsACArrayAndNotTheDrawingInItsComment) {
    const Maze maze = unmarked(16, 16);
    std::string hexadecimal;
    std::string decimal;
    int count = 0;
    for (const char byte : as_maz(maze)) {
        hexadecimal += std::string("0x0") + "0123456789ABCDEF"[static_cast<unsigned char>(byte)] + ", ";
        decimal += std::to_string(byte) + (++count % 16 == 0 && count < 256 ? "}, // {1}\n{" : ",");
    }
    const std::string comment = "/*\n" + assignment_drawing + "*/\n#include <stdint.h>\n";
    EXPECT_EQ(drawn(comment + "const uint8_t maze[256] = {\n" + hexadecimal + "};\n"), maze);
    EXPECT_EQ(drawn("int dx[] = {0, 1, 0, -1};\nint maze[16][16] = {{" + decimal + "}};"), maze);
    EXPECT_EQ(drawn(as_c_array(as_maz(unmarked(32, 32)))), unmarked(32, 32));
    EXPECT_EQ(fault(comment + "{0, " + hexadecimal + "}"),
              "m:11: a maze's array has 256 or 1024 values, but this one has 257");
    EXPECT_EQ(fault("{0, 0x100, " + hexadecimal + "}"), "m:1:5: '0x100' is no byte, such as 0x0C or 12");
    EXPECT_TRUE(fault("{" + hexadecimal + "};\n{" + hexadecimal + "};").starts_with("m:2: a second array"));
}

TEST(MazeFile, AnotherFormatIsQuotedAndOursAreListed) {
    for (const auto& [bytes, opening] :
         std::vector<std::pair<std::string, std::string>>{{"{\"walls\": [[1, 0], [0, 1]]}", "{\"walls"},
                                                          {"<maze></maze>", "<maze>"},
                                                          {"# A program\nint main() {}\n", "# A program"}}) {
        EXPECT_NE(fault(bytes).find("not a maze: it has '" + opening), std::string::npos) << fault(bytes);
        EXPECT_TRUE(fault(bytes).ends_with(".maz files and C arrays"));
    }
}

TEST(MazeFile, TextOf256BytesIsNoMaz) {
    const std::string padded = assignment_drawing + std::string(256 - assignment_drawing.size(), '\n');
    EXPECT_EQ(drawn(padded), drawn(assignment_drawing));
}

TEST(MazeFile, HowAFileWasSavedMakesNoDifference) {
    const Maze maze = unmarked(3, 5);
    for (const std::string& text : {draw_maze(maze), as_map(maze), as_num(maze)}) {
        for (const char* line_end : {"\r\n", "\r", " \t\n", "\n\n", "\n    ", "\n# São João\n"}) {
            EXPECT_EQ(drawn(replace_all(text, "\n", line_end)), maze) << line_end << text;
        }
        EXPECT_EQ(drawn("\xEF\xBB\xBF# title\n" + text), maze);
        EXPECT_EQ(drawn(utf16(text)), maze);
        EXPECT_EQ(drawn(text + '\x1A'), maze);
        EXPECT_EQ(drawn(replace_all(text, " ", "\u00A0")), maze);
        EXPECT_EQ(drawn(text.substr(0, text.size() - 1)), maze);
    }
}

TEST(MazeFile, OverridesReplaceTheMarks) {
    const Maze maze = parse_maze(assignment_drawing, "m", {Cell{1, 1}, Direction::south, Cell{0, 0}});
    EXPECT_EQ(maze.start, (Pose{{1, 1}, Direction::south}));
    EXPECT_EQ(maze.goal, (Cell{0, 0}));
    EXPECT_EQ(fault(assignment_drawing, {.goal = Cell{3, 0}}),
              "m: the goal at row 3, column 0 is outside the maze, which ends at row 2, column 2");
    EXPECT_EQ(fault(assignment_drawing, {.start = Cell{2, 0}}),
              "m: the start and the goal are one cell, at row 2, column 0");
}

TEST(MazeFile, AFaultNamesItsPlaceAndCause) {
    std::string too_wide = "+";
    std::string too_tall = "+---+\n";
    for (int side = 0; side <= max_maze_side; ++side) {
        too_wide += "---+";
        too_tall += "|   |\n+---+\n";
    }
    too_wide += "\n|" + std::string(too_wide.size() - 2, ' ') + "|\n" + too_wide;
    std::string disagreeing = as_maz(unmarked(16, 16));
    disagreeing[17] ^= 1;
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "m: not a maze: the file is empty"},
        {"// nothing\n", "m: not a maze: the file is empty, or holds only comments"},
        {"\nDear reader\n", "m:2: not a maze"},
        {"+---+---+\n| >   x\n+---+---+", "m:2: this line has 7 characters"},
        {"+---+---+\n| >   x |\n", "m:2: a line is missing"},
        {"+---+   +\n| >   x |\n+---+---+", "m:1:6: the outer wall is open"},
        {"+---+---+\n| >   x |\n+-  +---+", "m:3:3: a wall is half drawn"},
        {"+---+---+\n| >   ? |\n+---+---+", "m:2:7: '?' in a cell"},
        {"+---+---+\n| > . x |\n+   +   +\n|       |\n+---+---+", "m:2:5: '.' is no start"},
        {"#######\nS     F\n#######", "m:2:7: 'F' is no start"},
        {"#S#\n# #\n# #\n# #\n#F#", "m:5:2: 'F' is no start"},
        {"+---+---+\n| >   < |\n+---+---+", "m:2:7: a second start"},
        {"+---+---+\n| >\tx |\n+---+---+", "m:2:4: a tab"},
        {"+---+---+\n| > | x |\n+---+---+", "m: the goal at row 0, column 1 is unreachable"},
        {"+---+---+\n| > x   |\n+---+---+", "m:2:5: the mark 'x' stands on a wall"},
        {"  v\n+---+---+\n|     x |\n+---+---+", "m:1: this line has 1 characters"},
        {"+---+---+\n|       |\n+---+---+\n  S   G", "m:4: this line has 5 characters"},
        {"# #####\n#     #\n#######", "m:1:2: the outer wall is open"},
        {"# #####\n#  S  #\n##### #", "m:1:2: the gaps in the outer wall lead to no marked"},
        {"#######\n#S   E#\n### # #\n#     #\n# ### #\n", "m:5:2: the gaps in the outer wall"},
        {"#####\n#S#E# <- here\n# # #\n#   #\n#####\n", "m:2: this line has 13 characters"},
        {"#######\n#...#.#\n#.#.#.#\n#S#..E#\n#######\n", "m:2:2: '.' in a cell"},
        {"#####\n#S  #\n## ##\n#  E#\n#####\n", "m:3:3: this gap is where a post belongs"},
        {"#########\n#     . #\n#####   #\n#       #\n#########\n", "m:2:7: '.' in a cell"},
        {"#####\n#   #\n// a row\n#####\n#####\n", "m:5: a line is missing"},
        {"+---+--+\n|      |\n+---+--+\n", "m:1: expected a top wall"},
        {assignment_drawing + "Another\n" + assignment_drawing, "m:8: this line has 7 characters"},
        {too_wide, "m:1: too wide: a maze has at most 1000 cells a side"},
        {too_tall, "m:2002: too tall"},
        {"0 0 1 0 1 1\n1 0 1 1 1 1\n", "m:1: cell x=0 y=0 is open to the east, but cell x=1 y=0 has a wall"},
        {"0 0 1 0 1 1\n1 0 1 0 1 0\n", "m:2: cell x=1 y=0 is open to the east, through the outer wall"},
        {"0 0 1 1 1 1\n0 0 1 1 1 1\n", "m:2: cell x=0 y=0 is listed twice"},
        {"0 0 1 1 1 1\n2 0 1 1 1 1\n", "m: cell x=1 y=0 is missing"},
        {"0 1 1 1 1 1\n1 0 1 1 1 1\n", "m: cell x=1 y=1 is missing"},
        {"0 0 1 1 1 1\n0 1 1 1 1\n0 2 1 1 1 1\n", "m:2: expected 6 numbers"},
        {"0 0 1 1 2 1\n1 0 1 1 1 1\n2 0 1 1 1 1\n", "m:1: '2' is no wall"},
        {"0 1000 1 1 1 1\n0 0 1 1 1 1\n", "m:1: '1000' is no place"},
        {"99999999999 0 1 1 1 1\n0 0 1 1 1 1\n1 0 1 1 1 1\n", "m:1: '99999999999' is no place"},
        {as_maz(unmarked(16, 16)).substr(1), "m: a .maz file has 256 or 1024 bytes, but this one has 255"},
        {disagreeing, "m: cell x=1 y="},
    };
    for (const auto& [bytes, opening] : cases) EXPECT_EQ(fault(bytes).substr(0, opening.size()), opening);
}

}  // namespace
}  // namespace micromouse
