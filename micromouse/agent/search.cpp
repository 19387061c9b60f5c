#include "micromouse/agent/search.hpp"

#include <algorithm>

namespace micromouse::agent {

void Search::start(Pose from, const Box& limits) {
    nodes_.cover(limits);
    entries_.clear();
    buckets_.clear();
    cheapest_ = 0;
    limits_ = limits;
    from_ = from;
    ++searches_;
    offer(from, 0, from);
}

std::optional<Pose> Search::take() {
    for (; cheapest_ < buckets_.size(); ++cheapest_) {
        for (int& first = buckets_[cheapest_]; first != none;) {
            const Entry entry = entries_[static_cast<std::size_t>(first)];
            first = entry.next;
            const bool outbid = static_cast<std::size_t>(cost(entry.pose)) < cheapest_;
            if (!outbid) return entry.pose;
        }
    }
    return std::nullopt;
}

Route Search::route_to(Pose pose) const {
    Route route;
    while (pose != from_) {
        const Pose previous = nodes_[pose.cell][pose.heading].previous;
        route.insert(route.end(), static_cast<std::size_t>(manhattan(previous.cell, pose.cell)),
                     pose.heading);
        pose = previous;
    }
    std::reverse(route.begin(), route.end());
    return route;
}

}  // namespace micromouse::agent
