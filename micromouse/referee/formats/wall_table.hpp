// Mazes that list the four walls of each cell, with x and y counted from the bottom left: the mms `num`
// text and the binary `.maz`.
#pragma once

#include <string_view>
#include <vector>

#include "micromouse/referee/formats/sketch.hpp"

namespace micromouse {

/// The side of a maze of that many bytes, or 0 if there is none.
constexpr std::size_t maz_side(std::size_t bytes) {
    if (bytes == 256) return 16;
    return bytes == 1024 ? 32 : 0;
}

bool looks_like_num(const std::vector<Line>& lines);
bool looks_like_maz(std::string_view bytes);

/// Both throw MazeFault. Comments and lines of words are passed over, and read_num() requires
/// looks_like_num(). O(cells).
Sketch read_num(const std::vector<Line>& lines);
Sketch read_maz(std::string_view bytes);

}  // namespace micromouse
