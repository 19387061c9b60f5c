// Finds the drawing in a file. Comments are dropped, and so are the lines with words in them above and below.
// What is left must be one whole drawing.
#pragma once

#include <string>
#include <vector>

#include "micromouse/referee/formats/lines.hpp"

namespace micromouse {

/// A drawing from its top wall to its bottom wall: an odd number of lines, all of one width.
/// Those at even places are level lines, with posts and level walls. The others run through the cells.
struct Canvas {
    std::vector<std::u32string> lines;
    std::vector<Line> sources;  // where each stands in the file

    /// Whether one character draws both the posts and the walls of the top line.
    bool has_one_character() const;
};

/// Throws MazeFault. O(bytes).
Canvas find_canvas(std::vector<Line> lines);

}  // namespace micromouse
