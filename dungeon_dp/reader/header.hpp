// The line `rows columns HP`, and how it is told from a title above it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "dungeon_dp/cave.hpp"
#include "dungeon_dp/reader/source.hpp"

namespace cave {

inline constexpr int most_skipped_lines = 999;  // of titles above the header, and of notes below the rows

struct Heading {
    Header header;
    std::int64_t line = 0;        // the header's
    std::int64_t text_lines = 0;  // the header and the lines above it, blank ones not counted
};

/// The lines that may be the header, from the top: those that open with three numbers, down to the first
/// line of nothing but cells. The rows decide among them. Throws BadInput if there is none.
std::vector<Heading> find_headings(Source& source);

/// Why a cave cannot have this size; empty if it can.
std::string size_fault(std::int64_t rows, std::int64_t columns);

}  // namespace cave
