// The answer of textbook.hpp for a cave too large to hold, in one pass over its file from the last row up.
#pragma once

#include "dungeon_dp/cave.hpp"
#include "dungeon_dp/reader/cave_file.hpp"

namespace cave {

/// O(rows × columns) time, in one bit a cell and a few rows. Throws BadInput if the file is wrong anywhere.
Solution solve_large(CaveFile& file, StartRule rule, Hp starting_hp);

}  // namespace cave
