// A row read 64 bytes at a time, on processors with AVX2.
#pragma once

#include <cstddef>
#include <string_view>

#include "dungeon_dp/cave.hpp"

namespace cave {

/// Whether this processor can run the vector code, and CAVE_PORTABLE has not left it out.
bool has_vector_reader();

/// Reads a trimmed line of exactly `columns` cells, each rock or a number of up to 7 digits, just as
/// read_plain_row would. For any other line, right or wrong, it returns false and leaves `row` in no
/// particular state. O(length).
bool read_vector_row(std::string_view line, std::size_t columns, Row& row);

}  // namespace cave
