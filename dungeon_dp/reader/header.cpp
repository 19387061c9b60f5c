#include "dungeon_dp/reader/header.hpp"

#include <algorithm>
#include <functional>
#include <map>

#include "dungeon_dp/reader/comments.hpp"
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

/// A mistyped header or a row is no title, or a later row could be taken for the header. Those hold only
/// cells, or open with three numbers, or open with one and are mostly numbers.
bool is_title(std::string_view line) {
    const FieldCounts whole = count_fields(line);
    if (whole.all == 3 && whole.only_cells() && line.find('#') != std::string_view::npos)
        return false;  // a row?
    line = before_comment(line);
    const FieldCounts fields = count_fields(line);
    take_field(line);
    const std::string_view second = take_field(line).text;
    if (fields.all == 3 && fields.numbers == 2 && (second == "x" || second == "X"))
        return true;  // a size, 2 x 3
    const bool mostly_numbers = fields.opening_numbers > 0 && 2 * fields.numbers > fields.all;
    return fields.all <= 1 || !(fields.only_cells() || mostly_numbers || fields.opening_numbers >= 3);
}

/// The runs of digits in a title, which may be a header in other words: `rows=2 columns=3 hp=9`.
std::vector<Hp> numbers_in(std::string_view title) {
    std::string digits(title.substr(0, 200));
    std::replace_if(digits.begin(), digits.end(), std::not_fn(is_digit), ' ');
    std::vector<Hp> numbers;
    for (title = trimmed(digits); !title.empty();)
        numbers.push_back(as_integer(take_field(title).text).value_or(0));
    return numbers;
}

/// Whether a title's numbers would be a header under which the line of `header` is the cave's first row.
bool could_head(const std::vector<Hp>& numbers, const Header& header) {
    for (std::size_t first = 0; header.columns == 3 && first + 3 <= numbers.size(); ++first) {
        if (numbers[first] == header.rows + 1 && numbers[first + 1] == 3) return true;
    }
    return false;
}

std::string with_spaces_as(char blank, std::string_view line) {
    std::string text(line);
    for (char& c : text) c = c == ' ' || c == odd_space ? blank : c;
    return text;
}

Header read_header(std::string_view line) {
    const FieldCounts fields = count_fields(before_comment(line));
    if (fields.all != 3 || fields.numbers != 3) {
        const bool has_words = !count_fields(line).only_cells();
        throw BadLine("expected the header, three whole numbers 'rows columns HP', but found " +
                      shared::quoted(with_spaces_as(' ', line.substr(0, 200))) +
                      (!has_words       ? rock_advice(line)
                       : fields.all > 3 ? "; a comment opens with # or //"
                                        : "") +
                      shared::utf8_advice(line));
    }
    Row numbers;
    read_plain_row(with_spaces_as('\t', before_comment(line)), 3, numbers);  // no space here marks thousands
    const std::string fault = size_fault(numbers.gains[0], numbers.gains[1]);
    if (!fault.empty()) throw BadLine(fault);
    return {static_cast<int>(numbers.gains[0]), static_cast<int>(numbers.gains[1]), numbers.gains[2]};
}

}  // namespace

Heading read_heading(Source& source) {
    Lines lines(source, Order::top_down);
    Heading heading;
    std::map<std::int64_t, std::vector<Hp>> doubts;  // the titles with three numbers or more, by line
    std::string storage;
    lines.watch(1'000'000, [&](std::string_view start) {  // a row, or a whole cave that lost its line ends
        if (start = tidied(start, storage); count_fields(start).opening_numbers > 3) read_header(start);
    });
    try {
        while (heading.line == 0) {
            const std::optional<std::string_view> line = lines.next();
            if (!line || heading.text_lines > most_skipped_lines) {
                refuse_line(source, 1,
                            std::string(heading.text_lines == 0 ? "the file is empty" : "no header found") +
                                "; a cave opens with three whole numbers, 'rows columns HP'");
            }
            const std::string_view text = tidied(*line, storage);
            if (text.empty()) continue;
            ++heading.text_lines;
            if (!is_title(text))
                heading = {read_header(text), lines.number(), heading.text_lines};
            else if (const std::vector<Hp> numbers = numbers_in(text); numbers.size() >= 3)
                doubts[lines.number()] = numbers;
        }
    } catch (const BadLine& fault) {
        std::string cause = fault.what();
        if (!doubts.empty())
            cause += "; line " + std::to_string(doubts.rbegin()->first) + " was taken for a title";
        refuse_line(source, lines.number(), cause);
    }
    for (const auto& [line, numbers] : doubts) {
        if (!could_head(numbers, heading.header)) continue;
        refuse_line(source, line,
                    "this line or line " + std::to_string(heading.line) +
                        " may be the header; remove it, or leave only its three numbers");
    }
    return heading;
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
