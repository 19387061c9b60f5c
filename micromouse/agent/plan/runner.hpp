// The plan of the second and third legs: the cheapest route to a known cell, where an unknown wall may be
// passed for a toll. In a perfect maze the tolls are prohibitive; among loops they buy shortcuts.
// The route comes from a flood that starts at the target, so a bump only mends it near the mouse.
#pragma once

#include "micromouse/agent/belief/beliefs.hpp"
#include "micromouse/agent/plan/flood.hpp"
#include "micromouse/agent/plan/route.hpp"

namespace micromouse::agent {

class Runner {
public:
    /// `caution` multiplies the tolls. O(the map's extent), which no route leaves.
    Runner(const Beliefs& beliefs, Cell target, float caution);

    Cell target() const { return box_.cell_at(target_); }
    void wall_tried(const Beliefs& beliefs, Pose facing);

    /// The next move of the route. Empty only if the replies have walled the target off.
    Route plan(Pose mouse);

    // The graph that is flooded: a node is a cell and an axis, and an edge is a turn or a move.
    int source(int node) const { return node / 2 == target_ ? 0 : infinite; }
    template <typename Visit>
    void edges(int node, Visit visit) const;

private:
    int node_of(Cell cell, std::size_t axis) const { return 2 * box_.index(cell) + static_cast<int>(axis); }
    int& toll(Wall wall) { return tolls_[static_cast<std::size_t>(node_of(wall.cell, wall.axis))]; }
    int price(const Beliefs& beliefs, Pose facing) const;

    template <typename Visit>
    void moves(int node, bool down_or_right, Visit visit) const;

    Box box_;
    int target_;
    float caution_;
    std::vector<int> tolls_;
    Flood flood_;
};

}  // namespace micromouse::agent
