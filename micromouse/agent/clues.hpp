// What the surroundings of an unknown wall say about it, as a few numbers below clue_count. A clue is the
// same under rotation and mirroring, so the mouse needs no compass. O(1).
#pragma once

#include <array>
#include <cstddef>

#include "micromouse/agent/map.hpp"
#include "micromouse/agent/outer_wall.hpp"

namespace micromouse::agent {

using Clues = std::array<std::size_t, 8>;

/// How many open walls in a row lie in front of `pose`, counted up to 9.
int open_run(const Map& map, Pose pose);

/// `run_up` is the straight that leads to the wall, which a planned sprint may take for granted.
Clues gather_clues(const Map& map, const OuterWall& outer, Pose wall, int run_up);

}  // namespace micromouse::agent
