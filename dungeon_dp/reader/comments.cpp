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
        if (!count_fields(line.substr(place + 1)).only_cells()) line = trimmed(line.substr(0, place));
    }

    // On a line of its own: a # that opens neither cells alone, nor what looks like a mistyped row.
    rest = line;
    const std::string_view first = take_field(rest).text;
    if (!first.starts_with('#')) return line;
    const FieldCounts fields = count_fields(line);
    if (fields.only_cells()) return fields.all == 1 && columns > 1 ? "" : line;
    return first == "#" && fields.all == columns && is_cell(take_field(rest).text) ? line : "";
}

bool is_note(std::string_view line, std::size_t columns) {
    line = without_comment(line, columns);
    std::string_view rest = line;
    const std::string_view first = take_field(rest).text;
    if (first == "#") return count_fields(line).all != columns;
    if (is_cell(first) || std::any_of(first.begin(), first.end(), is_digit)) return false;
    const FieldCounts fields = count_fields(line);
    return fields.all != columns || 2 * (fields.numbers + fields.marks) <= fields.all;
}

const char* rock_advice(std::string_view line) {
    if (line.find('#') == std::string_view::npos) return "";
    return "; # may be rock or open a comment, so write X for rock and // for a comment";
}

}  // namespace cave
