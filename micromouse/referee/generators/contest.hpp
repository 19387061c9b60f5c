// Mazes in the manner of micromouse contests: a start in a corner, long straights, staircases, a few
// loops, and a walled goal room whose one door is the hardest to get to.
#pragma once

#include "micromouse/referee/maze.hpp"
#include "shared/random.hpp"

namespace micromouse {

/// The goal room is the centre. Requires sides of at least contest_least_side, as does the next.
void build_contest(Maze& maze, shared::Random& random);

/// The goal room is anywhere, as in the half-size contests.
void build_offset_contest(Maze& maze, shared::Random& random);

inline constexpr int contest_least_side = 6;

}  // namespace micromouse
