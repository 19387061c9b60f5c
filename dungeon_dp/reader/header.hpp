// The line `rows columns HP`, and how it is told from a title above it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "dungeon_dp/cave.hpp"

namespace cave {

/// Whether a tidied line may be skipped as a title. A mistyped header or a row may not, or a later row
/// could be taken for the header: those hold only cells, or open with a number and are mostly numbers.
bool is_title(std::string_view line);

/// Reads a tidied line. Throws BadLine if it is no header, or is past the limits.
Header read_header(std::string_view line);

/// Why a cave cannot have this size; empty if it can.
std::string size_fault(std::int64_t rows, std::int64_t columns);

}  // namespace cave
