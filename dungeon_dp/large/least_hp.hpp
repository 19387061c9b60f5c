// The least starting HP that gets the hero out: a second dynamic programme, which runs the other way.
// Let need(r, c) be the least HP with which one can enter cell (r, c) and still reach F:
//
//     onward     = 1 at F, and min(need(r - 1, c), need(r, c - 1)) elsewhere
//     need(r, c) = max(1, onward - gain(r, c))
//
// Outside the cave need is infinite, and the answer is the least need of a start.
#pragma once

#include <optional>

#include "dungeon_dp/cave.hpp"
#include "dungeon_dp/reader/cave_file.hpp"

namespace cave {

/// None if no HP is enough, since no path leads to F. O(rows × columns) time, in a few rows.
std::optional<Hp> least_hp(CaveFile& file, StartRule rule);

}  // namespace cave
