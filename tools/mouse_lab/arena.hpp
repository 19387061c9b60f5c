// Games in process, without pipes, on every core.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "micromouse/agent/agent.hpp"
#include "micromouse/referee/game.hpp"
#include "micromouse/referee/match/costs.hpp"
#include "micromouse/referee/tournament/parallel.hpp"

namespace lab {

using micromouse::Conditions;
using micromouse::in_parallel;
using micromouse::Maze;
using micromouse::agent::Tuning;

/// Sees the agent and the game just before each command.
using Watcher =
    std::function<void(const micromouse::agent::Agent&, const micromouse::Game&, micromouse::Command)>;

/// Plays the racing mouse and returns the score. Throws unless the game ends exactly when the mouse stops.
double play(const Maze& maze, Conditions conditions, const Tuning& tuning, const Watcher& watcher = {});

/// The same as play(), for the short mouse.
double play_short(const Maze& maze, Conditions conditions);

/// The mean cost of a blind first leg, over every cell as the goal. One search gives them all, since a
/// blind mouse moves alike until it finds the goal, and so this is far less noisy than a score.
double mean_blind_search(Maze maze, const Tuning& tuning, const Watcher& watcher);

/// Plays a game and itemises its score, leg by leg.
micromouse::Costs itemise(const Maze& maze, Conditions conditions, const Tuning& tuning);

}  // namespace lab
