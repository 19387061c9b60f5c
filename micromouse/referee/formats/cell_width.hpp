// How many characters lie between one post of a drawing and the next, the post included.
#pragma once

#include <cstddef>

#include "micromouse/referee/formats/canvas.hpp"

namespace micromouse {

/// 4, 3 or 2, as the top wall's posts show, or else the width that fits: its level walls are whole or absent,
/// and its rows have no wall in a cell and no mark on a wall. Either half is enough for 4 or 3, if some level
/// wall is absent and at most one post is missing. Where two widths fit a drawing in one character, it is the
/// one at which every post is drawn. If neither has all its posts, a room with no inner wall is blocks, and
/// any other drawing throws MazeFault. A single row is blocks if its marks stand in their cells.
/// O(characters).
std::size_t cell_width(const Canvas& canvas);

}  // namespace micromouse
