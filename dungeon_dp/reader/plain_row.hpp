// A line read field by field. This is the definition of a row, and the source of every message about one.
#pragma once

#include <string_view>

#include "dungeon_dp/cave.hpp"

namespace cave {

/// Reads a tidied line into `row`, however many cells it has. Throws BadLine. O(length).
void read_plain_row(std::string_view line, Row& row);

}  // namespace cave
