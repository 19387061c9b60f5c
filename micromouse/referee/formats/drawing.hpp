// Mazes drawn in text, with two lines to a cell: wide, narrow and block drawings, and the mms map.
#pragma once

#include <string>

#include "micromouse/referee/formats/frame.hpp"

namespace micromouse {

/// Throws MazeFault unless drawing the maze again would give back the frame's lines. O(cells).
Sketch read_drawing(const Frame& frame);

/// The assignment's drawing, with the mouse at `mouse`.
std::string write_drawing(const Maze& maze, Pose mouse);

}  // namespace micromouse
