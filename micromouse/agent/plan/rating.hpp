// How good a wall is to try next: the sum of three terms, and the lowest wins. The sum is the logarithm of
// (cost of trying) ÷ (promise), as one best searches boxes for a hidden object. All O(1).
#pragma once

#include "micromouse/agent/belief/beliefs.hpp"
#include "micromouse/agent/plan/route.hpp"

namespace micromouse::agent {

/// The constants of tuning.hpp that a plan uses, blended over the kinds of maze once for the whole plan.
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
    float fork = 0;  // the greater, the rarer forks have been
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

/// For how far the field behind the wall exceeds the lowest behind any. The first few cells count most:
/// further off, the field says little about which wall is better.
inline float distance_term(const Weights& weights, int excess_ticks) {
    if (excess_ticks <= 0) return 0;
    const float cells = moves_of(excess_ticks);
    return weights.distance * cells + weights.gap * std::log(1 + cells / 4);
}

/// For being a fork. Where forks are favoured, their weight is negative, and the other walls pay instead.
inline float fork_term(const Weights& weights, const Map& map, Pose facing) {
    return std::max(map.is_fork(facing) ? weights.fork : -weights.fork, 0.0F);
}

/// For the wall itself: the fork_term(), and the doubts, which are slow to compute and never negative.
inline float wall_term(const Weights& weights, const Beliefs& beliefs, Pose facing) {
    const Map& map = beliefs.map();
    float sum = fork_term(weights, map, facing);
    if (map.is_unknown(facing)) sum -= weights.doubt * std::log(beliefs.inner_chance(facing));
    if (map.extent().ends_at(facing))
        sum -= weights.outer_doubt * std::log(beliefs.chance_beyond(facing.heading));
    return sum;
}

}  // namespace micromouse::agent
