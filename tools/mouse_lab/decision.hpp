// One decision of the mouse, laid open: what it believed, and how it rated the walls.
#pragma once

#include "tools/mouse_lab/arena.hpp"

namespace lab {

struct Decision {
    micromouse::agent::Beliefs beliefs;
    micromouse::Pose mouse;
    micromouse::agent::Field field{};                  // flooded in full; empty after the first leg
    std::vector<micromouse::agent::Option> options{};  // the chosen wall and its best rivals

    bool has_field() const { return !options.empty() && beliefs.goal().is_guided(); }
};

/// The decision behind a command, counted from 1 as in `referee play --trace`. For a reading, it is the one
/// that follows. Throws BadInput if the game is shorter.
Decision decision_at(const Maze& maze, Conditions conditions, std::int64_t command);

/// The name of an option, from A.
std::string letter_of(std::size_t option);

/// A row for each option, with the terms of its rating.
std::string table_of(const Decision& decision);

}  // namespace lab
