// Where the maze ends. Every bump on a side of the map's extent makes it likelier that the side is the
// outer wall, and one step past it disproves that. O(1).
#pragma once

#include "micromouse/agent/knowledge/map.hpp"

namespace micromouse::agent {

class OuterWall {
public:
    /// The chance that the maze goes on past this side of the extent.
    float chance_beyond(Direction side) const { return beyond_[side]; }

    /// A wall on a side of the extent has been tried. An inner wall would be open with `chance_open`.
    void tried(Direction side, bool open, float chance_open) {
        // The cap keeps every chance above 0, so the mouse tries this side again when nothing else is left.
        evidence_[side] = open ? 1 : std::min(evidence_[side] / (1 - 0.95F * chance_open), 1e5F);
    }

    /// Bayes' rule. Before any bump, the newest of 40 rows is less likely to be the last than the newest
    /// of 20.
    void update(const Box& extent, float outer_chance, float start_on_edge) {
        for (const Direction side : directions) {
            const int span = std::max(axis_of(side) == 0 ? extent.rows() : extent.columns(), small_side);
            const float prior = extent.ends_at({Cell{}, side})
                                    ? start_on_edge
                                    : outer_chance * small_side / static_cast<float>(span);
            beyond_[side] = (1 - prior) / (1 - prior + prior * evidence_[side]);
        }
    }

private:
    static constexpr int small_side = 20;

    BySide<float> evidence_{{1, 1, 1, 1}};  // P(bumps | outer wall) / P(bumps | inner walls)
    BySide<float> beyond_{{1, 1, 1, 1}};
};

}  // namespace micromouse::agent
