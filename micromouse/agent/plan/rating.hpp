// How good a wall is to try next: the sum of three terms, and the lowest wins. The sum is the logarithm of
// (cost of trying) ÷ (promise), as one best searches boxes for a hidden object. All O(1).
#pragma once

#include "micromouse/agent/belief/beliefs.hpp"
#include "micromouse/agent/plan/route.hpp"

namespace micromouse::agent {

class Rating {
public:
    Rating() = default;

    /// For one decision, in which no door has a lower distance than `nearest_door`.
    Rating(const Beliefs& beliefs, int nearest_door);

    int turn_ticks() const { return turn_ticks_; }

    /// For the moves and turns that lead to the wall.
    float travel(int ticks) const;

    /// For the field behind the wall. 0 for the nearest door.
    float distance(int ticks) const;

    /// For the wall itself. Never negative, so that the other two terms are a lower bound.
    static float wall(const Beliefs& beliefs, Pose facing);

private:
    float work_ = 1;
    float travel_ = 0;
    int turn_ticks_ = 0;
    float distance_ = 0;
    float gap_ = 0;
    int nearest_door_ = 0;
};

}  // namespace micromouse::agent
