#include "dungeon_dp/reader/header.hpp"

#include <algorithm>
#include <vector>

#include "dungeon_dp/reader/fields.hpp"
#include "dungeon_dp/reader/plain_row.hpp"
#include "dungeon_dp/reader/remarks.hpp"
#include "shared/text.hpp"

namespace cave {
namespace {

struct Title {
    std::int64_t line = 0;
    std::string text;
};

/// A header has no rock, so any # opens a comment.
std::string_view before_comment(std::string_view line) {
    return trimmed(line.substr(0, std::min(line.find('#'), line.find("//"))));
}

/// Such as `2 x 3`, in which the x is no rock.
bool is_size(std::string_view line) {
    return shape_of(before_comment(line), 4) == "nxn";
}

/// The titles end at a line that opens with three numbers, or that is two or more cells and nothing else.
bool ends_titles(std::string_view line) {
    if (shape_of(before_comment(line), 3) == "nnn") return true;
    const std::string shape = shape_of(line);
    return shape.size() > 1 && is_only_cells(shape) && !shape.starts_with('#') && !is_size(line);
}

std::string not_a_header(std::string_view line) {
    return "expected the header, three whole numbers 'rows columns HP', but found " + shared::quoted(line) +
           shared::utf8_advice(line);
}

Header read_header(std::string_view line) {
    line = before_comment(line);
    const std::string shape = shape_of(line);
    const bool has_note = shape.starts_with("nnn") && !shape.starts_with("nnnn") && !is_only_cells(shape);
    if (shape != "nnn" && !has_note) throw BadLine(not_a_header(line));
    std::string_view note = line;
    for (int field = 0; field < 3; ++field) take_field(note);
    std::string text(line.substr(0, line.size() - note.size()));
    std::replace(text.begin(), text.end(), ' ', '\t');  // among just three numbers, no space marks thousands
    Row numbers;
    read_plain_row(text, 3, numbers);
    const std::string fault = size_fault(numbers.gains[0], numbers.gains[1]);
    if (!fault.empty()) throw BadLine(fault);
    return {static_cast<int>(numbers.gains[0]), static_cast<int>(numbers.gains[1]), numbers.gains[2]};
}

/// Removes the first run of digits from `text`, with all before it. Gives 0 if there is none.
std::size_t take_number(std::string_view& text) {
    constexpr std::string_view digits = "0123456789";
    text.remove_prefix(std::min(text.find_first_of(digits), text.size()));
    const std::string_view number = text.substr(0, text.find_first_not_of(digits));
    text.remove_prefix(number.size());
    return static_cast<std::size_t>(as_integer(number).value_or(0));
}

/// Whether a title's first two numbers are the rows and the columns of all that lies from `below` on.
bool gives_size_of_rest(std::string_view title, Source& source, Place below) {
    const std::size_t rows = take_number(title);
    const std::size_t columns = take_number(title);
    if (!size_fault(static_cast<std::int64_t>(rows), static_cast<std::int64_t>(columns)).empty())
        return false;
    Lines lines(source, below, Order::top_down);
    std::size_t found = 0;
    try {
        lines.next();
        while (found <= rows && !lines.at_end()) {
            const std::string text = lines.text();
            if (is_note(text, columns)) {
                lines.skip();
            } else if (may_be_row(without_comment(text, columns), columns)) {
                ++found;
                lines.next();
            } else {
                return false;
            }
        }
    } catch (const BadLine& fault) {
        refuse_line(source, lines.place().line, fault.what());
    }
    return found == rows;
}

/// Reads down to the line that ends the titles, and returns them.
std::vector<Title> read_titles(Source& source, Lines& lines) try {
    std::vector<Title> titles;
    for (lines.next(); !lines.at_end(); lines.skip()) {
        const std::string text = lines.text();
        if (ends_titles(text)) return titles;
        if (!text.empty()) titles.push_back({lines.place().line, text});
        if (titles.size() > max_remarks) throw BadLine("no header found; it may follow up to 999 titles");
    }
    if (titles.empty()) refuse_line(source, 1, "the file is empty; a cave opens with 'rows columns HP'");
    refuse_line(source, titles.front().line, not_a_header(titles.front().text));
} catch (const BadLine& fault) {
    refuse_line(source, lines.place().line, fault.what());
}

}  // namespace

HeaderLine find_header(Source& source) {
    Lines lines(source, Place{}, Order::top_down);
    const std::vector<Title> titles = read_titles(source, lines);
    const Place place = lines.place();
    for (const auto& [line, text] : titles) {
        if (gives_size_of_rest(before_comment(text), source, place))
            refuse_line(source, line, not_a_header(text) + ", with the size of all below it" + title_advice);
    }
    Header header;
    try {
        header = read_header(lines.text());
    } catch (const BadLine& fault) {
        const char* const doubt = titles.empty() ? "" : "; the text above it was taken for a title";
        refuse_line(source, place.line, fault.what() + std::string(doubt) + title_advice);
    }
    const auto columns = static_cast<std::size_t>(header.columns);
    for (const auto& [line, text] : titles) {
        if (may_be_row(without_comment(text, columns), columns) && !is_size(text))
            refuse_line(source, line, not_a_header(text) + ", which may be a row" + title_advice);
    }
    return {header, {place.offset + std::ssize(lines.raw()), place.line}, shape_of(lines.text(), 4) != "nnn"};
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
