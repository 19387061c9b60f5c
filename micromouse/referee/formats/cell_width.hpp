// How many characters lie between one post of a drawing and the next, the post included.
#pragma once

#include <cstddef>

#include "micromouse/referee/formats/canvas.hpp"

namespace micromouse {

/// The widest of 4, 3 and 2 that fits. O(characters).
std::size_t cell_width(const Canvas& canvas);

}  // namespace micromouse
