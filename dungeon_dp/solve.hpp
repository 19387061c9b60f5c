// The answer of textbook.hpp for a cave too large to hold, in one pass over its file from the last row up.
#pragma once

#include <optional>
#include <vector>

#include "dungeon_dp/cave.hpp"
#include "dungeon_dp/reader/cave_file.hpp"
#include "shared/cell.hpp"
#include "shared/grid.hpp"

namespace cave {

/// The whole cave, for the textbook's solver. Throws BadInput if the file is wrong anywhere.
Cave read_cave(CaveFile& file);

/// O(rows × columns) time, in one bit a cell and a few rows. If `table` is given, it gets best(r, c) of
/// every cell. Throws BadInput if the file is wrong anywhere.
Solution solve(CaveFile& file, StartRule rule, Hp starting_hp, shared::Grid<Hp>* table = nullptr);

}  // namespace cave
