// How good a wall is to try next. Its rating is the sum of three terms, and the lowest wins. All O(1).
//
// The idea is to try first the wall with the least cost ÷ chance. One that is 2 moves away and open 1 time in
// 2 gives 4, and beats one that is 1 move away and open 1 time in 10, which gives 10. The rating is roughly
// the logarithm of that quotient, so that its factors become terms, each with a weight of its own.
#pragma once

#include "micromouse/agent/belief/beliefs.hpp"
#include "micromouse/agent/plan/route.hpp"

namespace micromouse::agent {

/// The constants of tuning.hpp that a plan uses, each averaged over the kinds of maze.
struct Weights {
    Weights() = default;
    explicit Weights(const Beliefs& beliefs)
        : work(beliefs.blend(beliefs.style().work)),
          travel(beliefs.blend(beliefs.style().travel)),
          distance(beliefs.blend(beliefs.tuning().distance)),
          gap(beliefs.blend(beliefs.tuning().gap)),
          fork(beliefs.blend(beliefs.style().forking) * beliefs.cells_per_fork()),
          doubt(beliefs.blend(beliefs.style().doubt)),
          outer_doubt(beliefs.blend(beliefs.style().outer_doubt)),
          detour_toll(beliefs.blend(beliefs.tuning().detour_toll)),
          turn_ticks(ticks_of(beliefs.blend(beliefs.style().turn))) {}

    float work = 0;
    float travel = 0;
    float distance = 0;
    float gap = 0;
    float fork = 0;  // high in a maze where forks have been rare
    float doubt = 0;
    float outer_doubt = 0;
    float detour_toll = 0;
    int turn_ticks = 0;
};

/// For the moves and turns that lead to the wall.
inline float travel_term(const Weights& weights, int ticks) {
    const float moves = moves_of(ticks);
    return std::log(1 + moves / weights.work) + weights.travel * moves;
}

/// For leading away from the goal. `excess_ticks` is the field behind this wall, less the lowest behind any
/// wall. The first few cells of excess count most, since further off the field says little about which is
/// better.
inline float distance_term(const Weights& weights, int excess_ticks) {
    if (excess_ticks <= 0) return 0;
    const float cells = moves_of(excess_ticks);
    return weights.distance * cells + weights.gap * std::log(1 + cells / 4);
}

/// For being a fork, which is a third opening of one cell. No term may be negative, so if the weight is, as
/// in a maze with many forks, the walls that are no forks pay instead.
inline float fork_term(const Weights& weights, const Map& map, Pose facing) {
    return std::max(map.is_fork(facing) ? weights.fork : -weights.fork, 0.0F);
}

/// For the wall itself: the fork_term(), and more if the wall is unlikely to be open, or if the maze is
/// unlikely to go on behind it. Those two parts are slow to compute, and never negative.
inline float wall_term(const Weights& weights, const Beliefs& beliefs, Pose facing) {
    const Map& map = beliefs.map();
    float sum = fork_term(weights, map, facing);
    if (map.is_unknown(facing)) sum -= weights.doubt * std::log(beliefs.inner_chance(facing));
    if (map.extent().ends_at(facing))
        sum -= weights.outer_doubt * std::log(beliefs.chance_beyond(facing.heading));
    return sum;
}

}  // namespace micromouse::agent
