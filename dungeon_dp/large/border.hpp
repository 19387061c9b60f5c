// Where the border rule lets a path start.
#pragma once

#include <cstddef>
#include <vector>

#include "dungeon_dp/cave.hpp"

namespace cave {

/// Fills `starts` with the columns, F's excepted, that lie on the cave's edge or have rock on one side.
/// O(columns), and O(1) for an inner row with no rock near it.
void find_border_starts(const RowInCave& place, std::vector<std::size_t>& starts);

}  // namespace cave
