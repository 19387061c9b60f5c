#include "micromouse/agent/habits.hpp"

#include <algorithm>
#include <cmath>

namespace micromouse::agent {

PerKind Habits::predictions(const Clues& clues) const {
    PerKind sums{};
    for (const std::size_t clue : clues) {
        for (std::size_t kind = 0; kind < kind_count; ++kind) sums[kind] += tuning_.log_odds[clue][kind];
    }
    for (float& sum : sums) sum = 1 / (1 + std::exp(-0.1F * sum));
    return sums;
}

void Habits::learn(const Clues& clues, bool open, const PerKind& chance_outer) {
    constexpr float freak = 0.002F;  // No single wall rules a kind out.
    const PerKind chances = predictions(clues);
    for (std::size_t kind = 0; kind < kind_count; ++kind) {
        const float passable = chances[kind] * (1 - chance_outer[kind]);
        log_likelihoods_[kind] += std::log(freak + (open ? passable : 1 - passable));
    }

    const float best = *std::max_element(log_likelihoods_.begin(), log_likelihoods_.end());
    float total = 0;
    for (std::size_t kind = 0; kind < kind_count; ++kind) {
        // The floor lets the mouse change its mind in a maze whose parts differ.
        log_likelihoods_[kind] = std::max(log_likelihoods_[kind] - best, -15.0F);
        shares_[kind] = tuning_.prior[kind] * std::exp(log_likelihoods_[kind]);
        total += shares_[kind];
    }
    for (float& share : shares_) share /= total;
}

}  // namespace micromouse::agent
