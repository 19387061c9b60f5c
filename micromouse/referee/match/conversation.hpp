// The judge's side of the protocol, and the faults that show in what a mouse prints.
#pragma once

#include <functional>

#include "micromouse/referee/game.hpp"
#include "micromouse/referee/match/verdict.hpp"
#include "micromouse/referee/process/channel.hpp"

namespace micromouse {

/// Game::command_limit() grows with the maze, so a mouse that spins in a large one is stopped by this.
inline constexpr int most_commands_on_the_spot = 100'000;

using Spectator = std::function<void(const Step&)>;

/// Answers commands until the last leg ends or the mouse is at fault. `spectator` may be empty.
Ruling converse(Game& game, Channel& channel, Seconds patience, const Spectator& spectator);

/// Rules on what was heard after the last leg.
Ruling rule_on_last_words(const Heard& heard);

}  // namespace micromouse
