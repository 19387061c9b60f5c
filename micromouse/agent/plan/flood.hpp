// Flood fill that repairs itself: the cost from every node of a graph to the nearest source, kept right while
// edges change (Lifelong Planning A*, without a heuristic). It works from the cheapest node upwards, and
// only as far as it is asked to, so a change behind the mouse costs nothing until the mouse goes back there.
//
// A Graph has source(node), the cost of ending there, and edges(node, visit), which calls visit(next, cost).
// Nodes are numbers from 0. An edge costs the same both ways, and more than 0.
#pragma once

#include <algorithm>
#include <optional>

#include "micromouse/agent/plan/queue.hpp"

namespace micromouse::agent {

class Flood {
public:
    /// Call update() for each source next.
    explicit Flood(int nodes = 0) : nodes_(static_cast<std::size_t>(nodes)) {}

    /// How far the flood has come. Every cost up to this one is right, and every other node costs at least
    /// this.
    int level() const { return queue_.least(); }
    bool is_settled(int node) const { return at(node).cost == at(node).offer && at(node).cost <= level(); }
    int lower_bound(int node) const { return is_settled(node) ? at(node).cost : level(); }

    /// The cost that a node had when it was last settled.
    int last_cost(int node) const { return at(node).cost; }

    /// To be called for a node whose source or edges have changed.
    template <typename Graph>
    void update(const Graph& graph, int node) {
        int best = graph.source(node);
        graph.edges(node, [&](int next, int cost) { best = std::min(best, at(next).cost + cost); });
        if (best != at(node).offer) offer(node, best);
    }

    /// Mends the cheapest node that is wrong, and returns it if that settles it. O(log nodes).
    template <typename Graph>
    std::optional<int> advance(const Graph& graph) {
        if (queue_.empty()) return std::nullopt;
        const int key = level();
        const int node = queue_.top();
        queue_.pop();
        const Node old = at(node);
        if (old.cost == old.offer || key != std::min(old.cost, old.offer)) return std::nullopt;  // outdated
        if (old.offer < old.cost) {
            at(node).cost = old.offer;
            graph.edges(node, [&](int next, int cost) {
                if (old.offer + cost < at(next).offer) offer(next, old.offer + cost);
            });
            return node;
        }
        // The node's way has become dearer, so it is priced again, with the neighbours that went through it.
        at(node).cost = infinite;
        offer(node, old.offer);
        graph.edges(node, [&](int next, int cost) {
            if (at(next).offer == old.cost + cost) update(graph, next);
        });
        return std::nullopt;
    }

private:
    struct Node {
        int cost = infinite;   // as its neighbours know it
        int offer = infinite;  // the best that they offer it. If the two differ, it waits in the queue
    };

    Node& at(int node) { return nodes_[static_cast<std::size_t>(node)]; }
    const Node& at(int node) const { return nodes_[static_cast<std::size_t>(node)]; }

    void offer(int node, int cost) {
        at(node).offer = cost;
        if (cost != at(node).cost) queue_.push(std::min(cost, at(node).cost), node);
    }

    std::vector<Node> nodes_;
    MinQueue queue_;
};

}  // namespace micromouse::agent
