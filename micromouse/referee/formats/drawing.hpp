// Mazes drawn in text, with two lines to a cell: wide, narrow and block drawings, and the mms map.
#pragma once

#include <string>

#include "micromouse/referee/formats/frame.hpp"

namespace micromouse {

/// Any character but a space or a mark is a wall. Throws MazeFault. O(cells).
Sketch read_drawing(Frame frame);

/// The assignment's drawing, with the mouse at `mouse`.
std::string write_drawing(const Maze& maze, Pose mouse);

}  // namespace micromouse
