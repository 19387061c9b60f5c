// How good a wall is to try next: the sum of three terms, and the lowest wins. The sum is the logarithm of
// (cost of trying) ÷ (promise), as one best searches boxes for a hidden object. All O(1).
#pragma once

#include "micromouse/agent/belief/beliefs.hpp"
#include "micromouse/agent/plan/route.hpp"

namespace micromouse::agent {

/// For the moves and turns that lead to the wall.
inline float travel_term(const Beliefs& beliefs, int ticks) {
    const float moves = moves_of(ticks);
    return std::log(1 + moves / beliefs.blend(beliefs.style().work)) +
           beliefs.blend(beliefs.style().travel) * moves;
}

/// For how far the field behind the wall exceeds the lowest behind any. The first few cells count most:
/// further off, the field says little about which wall is better.
inline float distance_term(const Beliefs& beliefs, int excess_ticks) {
    const float cells = moves_of(std::max(excess_ticks, 0));
    return beliefs.blend(beliefs.tuning().distance) * cells +
           beliefs.blend(beliefs.tuning().gap) * std::log(1 + cells / 4);
}

/// For the wall itself. Never negative, so that the other two terms are a lower bound.
inline float wall_term(const Beliefs& beliefs, Pose facing) {
    const Map& map = beliefs.map();
    const Style& style = beliefs.style();
    // A fork is charged the more, the rarer forks have been. Where they are favoured, the other walls are.
    const float forking = beliefs.blend(style.forking) * beliefs.cells_per_fork();
    float sum = std::max(map.is_fork(facing) ? forking : -forking, 0.0F);
    if (map.is_unknown(facing)) sum -= beliefs.blend(style.doubt) * std::log(beliefs.inner_chance(facing));
    if (map.extent().ends_at(facing))
        sum -= beliefs.blend(style.outer_doubt) * std::log(beliefs.chance_beyond(facing.heading));
    return sum;
}

}  // namespace micromouse::agent
