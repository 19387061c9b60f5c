#include "dungeon_dp/reader/comments.hpp"

#include <algorithm>

#include "dungeon_dp/reader/fields.hpp"

namespace cave {

std::string_view without_comment(std::string_view line, std::size_t columns) {
    line = trimmed(line.substr(0, line.find("//")));
    if (line.find('#') == std::string_view::npos) return line;

    // Beside a row: a # after its last cell, with words after it.
    std::string_view rest = line;
    std::string_view last;
    for (std::size_t field = 0; field < columns && !rest.empty(); ++field) last = take_field(rest).text;
    std::string_view mark = last.substr(std::min(last.find('#'), last.size()));
    if (mark.empty() || mark == last) mark = take_field(rest).text;
    if (mark.starts_with('#')) {
        const auto place = static_cast<std::size_t>(mark.data() - line.data());
        if (!is_only_cells(shape_of(line.substr(place + 1)))) line = trimmed(line.substr(0, place));
    }

    // On a line of its own: a # with words after it, or alone where a row needs more.
    rest = line;
    if (!take_field(rest).text.starts_with('#')) return line;
    const std::string shape = shape_of(line);
    return is_only_cells(shape) && (shape != "#" || columns == 1) ? line : "";
}

bool is_note(std::string_view line, std::size_t columns) {
    line = without_comment(line, columns);
    // Ten cells are enough to know a row by, and one is not: a legend may read `I = entrance`.
    if (is_only_cells(shape_of(line, std::clamp<std::size_t>(columns, 2, 10)))) return line.empty();
    const std::string shape = shape_of(line, columns + 1);
    const auto words = static_cast<std::size_t>(std::count(shape.begin(), shape.end(), 'w'));
    return shape.size() != columns || 2 * words >= columns;  // or else it is a mistyped row
}

const char* rock_advice(std::string_view line) {
    if (line.find('#') == std::string_view::npos) return "";
    return "; # may be rock or open a comment, so write X for rock and // for a comment";
}

}  // namespace cave
