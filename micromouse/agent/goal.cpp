#include "micromouse/agent/goal.hpp"

#include <algorithm>
#include <cmath>
#include <complex>

namespace micromouse::agent {

void GoalBelief::distrust_sensor() {
    trusted_ = false;
    fitting_.clear();
}

void GoalBelief::distrust_if_nothing_fits() {
    if (fitting_.empty()) distrust_sensor();
}

void GoalBelief::walked_into(Cell cell) {
    walked_.cover({cell, cell});
    walked_[cell] = 1;
    if (std::erase(fitting_, cell) > 0) distrust_if_nothing_fits();
}

void GoalBelief::read(Cell from, int distance) {
    if (!is_guided() && distance <= 2 * longest_side) {
        for (int down = -distance; down <= distance; ++down) {
            const int across = distance - std::abs(down);
            fitting_.push_back(from + Cell{down, across});
            if (across > 0) fitting_.push_back(from + Cell{down, -across});
        }
    }
    std::erase_if(fitting_,
                  [&](Cell cell) { return manhattan(from, cell) != distance || walked_.at(cell) != 0; });
    distrust_if_nothing_fits();
}

std::vector<Candidate> GoalBelief::candidates(const Beliefs& beliefs) const {
    const Box& extent = beliefs.map().extent();
    BySide<double> beyond;
    for (const Direction side : directions) beyond[side] = beliefs.chance_beyond(side);

    std::vector<Candidate> found;
    double total = 0;
    const auto add = [&](Cell cell) {
        double chance = 1;
        for (const Direction side : directions) chance *= extent.overhang(cell, side) > 0 ? beyond[side] : 1;
        found.push_back({cell, chance});
        total += chance;
    };
    found.reserve(fitting_.size());
    for (const Cell cell : fitting_) add(cell);
    if (!is_guided()) {
        extent.grown(2).for_each_cell([&](Cell cell) {
            if (may_be_at(cell)) add(cell);
        });
    }
    for (Candidate& candidate : found) candidate.chance /= total;
    return found;
}

// A step gains, on average, the length of the mean direction to the goal. After a reading the mouse would
// steer by the mean of the candidates that fit the reply, and those means disagree less.
double GoalBelief::reading_worth(const Beliefs& beliefs, Cell from) const {
    if (fitting_.size() == 1) return 0;
    std::vector<Candidate> sorted = candidates(beliefs);
    const auto reply = [&](const Candidate& candidate) { return manhattan(from, candidate.cell); };
    std::stable_sort(sorted.begin(), sorted.end(), [&](auto& a, auto& b) { return reply(a) < reply(b); });

    const double per_bit = beliefs.blend(beliefs.tuning().read_per_bit);
    const auto length = [](std::complex<double> arrow) { return std::sqrt(std::norm(arrow)); };
    std::complex<double> blind_pull;
    double worth = 0;
    for (auto next = sorted.begin(); next != sorted.end();) {
        std::complex<double> pull;
        double chance = 0;
        for (const int distance = reply(*next); next != sorted.end() && reply(*next) == distance; ++next) {
            const std::complex<double> way(next->cell.row - from.row, next->cell.column - from.column);
            if (distance > 0) pull += next->chance / length(way) * way;
            chance += next->chance;
        }
        blind_pull += pull;
        worth += length(pull) - per_bit * chance * std::log2(chance);
    }
    return worth - length(blind_pull);
}

}  // namespace micromouse::agent
