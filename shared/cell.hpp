// A place on a grid. Rows grow downwards and columns to the right, from 0 at the top left.
#pragma once

namespace shared {

struct Cell {
    int row = 0;
    int column = 0;

    friend constexpr bool operator==(Cell a, Cell b) { return a.row == b.row && a.column == b.column; }
    friend constexpr Cell operator+(Cell a, Cell b) { return {a.row + b.row, a.column + b.column}; }
    friend constexpr Cell operator-(Cell a, Cell b) { return {a.row - b.row, a.column - b.column}; }
};

}  // namespace shared
