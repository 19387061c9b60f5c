// Cheapest routes from the mouse: Dijkstra's algorithm over the cells, each of which remembers the heading
// that it was entered with. The caller offers the moves from each cell that it takes. O(log n) a cell.
#pragma once

#include "micromouse/agent/plan/route.hpp"

namespace micromouse::agent {

class Search {
public:
    /// Begins a search that stays within `limits`. O(1), unless they have grown.
    void start(Pose from, const Box& limits) {
        nodes_.cover(limits);
        queue_.clear();
        corner_ = limits.low;
        ++searches_;
        offer(from, 0, 0);
    }

    /// A move over `cells` cells ends in `pose`, at this cost from the start.
    void offer(Pose pose, int cost, int cells) {
        Node& node = nodes_[pose.cell];
        if (node.search == searches_ && node.cost <= cost) return;
        node = {searches_, cost, pose.heading, static_cast<std::uint8_t>(cells)};
        queue_.push(cost, number_of(pose.cell));
    }

    /// The cost of the cell that take() would give, or `infinite` if none is left.
    int next_cost() {
        while (!queue_.empty() && nodes_[cell_of(queue_.top())].cost != queue_.least()) queue_.pop();
        return queue_.least();
    }

    Pose take() {
        const Cell cell = cell_of(queue_.top());
        queue_.pop();
        return {cell, nodes_[cell].heading};
    }

    Route route_to(Cell cell) const {
        Route route;
        for (Node node = nodes_[cell]; node.cells > 0; node = nodes_[cell]) {
            for (int step = 0; step < node.cells; ++step) {
                route.push_back(node.heading);
                cell = neighbour(cell, turned(node.heading, 2));
            }
        }
        std::reverse(route.begin(), route.end());
        return route;
    }

private:
    struct Node {
        int search = 0;  // the search that wrote this node last, which saves clearing them all
        int cost = 0;
        Direction heading{};
        std::uint8_t cells = 0;  // of the move that entered it
    };

    // The queue numbers the cells in reading order. A width that is a power of two spares it a division.
    static constexpr int width = 4096;
    static_assert(width > longest_side);
    int number_of(Cell cell) const { return (cell.row - corner_.row) * width + cell.column - corner_.column; }
    Cell cell_of(int number) const { return corner_ + Cell{number / width, number % width}; }

    Plane<Node> nodes_;
    MinQueue queue_;
    Cell corner_;
    int searches_ = 0;
};

}  // namespace micromouse::agent
