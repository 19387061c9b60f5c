// The habits of this maze, learnt while playing. Each kind of maze has a logistic model that turns clues
// into the chance that a wall is open, and Bayes' rule weighs the kinds by how well they have predicted.
#pragma once

#include "micromouse/agent/clues.hpp"
#include "micromouse/agent/tuning.hpp"

namespace micromouse::agent {

class Habits {
public:
    explicit Habits(const Tuning& tuning) : tuning_(tuning), shares_(tuning.prior) {}

    /// How likely each kind is. They add up to 1.
    const PerKind& shares() const { return shares_; }

    /// The mean of a constant over the kinds.
    float blend(const PerKind& values) const {
        float sum = 0;
        for (std::size_t kind = 0; kind < kind_count; ++kind) sum += shares_[kind] * values[kind];
        return sum;
    }

    /// The chance that an inner wall with these clues is open. O(kinds).
    float chance_open(const Clues& clues) const { return blend(predictions(clues)); }

    /// Learns from a wall that was tried, and was the outer wall with `chance_outer`. O(kinds).
    void learn(const Clues& clues, bool open, const PerKind& chance_outer);

private:
    PerKind predictions(const Clues& clues) const;

    const Tuning& tuning_;
    PerKind shares_;
    PerKind log_likelihoods_{};
};

}  // namespace micromouse::agent
