// How many characters lie between one post of a drawing and the next, the post included.
#pragma once

#include <cstddef>

#include "micromouse/referee/formats/canvas.hpp"

namespace micromouse {

/// 4, 3 or 2. Where two widths fit a drawing in one character, it is the one at which every post is drawn.
/// Throws MazeFault if neither has all its posts. O(characters).
std::size_t cell_width(const Canvas& canvas);

}  // namespace micromouse
