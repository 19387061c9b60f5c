// How a remark is told from a row: a comment beside or among the rows, and a note below them. `//` always
// opens a comment. `#` is also rock, so it opens one only where it cannot be a cell.
#pragma once

#include <cstddef>
#include <string_view>

namespace cave {

/// Of titles above the header, and of notes below the rows.
inline constexpr std::size_t max_remarks = 999;

/// Whether a line may be a row, even a mistyped one: it is as long as a row, and has a cell but no word.
bool may_be_row(std::string_view line, std::size_t columns);

/// A line without its comment; empty if it is nothing else.
std::string_view without_comment(std::string_view line, std::size_t columns);

/// Whether a line below the rows may be skipped: it is a comment, or opens with a letter and has a word.
bool is_note(std::string_view line, std::size_t columns);

}  // namespace cave
