#include <gtest/gtest.h>

#include <algorithm>

#include "dungeon_dp/reader/cave_file.hpp"
#include "shared/program.hpp"
#include "tests/dungeon_dp/caves.hpp"

namespace {

using cave::Order;

/// Small blocks cut through lines, line ends and characters.
constexpr std::array<std::size_t, 4> block_sizes{2, 7, 20, 4096};

const std::string clean =
    "4 3 40\n"
    "F -10 0\n"
    "2 3 5\n"
    "X +20 -7\n"
    "0 1 I\n";

std::string with(const std::string& old_text, const std::string& new_text, std::string text = clean) {
    for (auto at = text.find(old_text); at != std::string::npos;
         at = text.find(old_text, at + new_text.size())) {
        text.replace(at, old_text.size(), new_text);
    }
    return text;
}

/// ASCII text with each byte placed where `pattern` has its dot, among zero bytes.
std::string widened(const std::string& text, const std::string& pattern) {
    std::string bytes;
    for (const char c : text) {
        for (const char slot : pattern) bytes += slot == '.' ? c : '\0';
    }
    return bytes;
}

void expect_clean(const std::string& bytes) {
    SCOPED_TRACE(bytes);
    for (const std::size_t block_size : block_sizes) {
        for (const Order order : {Order::top_down, Order::bottom_up})
            EXPECT_EQ(caves::read(bytes, block_size, order),
                      with("2 3 5", "+2 +3 +5", with("0 1 I", "0 +1 I")));
    }
}

// A test quotes a message's words whole, so that one search finds them here and in the source.
const std::string no_header = "expected the header, three whole numbers 'rows columns HP', but found ";
const std::string decimal_point = "has a decimal point; only whole numbers are allowed";
const std::string not_a_cell = "is not a whole number, I, F, X or #";
const std::string two_numbers = " may be one number or two cells; use no space in a number";
const std::string fraction = " may be a fraction or two cells; use whole numbers";
const std::string empty_field = "is empty; write 0 for a cell with nothing in it";
const std::string rows_missing = "rows are missing: the file ends after ";
const std::string rock_advice =
    "; # may be rock or open a comment, so write X for rock, and put // before a comment";

/// The file is refused at `line`, with one of `causes`.
void expect_one_of(const std::string& bytes, int line, const std::vector<std::string>& causes) {
    SCOPED_TRACE(bytes);
    for (const std::size_t block_size : block_sizes) {
        for (const Order order : {Order::top_down, Order::bottom_up}) {
            std::string message = "accepted";
            try {
                caves::read(bytes, block_size, order);
            } catch (const shared::BadInput& error) {
                message = error.what();
            }
            EXPECT_TRUE(message.starts_with("cave.txt:" + std::to_string(line) + ": ")) << message;
            const auto is_given = [&](const std::string& cause) {
                return message.find(cause) != std::string::npos;
            };
            EXPECT_TRUE(std::any_of(causes.begin(), causes.end(), is_given)) << message;
        }
    }
}

void expect_fault(const std::string& bytes, int line, const std::string& cause) {
    expect_one_of(bytes, line, {cause});
}

/// The file is refused at `line` with the advice to put // before it, and is read once that is done.
void expect_mended_by_slashes(const std::string& above, const std::string& line, const std::string& below) {
    const auto number = static_cast<int>(std::count(above.begin(), above.end(), '\n')) + 1;
    expect_one_of(above + line + "\n" + below, number,
                  {"; if the line is a title, put // before it",
                   "; if this line is a remark, put // before it", rock_advice});
    expect_clean(above + "//" + line + "\n" + below);
}

TEST(Reader, LinesEndInAnyWay) {
    for (const char* end :
         {"\n", "\r\n", "\r", "\r\r\n", "\n\n", " \n \t\n", ",,\n,,,\n", ";\r\n", "\xC2\xA0\n"}) {
        expect_clean(with("\n", end));
    }
    expect_clean(with("\n", ",\"\"\n\"\",\"\"\n"));
    expect_clean(with("I\n", "I"));
    expect_clean("\n\n" + clean + "\x1A");
}

TEST(Reader, CellsAreSeparatedInAnyWay) {
    for (const char* gap : {"\t", "\t\t", ",", ";", ", ", " ; ", "    ", "\xC2\xA0", "\xE2\x80\xAF"}) {
        expect_clean(with(" ", gap));
    }
    expect_clean(with("\n", "\n   "));
    expect_clean(with("2 3 5", "2, 3\t5"));
}

TEST(Reader, CellsAreSpeltInAnyWay) {
    expect_clean(with("I", "i", with("F", "f", with("X", "x"))));
    expect_clean(with("X", "#"));
    for (const char* twenty : {"20", "020", "+0000000000000000000020", "\"20\""})
        expect_clean(with("+20", twenty));
    for (const char* minus : {"−", "–"}) expect_clean(with("-", minus));
}

TEST(Reader, Utf8AndMarkedUtf16AreRead) {
    expect_clean("\xEF\xBB\xBF" + clean);
    expect_clean("\xFF\xFE" + widened(with("\n", "\r\n"), ".0"));
    expect_clean("\xFE\xFF" + widened(clean, "0."));
    expect_clean("\xFF\xFE" + with(widened("-", ".0"), "\x12\x22", widened(clean, ".0")));
}

TEST(Reader, ATitleIsSkippedEvenIfItHoldsNumbers) {
    for (const char* title :
         {"Caverna do drag\xE3o", "洞窟", "Teste 1 2 3", "2024", "# Caverna 1", "1 - Caverna com 40 HP",
          "25/12/2024 10:30", "sep=;", "# 1", "4 x 3", "#", "4 3 # size", "# 0 1 2", "2025 - 1 - b",
          "// 7 7 7", "# 4 3 40", "rows,columns,HP\n\nby hand"}) {
        expect_clean(title + ("\n" + clean));
    }
}

TEST(Reader, AMistypedHeaderIsNotATitle) {
    // Were it skipped, the first row would pass for the header of a good cave.
    for (const char* header :
         {"3x3 10", "3 3", "3 x 3", "33 10", "3 3 1O", "3 e 10", "3 3 10 4", "3 3 10,5", "I 0 0",
          "3 3 10 4 # hp", "3 3 1O // rows columns hp", "rows=3 columns=3 hp=10", "# 0 0"}) {
        expect_fault(header + std::string("\n2 3 5\nF 0 0\n0 0 0\n"), 1, no_header);
    }
    expect_fault("3x4 10\n2 4 5 I\nF 0 0 0\n0 0 0 0\n", 1, no_header);
    expect_fault("Cave\n2x2 10\nby hand\nF 0\n// a remark\n0 I\nThe end\n", 2,
                 "with the size of all below it");
    expect_fault(with("40", "40.5"), 1, decimal_point);
    expect_fault("", 1, "the file is empty; a cave opens with 'rows columns HP'");
    expect_fault("only words\n", 1, no_header);
    expect_fault("A title\nF 0\n0 0\n", 2, "the text above it was taken for a title");
}

TEST(Reader, ATitleMayHaveOtherNumbersThanTheSizeOfAllBelowIt) {
    EXPECT_EQ(caves::best_hp("Test 3 2\n2 2 5\nF 1\n0 I\n"), 6);
    EXPECT_EQ(caves::best_hp("Cave 1 of 3\n1 4 5\nF 1 0 I\n"), 6);
    EXPECT_EQ(caves::best_hp("Cave 2x3\n2 3 5 (rows, columns, HP)\nF 1 0\n0 0 I\n"), 6);
}

TEST(Reader, TextAfterTheHeadersThreeNumbersIsANote) {
    for (const std::string note :
         {" (rows, columns, HP)", " <- header", ";HP last", " # 1", " I = entrance"}) {
        expect_clean(with("40", "40" + note));
        EXPECT_EQ(caves::best_hp("3 3 10" + note + "\n2 3 5\nF -5 20\n-9 0 I\n"), 25) << note;
    }
}

TEST(Reader, NoLineIsTriedAsTheHeaderButTheFirstThatOpensWithThreeNumbers) {
    for (const char* title : {"7001 7002 7003 (the group)", "20241001 20241002 20241003 wrote this",
                              "7001 7002 7003", "90 3 40 # an older header", "1 2 3 4 testing"})
        expect_mended_by_slashes("", title, clean);
    expect_fault("9 3 40 # an older header\n" + clean, 7, "if line 1 is a title, put // before it");
    expect_fault("1 2 3 testing\n" + clean, 2, "if line 1 is a title, put // before it");
}

TEST(Reader, ATitleThatMayBeAHeaderOrARowIsMendedBySlashes) {
    for (const char* title : {"Test 5 3 40", "05/03/2025", "5 x 3", "- 1 -", "# 4 3"})
        expect_mended_by_slashes("", title, clean);
}

TEST(Reader, ANoteThatDoesNotOpenWithALetterOrHasNoWordIsMendedBySlashes) {
    for (const char* note : {"25 HP", "-5 is a monster", "-----", "(the end)", "R = 25 ?", "# = X"})
        expect_mended_by_slashes(clean, note, "");
    expect_mended_by_slashes("4 3 40\nF -10 0\n", "# - -", "2 3 5\nX +20 -7\n0 1 I\n");
}

TEST(Reader, AnyOtherEncodingIsToBeSavedAsUtf8) {
    for (const std::string& bytes : {widened(clean, ".0"), widened(clean, "0."), widened(clean, ".000"),
                                     "\xFF" + widened("\xFE", ".00") + widened(clean, ".000"),
                                     with(" ", "\xA0"), widened("// a", ".0") + "\n" + clean})
        expect_fault(bytes, 1, "save the file as UTF-8");
}

TEST(Reader, ALineOfCellsIsNeverDropped) {
    const std::string with_notes = clean + "Notes\n";
    for (const std::string row : {"0 0 0", "5 X -5", "# 0 0", "# 0 I", "# # #", "1 2", "1 2 3 4"}) {
        const std::string line = row + '\n';
        EXPECT_THROW(caves::best_hp(line + clean), shared::BadInput) << row;
        expect_fault(clean + row, 6, "an extra row");
        expect_fault(with_notes + row, 7, "an extra row");
    }
}

TEST(Reader, CommentsAreSkippedAboveBesideAndBelow) {
    for (const std::string comment :
         {"# rows cols hp", "#note", "## 2 monsters, 1 potion", "// 1 2 3", "# ação", "########"}) {
        for (const std::string gap : {" ", "\t", ";", ""}) expect_clean(with("\n", gap + comment + "\n"));
        expect_clean(with("\n", "\n" + comment + "\n", "\n" + clean));
        expect_clean(with("\n", " " + comment + "\n", with("X", "#")));
    }
    expect_clean(with("\n", "\n#\n"));
    expect_clean(with("40", "40 # 1"));
    for (const char* note : {"#", "Answer: 25", "the end", "Path: 3 2 2 2", "I = entrance", "# = rock",
                             "É o fim", "\"Answer: 25, 2\"", "# 25", "# 0 0 0"})
        expect_clean(clean + note);
}

TEST(Reader, AHashIsRockWhereverItCanBeACell) {
    EXPECT_EQ(caves::best_hp("3 3 5\nF 1 #\n# 2 I # the entrance\n# # #\n"), 8);
    EXPECT_EQ(caves::best_hp("3 1 5\nF\n# a comment\n#\nI\n"), std::nullopt);
}

TEST(Reader, AHashThatMayBeEitherIsRefusedAsSuch) {
    for (const char* row : {"2 3 5 #", "2 3 5 # 1", "2 3 5#1", "2 3 # five", "# S 5"})
        expect_fault(with("2 3 5", row), 3, rock_advice);
    expect_fault(clean + "# 1 2\n", 6,
                 "an extra row: the header on line 1 promises 4 rows of 3 cells" + rock_advice);
    for (const char* row : {"# 2 3 5", "# 2"})
        expect_fault(with("2 3 5", row), 6, "line 3 was skipped" + rock_advice);
}

TEST(Reader, WhatMayBeARowIsNotANote) {
    for (const char* row : {"7", "0 0", "O 0 0", "-3O 0 I", "X 0 0 <- new", "X 0 0 // new", "X 0 0 # new",
                            "# 1 O", "X", "—3 0 0", "2 3 10"})
        expect_fault(clean + row, 6, "an extra row");
}

TEST(Reader, ZeroWidthCharactersAreNotThere) {
    for (const std::string unseen : {"\u200B", "\u200E", "\u2060"}) {
        for (const std::string place : {"\n", " ", "+2", "-"}) expect_clean(with(place, place + unseen));
    }
    expect_fault(with("-7", "\u00AD7"), 4, R"('\xC2\xAD7')");
}

TEST(Reader, AFaultShowsTheCharacterThatWasWritten) {
    expect_fault(with("-7", "à"), 4, "field 3, 'à', " + not_a_cell);
    expect_fault(with("-7",
                      "\x96"
                      "7"),
                 4, "save the file as UTF-8");
    expect_fault(with("40",
                      "\x96"
                      "40"),
                 1, "save the file as UTF-8");
    expect_fault("\xFF\xFE" + widened("1 1 5\n", ".0") + "\x3D\xD8\x09\xDC", 2, "'🐉'");
}

TEST(Reader, ASpaceThatMayMarkThousandsIsNeverTwoCells) {
    for (const char* row : {"2;1 000", "1 000;2;", "X,1 000", "2\t1 000", "2;1\u202F000"})
        expect_fault(with("2 3 5", row), 3, "'1 000'" + two_numbers);
    expect_fault(with("2 3 5", "2;1 500"), 3, "'1 500'" + two_numbers);
    expect_fault(with("4 3 40", "4;3;1 000"), 1, no_header);
    EXPECT_EQ(caves::best_hp("1\t2 100\nF I"), 100);
    for (const std::string row : {"F 1 200 I", "F\t1 200\tI", "F 1\u00A0200 I", "F   1 200   I", "F\t1 200 I",
                                  "F\u00A01\u00A0200\u00A0I"})
        EXPECT_EQ(caves::best_hp("1 4 5\n" + row), 206) << row;
}

TEST(Reader, AVeryLongLineIsReadIfItIsRight) {
    const std::string padding(1'200'000, ' ');
    cave::CaveFile file = caves::file_of("2 2 5\nF +1" + padding + "# wide\n0" + padding + "I\n");
    EXPECT_EQ(cave::solve_large(file, cave::StartRule::entrance, 5).hp_left, 6);
}

TEST(Reader, RowsMustMatchTheHeader) {
    expect_fault(with("2 3 5", "2 3"), 3, "a short row: it has 2 cells");
    expect_fault(with("2 3 5", "2 3 5 7"), 3, "a long row: it has 4 cells");
    expect_fault(with("2 3 5\n", ""), 5, rows_missing);
    expect_fault(clean + "\n0 0 0\n", 7, "an extra row");
    expect_fault(with("F", "0 0 0\nF"), 6, "an extra row");
    expect_fault("A title\n" + with("4 3", "5 3"), 7, rows_missing);
}

TEST(Reader, ThereIsOneFAndAtMostOneI) {
    expect_fault(with("F", "0"), 1, "the cave has no exit F");
    expect_fault(with("-7", "F"), 4, "a second F; the first is on line 2");
    expect_fault(with("-7", "I"), 5, "a second I; the first is on line 4");
    expect_fault(with("-10", "f"), 2, "a second F");
}

TEST(Reader, AnythingElseInACellIsRefused) {
    for (const std::string cell : {"dez", "1e3", "-", "+-7", "7-", "0x7", "XX", "-X", "(7)", "7I"}) {
        const std::string place = "field 3, '" + cell + "', ";
        expect_fault(with("-7", cell), 4, place + not_a_cell);
    }
    for (const char* cell : {"1.5", "-.5", "1.000"}) expect_fault(with("-7", cell), 4, decimal_point);
    expect_fault(with("-7", std::string("7\0", 2)), 4,
                 "a zero byte, which no text has; save the file as UTF-8");
}

TEST(Reader, ADecimalCommaIsNeverTwoCells) {
    expect_fault(with("2 3 5", "2,3 5"), 3, "'2,3'" + fraction);
    expect_fault(with("2 3 5", "2;3,5"), 3, "'3,5'" + fraction);
    expect_fault(with("2 3 5", "2 3,5 5"), 3, "'3,5'" + fraction);
}

TEST(Reader, AnEmptyFieldBeforeACellIsRefused) {
    expect_fault(with("2 3 5", "2,,3,5"), 3, "field 2 " + empty_field);
    expect_fault(with("2 3 5", "2; ;5"), 3, "field 2 " + empty_field);
    expect_fault(with("2 3 5", ",2,3,5"), 3, "field 1 " + empty_field);
}

TEST(Reader, TheFirstBadLineIsNamed) {
    for (const char* end : {"\n", "\r\n", "\r"})
        expect_fault(with("\n", end, "title\n\n3 1 5\na\nF\nb\n"), 4, "'a'");
}

TEST(Reader, TheLimitsHold) {
    EXPECT_EQ(caves::best_hp("1 4 1000000000\nF -1000000000 +1000000000 I"), 1'000'000'000);
    for (const char* cell : {"1000000001", "-1000000001", "18446744073709551617"})
        expect_fault(with("-7", cell), 4, "is past the limit of ±");
    for (const char* header : {"1000001 1 5", "1 1000001 5", "2001 1000000 5", "1 1 1000000001"}) {
        expect_fault(header + std::string("\nF\n"), 1, "is past the limit of ");
    }
    for (const char* header : {"0 3 5\n", "3 -1 5\n"}) expect_fault(header, 1, "has no cells");
}

TEST(Reader, AHeaderThatPromisesTooMuchIsRefusedBeforeAnySolverAllocates) {
    EXPECT_THROW(caves::file_of("2000 1000000 5\nF 0 I\n"), shared::BadInput);
}

}  // namespace
