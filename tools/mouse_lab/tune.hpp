// Tunes the planning constants by simultaneous perturbation (SPSA): each maze is played twice, with every
// constant nudged at random one way and then the other, and the constants move towards the cheaper games.
#pragma once

#include <cstddef>
#include <cstdint>

#include "tools/mouse_lab/arena.hpp"

namespace lab {

struct Effort {
    int rounds = 0;
    std::size_t mazes = 0;  // of an average kind, in each round
    std::uint64_t seed = 0;
};

/// With broken sensors this tunes the blind style, and otherwise all the rest.
Tuning tune(const Tuning& start, micromouse::Sensors sensors, Effort effort);

}  // namespace lab
