#include "micromouse/referee/generators/patterns.hpp"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

#include "micromouse/referee/generators/carve.hpp"

namespace micromouse {
namespace {

/// The wall north or west of a cell, in a maze of some size. `scale`, from 2 to 5, varies a pattern.
struct Place {
    int row;
    int column;
    bool is_north;
    int rows;
    int columns;
    int scale;

    Place beyond() const { return {row - is_north, column - !is_north, is_north, rows, columns, scale}; }
    int ring() const { return std::min({row, column, rows - 1 - row, columns - 1 - column}); }
};

bool comb(Place at) {
    return at.is_north || at.row == at.rows - 1;
}

bool cup(Place at) {
    const auto inside = [](int place, int size) { return place >= size / 5 && place < size - size / 5; };
    if (at.is_north) return at.row != at.rows / 5 || !inside(at.column, at.columns);
    return !inside(at.row, at.rows) || inside(at.column, at.columns) == inside(at.column - 1, at.columns);
}

bool serpentine(Place at) {
    const int width = at.scale < 5 ? 1 : 2;
    return !at.is_north || at.row % width != 0 || at.column == (at.row / width % 2) * (at.columns - 1);
}

bool spiral(Place at) {
    if (at.ring() != at.beyond().ring()) return !at.is_north && at.row == at.column && at.row == at.ring();
    return !at.is_north || at.column != at.ring() || at.row != at.ring() + 1;
}

bool rings(Place at) {
    return at.ring() == at.beyond().ring();
}

bool stairs(Place at) {
    return (at.row + at.column) % 2 == 0;
}

bool halls(Place at) {
    const int side = 2 * at.scale;
    const auto [across, along] = at.is_north ? Cell{at.row, at.column} : Cell{at.column, at.row};
    return across % side != 0 || along % side == side / 2;
}

bool bricks(Place at) {
    return at.is_north || (at.row + at.column % 2 * at.scale) % (2 * at.scale) == 0;
}

bool fishbone(Place at) {
    return !at.is_north || at.column == at.columns / 2;
}

/// How far along the Hilbert curve a cell lies. Each quarter of a square holds a turned copy of the curve.
int hilbert_rank(int row, int column) {
    constexpr int side = 1024;
    static_assert(side >= max_maze_side);
    int rank = 0;
    for (int half = side / 2; half > 0; half /= 2) {
        const bool is_lower = row >= half;
        const bool is_right = column >= half;
        const int quarter = is_right ? 3 - is_lower : is_lower;  // in the order of the curve
        rank += quarter * half * half;
        row %= half;
        column %= half;
        if (quarter == 3) std::tie(row, column) = std::pair(half - 1 - row, half - 1 - column);
        if (!is_lower) std::swap(row, column);
    }
    return rank;
}

bool hilbert(Place at) {
    return std::abs(hilbert_rank(at.row, at.column) - hilbert_rank(at.beyond().row, at.beyond().column)) == 1;
}

/// Draws the pattern in one of its eight orientations, and gives a door to each area that it cuts off.
/// The start and the goal are anywhere, or else at the pattern's centre and at the middle of its top.
template <bool (*is_open)(Place), bool anywhere = true>
void draw(Maze& maze, shared::Random& random) {
    const int scale = 2 + random.below(4);
    const int symmetry = random.below(8);
    const Cell size{maze.rows(), maze.columns()};
    const auto transposed = [&](Cell cell) {
        return (symmetry & 4) != 0 ? Cell{cell.column, cell.row} : cell;
    };
    const auto upright = [&](Cell cell) {
        return transposed({(symmetry & 1) != 0 ? size.row - 1 - cell.row : cell.row,
                           (symmetry & 2) != 0 ? size.column - 1 - cell.column : cell.column});
    };
    const int rows = transposed(size).row;
    const int columns = transposed(size).column;
    const std::vector<Pose> sides = shuffled_sides(maze, random);
    for (const auto [cell, side] : sides) {
        const Cell a = upright(cell);
        const Cell b = upright(neighbour(cell, side));
        if (is_open(
                {std::max(a.row, b.row), std::max(a.column, b.column), a.row != b.row, rows, columns, scale}))
            maze.open(cell, side);
    }
    join_areas(maze, sides);
    place_anywhere(maze, random);
    if (anywhere || rows < 2) return;
    for (const Cell cell : maze.cells()) {
        if (upright(cell) == Cell{rows / 2, columns / 2}) maze.start.cell = cell;
        if (upright(cell) == Cell{0, columns / 2}) maze.goal = cell;
    }
}

constexpr std::array<Family, 10> all_patterns{{
    {"comb", "long teeth on one spine", draw<comb>, 12, 100},
    {"cup", "the start in a cup that opens away from the goal", draw<cup, false>, 12, 100},
    {"serpentine", "one corridor, to and fro", draw<serpentine>, 12, 100},
    {"spiral", "one corridor, round and round", draw<spiral>, 12, 100},
    {"rings", "rings within rings, with a door each", draw<rings>, 12, 100},
    {"stairs", "diagonal staircases, with a door each", draw<stairs>, 12, 100},
    {"halls", "square rooms with a door in each side", draw<halls>, 12, 100},
    {"bricks", "long walls with staggered gaps", draw<bricks>, 12, 100},
    {"fishbone", "long ribs on both sides of a spine", draw<fishbone>, 12, 100},
    {"hilbert", "one corridor along a Hilbert curve", draw<hilbert>, 12, 100},
}};

}  // namespace

std::span<const Family> patterns() {
    return all_patterns;
}

}  // namespace micromouse
