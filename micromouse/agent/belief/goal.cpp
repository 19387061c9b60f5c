#include "micromouse/agent/belief/goal.hpp"

#include <algorithm>
#include <cmath>
#include <complex>
#include <map>

namespace micromouse::agent {

bool GoalBelief::fits_readings(Cell cell) const {
    const auto fits = [&](Reading reading) { return manhattan(reading.from, cell) == reading.distance; };
    return std::all_of(readings_.rbegin(), readings_.rend(), fits);
}

void GoalBelief::distrust_sensor() {
    trusted_ = false;
    readings_.clear();
    candidates_.clear();
    sample_.clear();
}

void GoalBelief::walked_into(Cell cell) {
    const bool was_candidate = is_guided() && may_be_at(cell);
    walked_.cover({cell, cell});
    walked_[cell] = 1;
    if (was_candidate) keep_possible_candidates();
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
    keep_possible_candidates();
}

void GoalBelief::keep_possible_candidates() {
    std::erase_if(candidates_, [&](Cell cell) { return !may_be_at(cell); });
    if (!is_guided()) distrust_sensor();
    // The list takes the diamond's left and right by turns, so an even stride would miss one of them.
    const std::size_t stride = 2 * (candidates_.size() / 48) + 1;
    sample_.clear();
    for (std::size_t n = stride / 2; n < candidates_.size(); n += stride) sample_.push_back(candidates_[n]);
}

float GoalBelief::share_inside(const Box& extent, Direction side) const {
    if (!is_guided()) return 1;
    const auto is_inside = [&](Cell cell) { return extent.overhang(cell, side) <= 0; };
    return static_cast<float>(std::count_if(sample_.begin(), sample_.end(), is_inside)) /
           static_cast<float>(sample_.size());
}

// A step gains, on average, the length of the mean direction to the goal. After a reading the mouse would
// steer by the mean of the candidates that fit the reply, and those means disagree less.
double GoalBelief::reading_worth(Cell from, const Box& extent, const OuterWall& outer) const {
    if (candidates_.size() <= 1) return 0;
    using Arrow = std::complex<double>;
    const auto length = [](Arrow arrow) { return std::sqrt(std::norm(arrow)); };

    std::map<int, Arrow> pull_by_reply;
    double total_weight = 0;
    for (const Cell cell : sample_) {
        double weight = 1;  // less if it lies past what may be the outer wall
        for (const Direction side : directions)
            weight *= extent.overhang(cell, side) > 0 ? outer.chance_beyond(side) : 1;
        const Arrow way(cell.row - from.row, cell.column - from.column);
        pull_by_reply[manhattan(from, cell)] += weight / std::max(length(way), 1.0) * way;
        total_weight += weight;
    }
    double gain_with_reading = 0;
    Arrow pull_without;
    for (const auto& [reply, pull] : pull_by_reply) {
        gain_with_reading += length(pull);
        pull_without += pull;
    }
    return (gain_with_reading - length(pull_without)) / total_weight;
}

}  // namespace micromouse::agent
