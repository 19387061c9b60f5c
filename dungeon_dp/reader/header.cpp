#include "dungeon_dp/reader/header.hpp"

#include <algorithm>
#include <map>

#include "dungeon_dp/reader/fields.hpp"
#include "dungeon_dp/reader/lines.hpp"
#include "dungeon_dp/reader/plain_row.hpp"
#include "shared/text.hpp"

namespace cave {
namespace {

/// A header has no rock, so any # opens a comment.
std::string_view before_comment(std::string_view line) {
    return trimmed(line.substr(0, std::min(line.find('#'), line.find("//"))));
}

/// The three numbers that open a line and have nothing, a comment or a word after them; otherwise empty.
std::string_view header_part(std::string_view line) {
    line = before_comment(line);
    if (const std::string shape = shape_of(line, 4); shape != "nnn" && shape != "nnnw") return "";
    std::string_view note = line;
    for (int field = 0; field < 3; ++field) take_field(note);
    return line.substr(0, line.size() - note.size());
}

bool is_mistyped_header(std::string_view line) {
    const std::string shape = shape_of(before_comment(line), 5);
    return shape == "nnw" || shape == "nwn" || shape == "nnnn";
}

/// A title has a word in it, or is a lone field, a size such as `2 x 3`, or a header behind a #.
bool is_title(std::string_view line) {
    std::string shape = shape_of(line, 20);  // the rest of a wide row would tell no more
    if (shape.starts_with('#')) {
        shape.erase(0, 1);
        take_field(line);
        const Hp rows = as_integer(take_field(line).text).value_or(0);
        const Hp columns = as_integer(take_field(line).text).value_or(0);
        if (shape == "nnn" && size_fault(rows, columns).empty()) return true;
    }
    return !is_only_cells(shape) || shape.size() <= 1 || shape == "nxn";
}

Header read_header(std::string_view line) {
    std::string text(header_part(line));
    if (text.empty()) {
        text = line.substr(0, 200);
        std::replace(text.begin(), text.end(), shared::odd_space, ' ');
        throw BadLine("expected the header, three whole numbers 'rows columns HP', but found " +
                      shared::quoted(text) + shared::utf8_advice(line));
    }
    for (char& c : text) c = c == ' ' || c == shared::odd_space ? '\t' : c;  // no space here marks thousands
    Row numbers;
    read_plain_row(text, 3, numbers);
    const std::string fault = size_fault(numbers.gains[0], numbers.gains[1]);
    if (!fault.empty()) throw BadLine(fault);
    return {static_cast<int>(numbers.gains[0]), static_cast<int>(numbers.gains[1]), numbers.gains[2]};
}

}  // namespace

std::vector<Heading> find_headings(Source& source) {
    Lines lines(source, Order::top_down);
    lines.watch(1'000'000, [](std::string_view start) {  // a row, or a whole cave that lost its line ends
        if (shape_of(start, 4) == "nnnn") read_header(start);
    });
    std::vector<Heading> headings;
    std::map<std::int64_t, std::string> faults;  // by line: why it is not the header
    std::int64_t text_lines = 0;
    bool follows_slip = false;
    for (bool may_skip = true; may_skip && text_lines <= most_skipped_lines;) {
        std::optional<std::string_view> line;
        try {
            line = lines.next();
            if (!line) break;
            ++text_lines;
            may_skip = is_title(*line);
            const bool is_slip = is_mistyped_header(*line);
            follows_slip = follows_slip || is_slip;
            if (!is_slip && header_part(*line).empty() && (may_skip || !headings.empty())) continue;
            const Header header = read_header(*line);
            // Below a mistyped header of three columns, the first row would pass for the header.
            if (!follows_slip || header.columns != 3)
                headings.push_back({header, lines.number(), text_lines});
        } catch (const BadLine& fault) {
            const char* const doubt = text_lines > 1 ? "; the text above it was taken for a title" : "";
            faults[lines.number()] = fault.what() + std::string(doubt);
            if (!line) break;  // it was too long to hold
        }
    }
    if (!headings.empty()) return headings;
    if (!faults.empty()) refuse_line(source, faults.begin()->first, faults.begin()->second);
    refuse_line(source, 1,
                std::string(text_lines == 0 ? "the file is empty" : "no header found") +
                    "; a cave opens with three whole numbers, 'rows columns HP'");
}

std::string size_fault(std::int64_t rows, std::int64_t columns) {
    const std::string size = "a cave of " + std::to_string(rows) + " by " + std::to_string(columns);
    if (rows < 1 || columns < 1) return size + " has no cells";
    if (rows > max_side || columns > max_side)
        return size + " is past the limit of " + std::to_string(max_side) + " a side";
    if (rows * columns > max_cells)
        return size + " is past the limit of " + std::to_string(max_cells) + " cells";
    return "";
}

}  // namespace cave
