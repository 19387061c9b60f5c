#include "micromouse/referee/bound.hpp"

#include <algorithm>
#include <cassert>
#include <limits>
#include <queue>

namespace micromouse {
namespace {

constexpr int never = std::numeric_limits<int>::max();

/// A cost for each heading in a cell: the heading that ends one leg starts the next.
using CostByHeading = std::array<int, 4>;
constexpr CostByHeading no_heading{never, never, never, never};

int& cost_of(CostByHeading& costs, Direction heading) {
    return costs[static_cast<std::size_t>(heading)];
}

/// Dijkstra over poses. The leg ends on arrival, so nothing turns in the target or passes over it.
CostByHeading fastest_leg(const Maze& maze, Cell source, CostByHeading entry, Cell target, int weight) {
    struct Visit {
        int cost;
        Pose pose;
        bool operator<(const Visit& other) const { return cost > other.cost; }
    };
    shared::Grid<CostByHeading> best(maze.rows(), maze.columns(), no_heading);
    std::priority_queue<Visit> waiting;
    const auto offer = [&](Pose pose, int cost) {
        int& known = cost_of(best[pose.cell], pose.heading);
        if (cost >= known) return;
        known = cost;
        if (pose.cell != target) waiting.push({cost, pose});
    };

    for (const Direction heading : directions) offer({source, heading}, cost_of(entry, heading));
    while (!waiting.empty()) {
        auto [cost, pose] = waiting.top();
        waiting.pop();
        if (cost > cost_of(best[pose.cell], pose.heading)) continue;
        cost += move_cost * weight;
        offer(turned(pose, 1), cost);
        offer(turned(pose, -1), cost);
        for (int moved = 0; moved < longest_move; ++moved) {
            if (pose.cell == target || !maze.is_open(pose.cell, pose.heading)) break;
            pose = advanced(pose);
            offer(pose, cost);
        }
    }
    return best[target];
}

}  // namespace

std::int64_t bound(const Maze& maze) {
    CostByHeading costs = no_heading;
    cost_of(costs, maze.start.heading) = 0;
    costs = fastest_leg(maze, maze.start.cell, costs, maze.goal, 1);
    costs = fastest_leg(maze, maze.goal, costs, maze.start.cell, 1);
    costs = fastest_leg(maze, maze.start.cell, costs, maze.goal, last_leg_weight);
    const int least = *std::min_element(costs.begin(), costs.end());
    assert(maze.goal != maze.start.cell && least != never);
    return least;
}

}  // namespace micromouse
