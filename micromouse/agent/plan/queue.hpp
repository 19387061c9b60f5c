// The priority queue of every search here: pairs of a cost and a node, with the cheapest on top.
#pragma once

#include <functional>
#include <queue>
#include <utility>
#include <vector>

namespace micromouse::agent {

inline constexpr int infinite = 1'000'000'000;

/// The node breaks a tie, so every standard library gives the same order.
class MinQueue {
public:
    bool empty() const { return heap_.empty(); }
    int least() const { return empty() ? infinite : heap_.top().first; }
    int top() const { return heap_.top().second; }
    void push(int cost, int node) { heap_.emplace(cost, node); }
    void pop() { heap_.pop(); }

private:
    using Entry = std::pair<int, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> heap_;
};

}  // namespace micromouse::agent
