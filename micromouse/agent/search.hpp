// Cheapest routes over poses, with the true costs of turns and sprints: Dijkstra's algorithm with a
// bucket for each cost. O(poses taken + the cost of the last).
#pragma once

#include <optional>
#include <vector>

#include "micromouse/agent/map.hpp"

namespace micromouse::agent {

/// The direction of each step, cell by cell.
using Route = std::vector<Direction>;

/// Costs are whole numbers of ticks, so that a toll can be a fraction of a move.
inline constexpr int ticks_per_move = 8;

/// What a route pays for counting on an unknown wall, in ticks. Nothing if the way is barred.
using Toll = std::optional<int>;

/// A toll of more moves than this hardly ever pays, and would only slow the search.
inline constexpr float prohibitive = 20;

inline Toll toll_of(float moves) {
    return moves > prohibitive ? Toll{} : static_cast<int>(moves * ticks_per_move);
}

class Search {
public:
    /// Begins a search that stays within `limits`. O(1), unless they have grown.
    void start(Pose from, const Box& limits);

    /// The cheapest pose that has not been taken yet.
    std::optional<Pose> take();

    int cost(Pose pose) const { return nodes_[pose.cell][pose.heading].cost; }
    Route route_to(Pose pose) const;

    /// Offers every pose that is one command away. `toll_at(wall)` prices a wall, and a cell for which
    /// `must_walk(cell)` holds is entered by a walk alone.
    template <typename TollAt, typename MustWalk>
    void expand(Pose from, int turn_ticks, TollAt toll_at, MustWalk must_walk) {
        int ticks = cost(from);
        offer(turned(from, 1), ticks + turn_ticks, from);
        offer(turned(from, -1), ticks + turn_ticks, from);
        ticks += move_cost * ticks_per_move;
        Pose pose = from;
        for (int cells = 1; cells <= longest_move && limits_.contains(ahead(pose)); ++cells) {
            const Toll toll = toll_at(pose);
            if (!toll) break;
            pose = advanced(pose);
            ticks += *toll;
            const bool walk_only = must_walk(pose.cell);
            if (!walk_only || cells == 1) offer(pose, ticks, from);
            if (walk_only) break;
        }
    }

private:
    struct Node {
        int search = 0;  // the search that wrote this node last, which saves clearing them all
        int cost = 0;
        Pose previous;
    };

    /// The entries of one cost form a linked list.
    struct Entry {
        Pose pose;
        int next;
    };
    static constexpr int none = -1;

    void offer(Pose pose, int ticks, Pose previous) {
        Node& node = nodes_[pose.cell][pose.heading];
        if (node.search == searches_ && node.cost <= ticks) return;
        node = {searches_, ticks, previous};
        const auto bucket = static_cast<std::size_t>(ticks);
        if (bucket >= buckets_.size()) buckets_.resize(bucket + 64, none);
        entries_.push_back({pose, buckets_[bucket]});
        buckets_[bucket] = static_cast<int>(entries_.size()) - 1;
    }

    Plane<BySide<Node>> nodes_;
    std::vector<Entry> entries_;
    std::vector<int> buckets_;
    std::size_t cheapest_ = 0;
    Box limits_;
    Pose from_;
    int searches_ = 0;
};

}  // namespace micromouse::agent
