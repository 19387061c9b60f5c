#include "micromouse/agent/belief/beliefs.hpp"

#include <algorithm>
#include <cmath>

namespace micromouse::agent {

PerKind Beliefs::predictions(Pose facing, int assumed_open) const {
    const Clues counts = gather_clues(map_, facing, assumed_open);
    PerKind sums{};
    for (std::size_t clue = 0; clue < clue_count; ++clue) {
        if (counts[clue] == 0) continue;
        for (std::size_t kind = 0; kind < kind_count; ++kind)
            sums[kind] += static_cast<float>(counts[clue]) * tuning_->log_odds[clue][kind];
    }
    sums[regular_kind] += habits_.log_odds(map_, facing, assumed_open);
    for (float& sum : sums) sum = 1 / (1 + std::exp(-sum));
    return sums;
}

float Beliefs::chance_is_inner(Pose facing) const {
    return map_.extent().ends_at(facing) ? chance_beyond(facing.heading) : 1;
}

float Beliefs::inner_chance(Pose facing, int assumed_open) const {
    return std::clamp(blend(predictions(facing, assumed_open)), 1e-6F, 1 - 1e-6F);
}

float Beliefs::chance_open(Pose facing, int assumed_open) const {
    if (!map_.is_unknown(facing)) return map_.is_open(facing) ? 1 : 0;
    return chance_is_inner(facing) * inner_chance(facing, assumed_open);
}

void Beliefs::learn(Pose facing, bool open) {
    if (!map_.is_unknown(facing)) return;
    const float inner = chance_is_inner(facing);
    const PerKind chances = predictions(facing, 0);
    if (map_.extent().ends_at(facing)) outer_.tried(facing.heading, open, blend(chances));

    // Both floors let the mouse change its mind: no wall rules a kind out, and no run of them does.
    float total = 0;
    for (std::size_t kind = 0; kind < kind_count; ++kind) {
        const float likelihood = open ? inner * chances[kind] : 1 - inner * chances[kind];
        shares_[kind] = std::max(shares_[kind], 1e-7F) * (0.002F + likelihood);
        total += shares_[kind];
    }
    for (float& share : shares_) share /= total;

    const float outcome = open ? 1 : 0;
    const float weight = open ? 1 : inner;  // The outer wall says nothing of the inner ones.
    habits_.learn(map_, facing, weight * tuning_->learning_rate * (outcome - chances[regular_kind]));
    opened_ += outcome;
    if (open && map_.is_fork(facing)) ++forks_;

    map_.record(facing, open);
    outer_.update(map_.extent(), style().outer_chance, style().start_on_edge);
}

}  // namespace micromouse::agent
