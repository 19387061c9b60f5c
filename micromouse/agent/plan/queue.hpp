// The priority queue of every search here: pairs of a cost and a node, with the cheapest on top.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace micromouse::agent {

inline constexpr int infinite = 1'000'000'000;

/// A binary heap. Neither a cost nor a node may be negative, and the lower node wins a tie.
/// It is written out because std::priority_queue branches on which child is less, which no processor can
/// predict.
class MinQueue {
public:
    bool empty() const { return heap_.empty(); }
    int least() const { return empty() ? infinite : static_cast<int>(heap_.front() >> node_bits); }
    int top() const { return static_cast<int>(static_cast<std::uint32_t>(heap_.front())); }
    void clear() { heap_.clear(); }

    void push(int cost, int node) {
        const Entry entry = static_cast<Entry>(cost) << node_bits | static_cast<Entry>(node);
        heap_.push_back(entry);
        lift(entry, heap_.size() - 1);
    }

    /// The hole at the top sinks to the bottom, and the last entry rises from there.
    void pop() {
        const std::size_t last = heap_.size() - 1;
        std::size_t hole = 0;
        for (std::size_t child = 1; child < last; child = 2 * hole + 1) {
            child += heap_[child + 1] < heap_[child];
            heap_[hole] = heap_[child];
            hole = child;
        }
        lift(heap_[last], hole);
        heap_.pop_back();
    }

private:
    using Entry = std::uint64_t;  // the cost above the node, so that one comparison orders both
    static constexpr int node_bits = 32;

    void lift(Entry entry, std::size_t hole) {
        while (hole > 0 && entry < heap_[(hole - 1) / 2]) {
            heap_[hole] = heap_[(hole - 1) / 2];
            hole = (hole - 1) / 2;
        }
        heap_[hole] = entry;
    }

    std::vector<Entry> heap_;
};

}  // namespace micromouse::agent
