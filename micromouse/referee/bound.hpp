// The least score of a mouse that is given the map and may end a leg with a sprint.
#pragma once

#include <cstdint>

#include "micromouse/referee/maze.hpp"

namespace micromouse {

/// Requires a goal that can be reached and is not the start. O(cells · log cells).
std::int64_t bound(const Maze& maze);

}  // namespace micromouse
