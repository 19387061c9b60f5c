// Cells, directions and grids.
#include "shared/grid.hpp"

#include <gtest/gtest.h>

#include "shared/cell.hpp"
#include "shared/direction.hpp"

namespace shared {
namespace {

TEST(Cell, AddsAndSubtractsByRowAndColumn) {
    EXPECT_EQ((Cell{1, 2} + Cell{10, -20}), (Cell{11, -18}));
    EXPECT_EQ((Cell{1, 2} - Cell{10, -20}), (Cell{-9, 22}));
}

TEST(Direction, NorthIsUpAndEastIsRight) {
    EXPECT_EQ(neighbour({5, 5}, Direction::north), (Cell{4, 5}));
    EXPECT_EQ(neighbour({5, 5}, Direction::east), (Cell{5, 6}));
    EXPECT_EQ(neighbour({5, 5}, Direction::south), (Cell{6, 5}));
    EXPECT_EQ(neighbour({5, 5}, Direction::west), (Cell{5, 4}));
}

TEST(Direction, TurnsWrapBothWays) {
    EXPECT_EQ(turned(Direction::west, 1), Direction::north);
    EXPECT_EQ(turned(Direction::north, -1), Direction::west);
    EXPECT_EQ(turned(Direction::east, -6), Direction::west);
}

TEST(Grid, ContainsItsCellsAndNoOthers) {
    const Grid<int> grid(2, 3);
    for (const Cell cell : {Cell{0, 0}, Cell{1, 2}}) EXPECT_TRUE(grid.contains(cell));
    for (const Cell cell : {Cell{-1, 0}, Cell{0, -1}, Cell{2, 0}, Cell{0, 3}})
        EXPECT_FALSE(grid.contains(cell));
    EXPECT_FALSE(Grid<int>().contains({0, 0}));
}

TEST(Grid, EachCellHasItsOwnValue) {
    Grid<bool> grid(2, 3, true);
    grid[{1, 0}] = false;
    for (int row = 0; row < grid.rows(); ++row) {
        for (int column = 0; column < grid.columns(); ++column) {
            const Cell cell{row, column};
            EXPECT_EQ(grid[cell], (cell != Cell{1, 0}));
        }
    }
}

TEST(Grid, EqualityNeedsTheSameShapeAndValues) {
    EXPECT_EQ(Grid<int>(2, 3, 7), Grid<int>(2, 3, 7));
    EXPECT_NE(Grid<int>(2, 3, 7), Grid<int>(3, 2, 7));
    EXPECT_NE(Grid<int>(2, 3, 7), Grid<int>(2, 3, 8));
}

}  // namespace
}  // namespace shared
