// Many seeded games under all four rules and three sensors, of which neither mouse may lose any.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "tools/mouse_lab/arena.hpp"

namespace lab {

/// Returns a line for each lost game. The number of a game is the seed of its maze and its sensor.
std::vector<std::string> soak(std::size_t games, const Tuning& tuning);

}  // namespace lab
