// Comments among the rows and notes below them. `//` always opens a comment. `#` is also rock, so it
// opens one only where it cannot be a cell.
#pragma once

#include <cstddef>
#include <string_view>

namespace cave {

/// A line without its comment; empty if it is nothing else. A `#` that may be either is left in.
std::string_view without_comment(std::string_view line, std::size_t columns);

/// Whether a line below the last row may be skipped. One that may be an extra row may not.
bool is_note(std::string_view line, std::size_t columns);

/// The end of a message about a line: how to be clear, if the line has a #, and otherwise nothing.
const char* rock_advice(std::string_view line);

}  // namespace cave
