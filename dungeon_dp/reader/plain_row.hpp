// A line read field by field. This is the definition of a row, and the source of every message about one.
#pragma once

#include <string_view>

#include "dungeon_dp/cave.hpp"

namespace cave {

/// Reads a trimmed line into `row`, and tells how many cells it has. Those past `columns` are checked and
/// not kept. Throws BadLine. O(length).
std::size_t read_plain_row(std::string_view line, std::size_t columns, Row& row);

}  // namespace cave
