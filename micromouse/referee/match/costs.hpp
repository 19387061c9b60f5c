// Where the points of a game go, for any mouse.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "micromouse/referee/game.hpp"

namespace micromouse {

/// A bump is a whole move that hit a wall. Any other move is a dead end unless it starts and ends on the
/// route, which is the trail of the last leg that was finished (or else of the first), less its loops.
enum class Expense { turns, bumps, readings, moves, dead_ends };
inline constexpr std::array expense_names{"turns", "bumps", "readings", "moves", "dead_ends"};

/// Sums over some games, by leg and Expense.
struct Costs {
    std::array<std::array<std::int64_t, expense_names.size()>, leg_count> spent{};
    std::int64_t games = 0;

    Costs& operator+=(const Costs& other);
};

/// The costs of one game, from all of its steps. O(steps + cells).
Costs itemise(const Maze& maze, const std::vector<Step>& steps);

/// A row for each name and leg, with the means a game to `places` decimals. `title` heads the names.
std::string costs_table(const std::string& title, const std::vector<std::pair<std::string, Costs>>& named,
                        int places = 1);

}  // namespace micromouse
