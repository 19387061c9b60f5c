// The baseline: a plain depth-first mouse. It only walks, uses no sensor, and runs the path that it found.
#pragma once

#include "micromouse/agent/judge.hpp"
#include "micromouse/referee/maze.hpp"

namespace lab {

/// Throws BadInput if the goal cannot be reached.
void play_depth_first(const micromouse::agent::Judge& judge);

/// Plays it in process.
double depth_first_score(const micromouse::Maze& maze);

}  // namespace lab
