// The fields of a line: what separates them, and what each may be.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "dungeon_dp/cave.hpp"

namespace cave {

/// Unlike blanks, two of these in a row enclose an empty field.
constexpr bool is_delimiter(char c) {
    return c == ',' || c == ';';
}

/// A page break comes with text from a PDF, and Ctrl-Z ends a DOS file.
constexpr bool is_separator(char c) {
    return c == ' ' || c == '\t' || c == '\v' || c == '\f' || c == '\x1A' || is_delimiter(c);
}

constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

/// The line without the blanks and empty fields at its end.
std::string_view trimmed(std::string_view line);

struct Field {
    std::string_view gap;   // the separators before it
    std::string_view text;  // without the quotes that a spreadsheet may add
};

/// Removes the first field from a trimmed line.
Field take_field(std::string_view& line);

inline std::string_view first_field(std::string_view line) {
    return take_field(line).text;
}

/// 'I', 'F', or 'X' for rock, if the field is one of those in any spelling.
std::optional<char> as_mark(std::string_view text);

/// The field as a whole number. One beyond max_value stays beyond it, however long it is.
std::optional<Hp> as_integer(std::string_view text);

/// Whether the field is a number with a decimal point.
bool is_fraction(std::string_view text);

/// A letter for each field of a trimmed line: n for a number, even a fraction, the field itself for I, F or
/// rock, and w for anything else. `F 0 -5 # top row` has the shape `Fnn#ww`.
std::string shape_of(std::string_view line, std::size_t most_fields = std::string::npos);

inline bool is_only_cells(std::string_view shape) {
    return shape.find('w') == std::string_view::npos;
}

}  // namespace cave
