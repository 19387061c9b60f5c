// Mazes that list the four walls of each cell, with x and y counted from the bottom left: the mms `num`
// text and the binary `.maz`.
#pragma once

#include <span>
#include <string_view>

#include "micromouse/referee/formats/sketch.hpp"

namespace micromouse {

/// The side of a maze of that many bytes, or 0 if there is none.
constexpr std::size_t maz_side(std::size_t bytes) {
    if (bytes == 256) return 16;
    return bytes == 1024 ? 32 : 0;
}

/// Whether a line holds two places and four walls, and is no row of a drawing in digits.
bool is_num_cell(const Line& line);
bool looks_like_maz(std::string_view bytes);

/// Both throw MazeFault. A title above the cells and notes below them are passed over. O(cells).
Sketch read_num(std::span<const Line> lines);
Sketch read_maz(std::string_view bytes);

}  // namespace micromouse
