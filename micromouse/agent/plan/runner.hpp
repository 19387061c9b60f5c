// The plan of the second and third legs: the cheapest route to a known cell. A route may count on an untried
// wall being open, for an extra cost called a toll. In a maze without loops no shortcut exists, so the tolls
// are too high to pay. The flood starts at the target, so after a bump only the costs near the mouse change.
#pragma once

#include "micromouse/agent/belief/beliefs.hpp"
#include "micromouse/agent/plan/flood.hpp"
#include "micromouse/agent/plan/route.hpp"

namespace micromouse::agent {

class Runner {
public:
    /// `caution` multiplies the tolls. O(the map's extent), which no route leaves.
    Runner(const Beliefs& beliefs, Cell target, float caution);

    Cell target() const { return target_; }
    void wall_tried(const Beliefs& beliefs, Pose facing);

    /// The next move of the route. Empty only if the replies have walled the target off.
    Route plan(Pose mouse);

    // The graph that is flooded: a node is a cell and an axis, and an edge is a turn or a move.
    int source(int node) const { return pose_of(node).cell == target_ ? 0 : infinite; }
    template <typename Visit>
    void edges(int node, Visit visit) const;

private:
    static constexpr int axes = 2;

    // Poses that face opposite ways share a node. A wall has the number of the node south or east of it.
    int node_of(Pose pose) const {
        return axes * box_.index(pose.cell) + static_cast<int>(axis_of(pose.heading));
    }
    Pose pose_of(int node) const {
        return {box_.cell_at(node / axes), node % axes == 0 ? Direction::north : Direction::east};
    }
    std::size_t index_of(Wall wall) const { return static_cast<std::size_t>(node_of(wall.facing())); }
    int price(const Beliefs& beliefs, Pose facing) const;

    template <typename Visit>
    void moves(Pose from, Visit visit) const;

    Box box_;
    Cell target_;
    float caution_;
    std::vector<int> tolls_;
    Flood flood_;
};

}  // namespace micromouse::agent
