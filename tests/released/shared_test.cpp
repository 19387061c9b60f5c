// This folder is a program written against the public headers of release 1.0. It may grow, and no line of
// it may have to change.
#include <gtest/gtest.h>

#include "shared/arguments.hpp"
#include "shared/direction.hpp"
#include "shared/files.hpp"
#include "shared/grid.hpp"
#include "shared/random.hpp"
#include "shared/terminal.hpp"
#include "shared/text.hpp"
#include "tests/support/sandbox.hpp"

namespace {

TEST(ReleasedShared, Arguments) {
    const shared::Arguments arguments({"--all", "--n=2", "--way", "up", "-x"}, {"--all"}, {"--n", "--way"},
                                      shared::UnknownOption::is_operand);
    const std::array<std::string_view, 2> ways{"down", "up"};
    EXPECT_TRUE(arguments.has("--all"));
    EXPECT_EQ(arguments.operands().at(0), "-x");
    EXPECT_EQ(arguments.values("--way").at(0), arguments.value("--way"));
    EXPECT_EQ(arguments.integer("--n", 0, 9), 2);
    EXPECT_EQ(arguments.choice("--way", ways), 1U);
    EXPECT_THROW(shared::Arguments({"-x"}, {}, {}, shared::UnknownOption::is_fault), shared::BadInput);
    EXPECT_EQ(shared::run_program("released", []() -> int { throw shared::unknown_option("-x"); }), 2);
}

TEST(ReleasedShared, GridsAndRandomNumbers) {
    shared::Grid<int> grid(2, 3, 7);
    const shared::Cell cell = shared::neighbour({0, 0}, shared::turned(shared::directions[0], 1));
    grid[cell + cell - cell] = grid.rows() * grid.columns();
    EXPECT_TRUE(grid.contains(cell));
    EXPECT_EQ((grid[{.row = 0, .column = 1}]), 6);
    EXPECT_FALSE(grid == shared::Grid<int>());

    shared::Random random(0);
    EXPECT_EQ(random.next(), 0xe220a8397b1dcdafU);
    EXPECT_EQ(random.below(1), 0);
}

TEST(ReleasedShared, FilesAndTheTerminal) {
    const support::Sandbox sandbox;
    const std::string path = sandbox.path("file").string();
    shared::OutputFile output(path);
    output.write("text");
    output.commit();
    std::string (*const read)(const std::string&) = shared::read_file;
    EXPECT_EQ(read(path), "text");
    EXPECT_TRUE(shared::is_standard_output("-"));

    const std::unique_ptr<std::FILE, shared::CloseFile> file = shared::File(shared::open_input(path));
    EXPECT_FALSE(shared::is_terminal(file.get()) || shared::wants_colour(file.get()));
    shared::Progress("released", 2).update(1);
}

TEST(ReleasedShared, Text) {
    const shared::Encoding encoding = shared::detect_encoding("\xFE\xFF");
    const auto [unit, big_endian, mark] = encoding;
    EXPECT_TRUE(unit == 2 && big_endian && mark == 2);
    std::string text = shared::to_utf8("\xEF\xBB\xBFx\r\n");
    shared::append_utf8(text, std::string_view("\0y", 2), encoding);
    EXPECT_EQ(shared::quoted(shared::split_lines(text).at(1)), "'y'");
}

}  // namespace
