// The two fast readers, each held to the plain one.

#include <gtest/gtest.h>

#include <array>

#include "dungeon_dp/reader/fields.hpp"
#include "dungeon_dp/reader/plain_row.hpp"
#include "dungeon_dp/reader/vector_row.hpp"
#include "dungeon_dp/reader/word_row.hpp"
#include "shared/random.hpp"

namespace {

class FastRow : public testing::TestWithParam<std::string_view> {
protected:
    void SetUp() override {
        if (GetParam() == "vector" && !cave::has_vector_reader())
            GTEST_SKIP() << "this build reads without AVX2";
    }

    template <typename Choices>
    auto pick(const Choices& choices) {
        return choices[static_cast<std::size_t>(random.below(static_cast<int>(choices.size())))];
    }

    std::string random_cell(int most_digits) {
        if (random.below(8) == 0) return pick(std::array{"X", "x", "#"});
        std::string cell = pick(std::array{"", "+", "-"});
        for (int digit = random.below(most_digits); digit >= 0; --digit)
            cell += pick(std::string_view("0123456789"));
        return cell;
    }

    std::string random_line(std::size_t columns, int most_digits) {
        const std::string gap = pick(std::array{" ", "\t", ",", ";", ", ", "     ", " \t"});
        std::string line = pick(std::array{"", "  "}) + random_cell(most_digits);
        for (std::size_t column = 1; column < columns; ++column) line += gap + random_cell(most_digits);
        return line;
    }

    /// Whether the fast reader takes the line. If it does, the plain one must read the same row.
    bool takes(std::string_view line, std::size_t columns) {
        line = cave::trimmed(line);
        const std::vector<char> exact(line.begin(), line.end());  // so that a sanitizer sees any overrun
        line = {exact.data(), exact.size()};
        if (!(GetParam() == "vector" ? cave::read_vector_row(line, columns, fast)
                                     : words.read(line, columns, fast)))
            return false;
        cave::Row plain;
        EXPECT_EQ(cave::read_plain_row(line, columns, plain), columns) << line;
        EXPECT_EQ(fast, plain) << line;
        return true;
    }

    shared::Random random{3};
    cave::Row fast;
    cave::WordReader words;
};

INSTANTIATE_TEST_SUITE_P(Readers, FastRow, testing::Values("vector", "word"));

TEST_P(FastRow, TakesEveryCommonForm) {
    for (std::size_t round = 0; round < 2000; ++round) {
        const std::size_t columns = 1 + round % 100;
        const std::string line = random_line(columns, 1 + random.below(7));
        ASSERT_TRUE(takes(line, columns)) << line;
        ASSERT_FALSE(takes(line, columns + 1)) << line;
        ASSERT_FALSE(takes(line + " 0", columns)) << line;
    }
}

TEST_P(FastRow, NeverDiffersFromThePlainReaderOnADamagedLine) {
    int taken = 0;
    for (std::size_t round = 0; round < 20'000; ++round) {
        const std::size_t columns = 1 + round % 50;
        std::string line = random_line(columns, round % 10 == 0 ? 11 : 3);
        const char stray =
            round % 2 == 0 ? pick(std::string_view(" \t,;+-.0X#IF")) : static_cast<char>(random.next());
        line[static_cast<std::size_t>(random.below(static_cast<int>(line.size())))] = stray;
        for (const std::size_t promised : {columns - 1, columns, columns + 1})
            taken += promised > 0 && takes(line, promised) ? 1 : 0;
    }
    EXPECT_GT(taken, 1000);
}

TEST_P(FastRow, StopsInsideItsRowOnAFarTooLongLine) {
    EXPECT_FALSE(takes(random_line(10'000, 1), 3));
}

TEST_P(FastRow, LeavesASpaceThatMayMarkThousands) {
    for (const char* line : {"5\t1 000", "1 000\t5", "5;1 000", "1 000;5", "5,1 000"})
        EXPECT_FALSE(takes(line, 3)) << line;
}

TEST_P(FastRow, ReadsGapsOfAnyWidthOrLeavesThem) {
    for (std::size_t width = 1; width < 300; ++width) {
        const std::string gap(width, ' ');
        EXPECT_TRUE(takes(std::string("-1").append(gap).append("+22").append(gap).append("X"), 3) ||
                    width > 60)
            << width;
    }
}

}  // namespace
