// The best way out of a cave, found in one pass over its file from the last row up.
#pragma once

#include <optional>
#include <vector>

#include "dungeon_dp/cave.hpp"
#include "dungeon_dp/reader/cave_file.hpp"
#include "shared/cell.hpp"
#include "shared/grid.hpp"

namespace cave {

struct Solution {
    StartRule rule = StartRule::border;  // the rule that applied
    std::optional<Hp> hp_left;           // none if no path survives
    std::vector<shared::Cell> path;      // from the start to F
};

/// O(rows × columns) time, in one bit a cell and a few rows. If `table` is given, it gets best(r, c) of
/// every cell. Throws BadInput if the file is wrong anywhere.
Solution solve(CaveFile& file, StartRule rule, Hp starting_hp, shared::Grid<Hp>* table = nullptr);

}  // namespace cave
