#include "micromouse/agent/belief/goal.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <complex>

namespace micromouse::agent {

bool GoalBelief::may_be_at(Cell cell) const {
    const auto fits = [&](Reading reading) { return manhattan(reading.from, cell) == reading.distance; };
    return walked_.at(cell) == 0 && std::all_of(readings_.rbegin(), readings_.rend(), fits);
}

void GoalBelief::distrust_sensor() {
    trusted_ = false;
    readings_.clear();
    candidates_.clear();
}

void GoalBelief::walked_into(Cell cell) {
    if (may_be_at(cell) && std::erase(candidates_, cell) > 0 && !is_guided()) distrust_sensor();
    walked_.cover({cell, cell});
    walked_[cell] = 1;
}

void GoalBelief::read(Cell from, int distance) {
    if (!is_guided() && distance <= 2 * longest_side) {
        for (int down = -distance; down <= distance; ++down) {
            const int across = distance - std::abs(down);
            candidates_.push_back(from + Cell{down, across});
            if (across > 0) candidates_.push_back(from + Cell{down, -across});
        }
    }
    readings_.push_back({from, distance});
    std::erase_if(candidates_, [&](Cell cell) { return !may_be_at(cell); });
    if (!is_guided()) distrust_sensor();
}

// A step gains, on average, the length of the mean direction to the goal. After a reading the mouse would
// steer by the mean of the candidates that fit the reply, and those means disagree less.
double GoalBelief::reading_worth(Cell from, const Box& extent, const OuterWall& outer, double per_bit) const {
    assert(is_guided());
    if (candidates_.size() == 1) return 0;
    using Arrow = std::complex<double>;
    const auto length = [](Arrow arrow) { return std::sqrt(std::norm(arrow)); };
    struct Reply {
        double weight = 0;
        Arrow pull;
    };

    // A reply differs from the last by no more than the distance between the two places.
    const int shift = manhattan(readings_.back().from, from);
    std::vector<Reply> replies(static_cast<std::size_t>(shift) + 1);
    Reply all;
    for (const Cell cell : candidates_) {
        double weight = 1;  // less if it lies past what may be the outer wall
        for (const Direction side : directions)
            weight *= extent.overhang(cell, side) > 0 ? outer.chance_beyond(side) : 1;
        const Arrow way(cell.row - from.row, cell.column - from.column);
        const int index = (manhattan(from, cell) - readings_.back().distance + shift) / 2;
        for (Reply* const sum : {&replies[static_cast<std::size_t>(index)], &all}) {
            sum->weight += weight;
            sum->pull += weight / std::max(length(way), 1.0) * way;
        }
    }
    double worth = -length(all.pull);
    for (const auto& [weight, pull] : replies) {
        if (weight > 0) worth += length(pull) - per_bit * weight * std::log2(weight / all.weight);
    }
    return worth / all.weight;
}

}  // namespace micromouse::agent
