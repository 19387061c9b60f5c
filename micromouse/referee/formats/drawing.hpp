// Mazes drawn in text, with four characters and two lines to a cell: the assignment's drawing, the
// mazefiles drawing and the mms map.
#pragma once

#include <string>
#include <vector>

#include "micromouse/referee/formats/sketch.hpp"

namespace micromouse {

/// Any character but a space is a wall. Throws MazeFault. O(cells).
Sketch read_drawing(std::vector<Line> lines);

/// The assignment's drawing, with the mouse at `mouse`.
std::string write_drawing(const Maze& maze, Pose mouse);

}  // namespace micromouse
