// One command of a game and all that came of it.
#pragma once

#include <cstdint>

#include "micromouse/referee/game.hpp"

namespace micromouse {

struct Step {
    Command command = Command::walk;
    int reply = 0;
    int leg = 0;  // in which the command was given
    Pose from;
    Pose to{};
    int moved = 0;        // cells
    bool bumped = false;  // into the wall ahead, where the move ended
    int cost = 0;
};

/// Requires !game.finished().
Step take_step(Game& game, Command command);

}  // namespace micromouse
