// What a plan is, and the unit in which it is priced.
#pragma once

#include <cmath>
#include <vector>

#include "micromouse/agent/knowledge/map.hpp"
#include "micromouse/agent/plan/queue.hpp"

namespace micromouse::agent {

/// The direction of each step, cell by cell.
using Route = std::vector<Direction>;

/// A tick is a sixteenth of a move or of a cell. Costs are in ticks, so that they can be whole numbers.
inline constexpr int ticks_per_move = 16;

inline int ticks_of(float moves) {
    return static_cast<int>(std::lround(moves * ticks_per_move));
}

inline float moves_of(int ticks) {
    return static_cast<float>(ticks) / ticks_per_move;
}

/// A toll is what a route pays for counting on an unknown wall. More than 20 moves hardly ever pays.
inline int toll_of(float moves) {
    return moves > 20 ? infinite : ticks_of(moves);
}

inline int turns_between(Direction from, Direction to) {
    if (from == to) return 0;
    return axis_of(from) == axis_of(to) ? 2 : 1;
}

}  // namespace micromouse::agent
