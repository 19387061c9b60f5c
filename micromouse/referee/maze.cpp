#include "micromouse/referee/maze.hpp"

#include <algorithm>
#include <cassert>
#include <queue>

namespace micromouse {

Maze::Maze(int rows, int columns) : openings_(rows, columns) {
    assert(rows >= 1 && rows <= max_maze_side && columns >= 1 && columns <= max_maze_side);
}

std::vector<Cell> Maze::cells() const {
    std::vector<Cell> all;
    for (int row = 0; row < rows(); ++row) {
        for (int column = 0; column < columns(); ++column) all.push_back({row, column});
    }
    return all;
}

void Maze::open(Cell cell, Direction side) {
    assert(contains(cell) && contains(neighbour(cell, side)));
    openings_[cell] |= bit(side);
    openings_[neighbour(cell, side)] |= bit(turned(side, 2));
}

// A breadth-first search, which the contest generator runs hundreds of times. So cells go by their number in
// reading order, and nothing branches on a wall: each neighbour is written to the queue, and stays if it is
// new.
shared::Grid<int> path_lengths(const Maze& maze, Cell source) {
    constexpr unsigned seen = 16;  // the bit above a cell's openings
    const auto width = static_cast<std::size_t>(maze.columns());
    std::vector<std::uint8_t> padded(width * static_cast<std::size_t>(maze.rows() + 2));
    std::uint8_t* const cells = padded.data() + width;
    std::copy_n(&maze.openings()[{0, 0}], maze.rows() * maze.columns(), cells);
    std::vector<int> queue(padded.size());
    queue[0] = source.row * maze.columns() + source.column;
    cells[queue[0]] |= seen;

    shared::Grid<int> lengths(maze.rows(), maze.columns(), unreachable);
    int* const length_of = &lengths[{0, 0}];
    const int south = maze.columns();
    auto first = queue.begin();
    auto end = first + 1;
    for (int length = 0; first != end; ++length) {
        for (const auto stop = end; first != stop; ++first) {
            const int cell = *first;
            const unsigned openings = cells[cell];
            length_of[cell] = length;
            const auto visit = [&](Direction side, int next) {
                const unsigned is_new = (openings >> static_cast<int>(side)) & ~(cells[next] / seen) & 1;
                cells[next] |= static_cast<std::uint8_t>(is_new * seen);
                *end = next;
                end += is_new;
            };
            visit(Direction::north, cell - south);
            visit(Direction::east, cell + 1);
            visit(Direction::south, cell + south);
            visit(Direction::west, cell - 1);
        }
    }
    return lengths;
}

}  // namespace micromouse
