// Mazes that list the four walls of each cell, with x and y counted from the bottom left: the mms `num`
// text and the binary `.maz`.
#pragma once

#include <span>
#include <string_view>

#include "micromouse/referee/formats/sketch.hpp"

namespace micromouse {

inline constexpr std::size_t maz_bytes = 256;

/// How many lines are a cell of a num file: six fields, of which the first is a number.
std::size_t count_entries(std::span<const Line> lines);
bool looks_like_maz(std::string_view bytes);

/// Both throw MazeFault. A title above the cells and notes below them are passed over. O(cells).
Sketch read_num(std::span<const Line> lines);
Sketch read_maz(std::string_view bytes);

}  // namespace micromouse
