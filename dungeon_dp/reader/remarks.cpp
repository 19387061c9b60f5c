#include "dungeon_dp/reader/remarks.hpp"

#include <algorithm>
#include <string>

#include "dungeon_dp/reader/fields.hpp"

namespace cave {
namespace {

/// Any character beyond ASCII counts as one. In UTF-8 and in Latin-1, its first byte is C0 or more.
bool is_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c & 0xC0) == 0xC0;
}

/// A word is two letters in a row, since one alone may be a cell or a slip of the finger.
bool has_word(std::string_view line) {
    char previous = ' ';
    for (const char c : line) {
        if (is_letter(previous) && is_letter(c)) return true;
        if ((c & 0xC0) != 0x80) previous = c;  // such a byte continues a character
    }
    return false;
}

/// What follows the first `count` fields of a line. A # ends the last of them, unless it opens it.
std::string_view after_fields(std::string_view line, std::size_t count) {
    std::string_view rest = line;
    std::string_view last;
    for (std::size_t field = 0; field < count && !rest.empty(); ++field) last = take_field(rest).text;
    const std::size_t mark = last.find('#', 1);
    if (mark == std::string_view::npos) return rest;
    return line.substr(static_cast<std::size_t>(last.data() - line.data()) + mark);
}

}  // namespace

bool may_be_row(std::string_view line, std::size_t columns) {
    const std::string shape = shape_of(line, columns + 1);
    return shape.size() == columns && shape.find_first_not_of('w') != std::string::npos && !has_word(line);
}

std::string_view without_comment(std::string_view line, std::size_t columns) {
    line = trimmed(line.substr(0, line.find("//")));
    if (line.find('#') == std::string_view::npos) return line;

    // Beside a row, a # opens a comment if what follows it cannot be more cells.
    const std::string_view beside = after_fields(line, columns);
    if (first_field(beside).starts_with('#') && !is_only_cells(shape_of(beside.substr(beside.find('#') + 1))))
        line = trimmed(line.substr(0, line.size() - beside.size()));

    return first_field(line).starts_with('#') && !may_be_row(line, columns) ? "" : line;
}

bool is_note(std::string_view line, std::size_t columns) {
    line = without_comment(line, columns);
    // One cell does not make a row of a legend, such as `I = entrance`.
    if (is_only_cells(shape_of(line, std::max<std::size_t>(columns, 2)))) return line.empty();
    const std::string_view opening = first_field(line);
    return is_letter(opening[opening.size() > 1 && opening[0] == '"' ? 1 : 0]) && has_word(line);
}

}  // namespace cave
