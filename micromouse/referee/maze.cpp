#include "micromouse/referee/maze.hpp"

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

void Maze::close(Cell cell, Direction side) {
    assert(contains(cell) && contains(neighbour(cell, side)));
    openings_[cell] &= static_cast<std::uint8_t>(~bit(side));
    openings_[neighbour(cell, side)] &= static_cast<std::uint8_t>(~bit(turned(side, 2)));
}

shared::Grid<int> path_lengths(const Maze& maze, Cell source) {
    shared::Grid<int> lengths(maze.rows(), maze.columns(), unreachable);
    lengths[source] = 0;
    std::queue<Cell> waiting;
    for (waiting.push(source); !waiting.empty(); waiting.pop()) {
        const Cell cell = waiting.front();
        for (const Direction side : directions) {
            const Cell next = neighbour(cell, side);
            if (!maze.is_open(cell, side) || lengths[next] != unreachable) continue;
            lengths[next] = lengths[cell] + 1;
            waiting.push(next);
        }
    }
    return lengths;
}

}  // namespace micromouse
