// A maze without inner walls, for the tests of both mice.
#pragma once

#include "micromouse/referee/maze.hpp"

namespace micromouse {

inline Maze open_field(int rows, int columns, Pose start, Cell goal) {
    Maze maze(rows, columns);
    for (const Cell cell : maze.cells()) {
        for (const Direction side : directions) {
            if (maze.contains(neighbour(cell, side))) maze.open(cell, side);
        }
    }
    maze.start = start;
    maze.goal = goal;
    return maze;
}

}  // namespace micromouse
