// The example that a spreadsheet saved.

#include <gtest/gtest.h>

#include "tests/support/sandbox.hpp"

namespace {

TEST(Spreadsheet, IsReadLikeACleanFile) {
    const support::Sandbox box;
    std::filesystem::copy("dungeon_dp/examples/spreadsheet.csv", box.path("spreadsheet.csv"));
    EXPECT_EQ(box.run("dungeon_dp spreadsheet.csv; cat resultado.txt").out,
              "HP left: 35\n"
              "Start: 2 3, the cell marked I\n"
              "2 3\n2 2\n1 2\n0 2\n0 1\n0 0\n");
}

}  // namespace
