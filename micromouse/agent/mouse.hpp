// The three legs of a game.
#pragma once

#include "micromouse/agent/judge.hpp"

namespace micromouse {

/// Plays one whole game. Throws BadInput if the goal cannot be reached.
void play(const Judge& judge);

}  // namespace micromouse
