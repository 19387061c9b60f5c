// Tunes the planning constants by simultaneous perturbation (SPSA): each maze is played twice, with every
// constant nudged at random one way and then the other, and the constants move towards the cheaper games.
#pragma once

#include <cstddef>
#include <cstdint>

#include "tools/mouse_lab/arena.hpp"
#include "tools/mouse_lab/constants.hpp"

namespace lab {

struct Effort {
    int rounds = 0;
    std::size_t mazes = 0;  // of an average kind, in each round
    std::uint64_t seed = 0;
};

Tuning tune(const Tuning& start, Part part, Effort effort);

}  // namespace lab
