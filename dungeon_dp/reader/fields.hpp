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

/// What tidied() makes of a no-break space and its like. It may mark thousands where a space marks cells.
inline constexpr char odd_space = '\v';

constexpr bool is_separator(char c) {
    return c == ' ' || c == '\t' || c == odd_space || is_delimiter(c);
}

constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

/// The line without the blanks and empty fields at its end.
std::string_view trimmed(std::string_view line);

/// The line trimmed, with ASCII in place of typographic spaces and minus signs, and without zero-width
/// characters. It may live in `storage`.
std::string_view tidied(std::string_view line, std::string& storage);

struct Field {
    std::string_view gap;   // the separators before it
    std::string_view text;  // without the quotes that a spreadsheet may add
};

/// Removes the first field from a tidied line.
Field take_field(std::string_view& line);

/// 'I', 'F', or 'X' for rock, if the field is one of those in any spelling.
std::optional<char> as_mark(std::string_view text);

/// The field as a whole number. One beyond max_value stays beyond it, however long it is.
std::optional<Hp> as_integer(std::string_view text);

/// Whether the field is a number with a decimal point.
bool is_fraction(std::string_view text);

inline bool is_cell(std::string_view text) {
    return as_integer(text) || as_mark(text);
}

struct FieldCounts {
    std::size_t all = 0;
    std::size_t numbers = 0;  // fractions too
    std::size_t marks = 0;
    std::size_t opening_numbers = 0;

    bool only_cells() const { return numbers + marks == all; }
};

FieldCounts count_fields(std::string_view line);

}  // namespace cave
