// Mazes with hardly any inner walls, for the tests of both mice.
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

inline Maze field_with_a_sealed_goal() {
    Maze maze(6, 6);
    maze.start = {{0, 0}, Direction::east};
    maze.goal = {3, 3};
    for (const Cell cell : maze.cells()) {
        for (const Direction side : directions) {
            const Cell next = neighbour(cell, side);
            if (maze.contains(next) && cell != maze.goal && next != maze.goal) maze.open(cell, side);
        }
    }
    return maze;
}

}  // namespace micromouse
