// Mazes that list the four walls of each cell, with x and y counted from the bottom left: the mms `num`
// text and the binary `.maz`.
#pragma once

#include <string_view>
#include <vector>

#include "micromouse/referee/formats/sketch.hpp"

namespace micromouse {

bool looks_like_num(const std::vector<Line>& lines);
bool looks_like_maz(std::string_view bytes);

/// Each requires the test above, and throws MazeFault. O(cells).
Sketch read_num(const std::vector<Line>& lines);
Sketch read_maz(std::string_view bytes);

}  // namespace micromouse
