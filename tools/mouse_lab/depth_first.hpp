// The baseline: a plain depth-first mouse. It only walks, uses no sensor, and runs the path that it found.
#pragma once

#include "micromouse/agent/judge.hpp"

namespace lab {

/// Throws BadInput if the goal cannot be reached.
void play_depth_first(const micromouse::agent::Judge& judge);

}  // namespace lab
