// The priority queue of every search here: pairs of a cost and a node, with the cheapest on top.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <vector>

namespace micromouse::agent {

inline constexpr int infinite = 1'000'000'000;

/// No two pairs compare equal unless they are, so every standard library gives the same order.
class MinQueue {
public:
    bool empty() const { return heap_.empty(); }
    void clear() { heap_.clear(); }

    int least() const { return empty() ? infinite : static_cast<int>(heap_.front() >> 32); }
    int top() const { return static_cast<int>(heap_.front() & 0xFFFFFFFF); }

    void push(int cost, int node) {
        heap_.push_back(static_cast<std::uint64_t>(cost) << 32 | static_cast<std::uint32_t>(node));
        std::push_heap(heap_.begin(), heap_.end(), std::greater{});
    }

    int pop() {
        const int node = top();
        std::pop_heap(heap_.begin(), heap_.end(), std::greater{});
        heap_.pop_back();
        return node;
    }

private:
    std::vector<std::uint64_t> heap_;
};

}  // namespace micromouse::agent
