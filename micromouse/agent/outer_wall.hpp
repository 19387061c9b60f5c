// Where the maze ends. Every bump on a side of the map's extent makes it likelier that the side is the
// outer wall, and one step past it disproves that.
#pragma once

#include <algorithm>

#include "micromouse/agent/map.hpp"

namespace micromouse::agent {

class OuterWall {
public:
    /// The chance that the maze ends at this side of the extent, by Bayes' rule.
    float chance(Direction side, float prior) const {
        const float for_it = prior * evidence_[side];
        return for_it / (for_it + 1 - prior);
    }

    /// Whether the bumps alone make a good case, whatever the prior.
    bool is_suspected(Direction side) const { return evidence_[side] > 6; }

    /// A bump where an inner wall would have been open with `chance_open`.
    void bumped(Direction side, float chance_open) {
        // The cap keeps the chance below 1: the mouse can always be persuaded to look again.
        evidence_[side] = std::min(evidence_[side] / (1 - 0.95F * chance_open), 1e5F);
    }

    void passed(Direction side) { evidence_[side] = 1; }

private:
    BySide<float> evidence_{{1, 1, 1, 1}};  // P(bumps | outer wall) / P(bumps | inner walls)
};

}  // namespace micromouse::agent
