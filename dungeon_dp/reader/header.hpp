// The header is the first line that opens with three whole numbers, `rows columns HP`. The lines above it are
// titles, and each is skipped only if it can be neither a row nor a mistyped header.
#pragma once

#include <cstdint>
#include <string>

#include "dungeon_dp/cave.hpp"
#include "dungeon_dp/reader/lines.hpp"
#include "dungeon_dp/reader/source.hpp"

namespace cave {

/// Ends a message about a line that was taken for the header, or that may be meant as one.
inline constexpr const char* title_advice = "; if the line is a title, put // before it";

struct HeaderLine {
    Header header;
    Place end;              // of its text
    bool has_note = false;  // then it may have been meant as a title
};

/// Throws BadInput if there is no header, or a line above it cannot be skipped.
HeaderLine find_header(Source& source);

/// Why a cave cannot have this size; empty if it can.
std::string size_fault(std::int64_t rows, std::int64_t columns);

}  // namespace cave
