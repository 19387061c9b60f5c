// Mazes drawn in text, with two lines to a cell. The level walls are all drawn in one character, and so are
// the upright walls; a post may be any. A block drawing is one whose cells are 2 wide and whose top wall is
// of one character; it alone may have doors in its outer wall.
#pragma once

#include <string>

#include "micromouse/referee/formats/canvas.hpp"
#include "micromouse/referee/formats/sketch.hpp"

namespace micromouse {

/// Throws MazeFault. O(cells).
Sketch read_drawing(const Canvas& canvas);

/// The assignment's drawing, with the mouse at `mouse`.
std::string write_drawing(const Maze& maze, Pose mouse);

}  // namespace micromouse
