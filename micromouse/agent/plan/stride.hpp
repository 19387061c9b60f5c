// How many cells to cover with the next move, where the route goes straight ahead. A longer move saves
// commands, but pays a penalty if an untried wall stops it.
#pragma once

#include <array>
#include <cassert>
#include <cstddef>
#include <span>

#include "micromouse/rules.hpp"

namespace micromouse::agent {

/// One cell of the straight ahead.
struct Stretch {
    float chance_open = 1;  // of the wall before it, if those before that are open
    bool may_be_target = false;
};

inline constexpr std::size_t longest_lookahead = 8;

/// The first move of the plan with the least expected cost, by dynamic programming from the far end.
/// Requires from 1 to longest_lookahead cells.
inline int best_stride(std::span<const Stretch> straight) {
    assert(!straight.empty() && straight.size() <= longest_lookahead);
    std::array<float, longest_lookahead + 1> cost_from{};
    int stride = 1;
    for (std::size_t from = straight.size(); from-- > 0;) {
        float chance_clear = 1;
        int cells = 0;
        for (std::size_t to = from; to < straight.size() && cells < longest_move; ++to) {
            // A sprint's reply cannot announce the goal, and not every judge ends a leg on one.
            if (++cells > 1 && (straight[to].may_be_target || straight[from].may_be_target)) break;
            chance_clear *= straight[to].chance_open;
            const float cost = move_cost + chance_clear * cost_from[to + 1] +
                               (1 - chance_clear) * static_cast<float>(crash_penalty(cells));
            if (cells > 1 && cost > cost_from[from]) continue;
            cost_from[from] = cost;
            stride = cells;
        }
    }
    return stride;
}

}  // namespace micromouse::agent
