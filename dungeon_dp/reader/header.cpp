#include "dungeon_dp/reader/header.hpp"

#include "dungeon_dp/reader/fields.hpp"
#include "dungeon_dp/reader/lines.hpp"
#include "dungeon_dp/reader/plain_row.hpp"
#include "shared/text.hpp"

namespace cave {
namespace {

struct FieldCounts {
    int all = 0;
    int numbers = 0;
    int marks = 0;
    bool opens_with_number = false;
};

FieldCounts count_fields(std::string_view line) {
    FieldCounts counts;
    while (!line.empty()) {
        const std::string_view text = take_field(line).text;
        if (as_integer(text) || is_fraction(text)) ++counts.numbers;
        if (as_mark(text)) ++counts.marks;
        if (++counts.all == 1) counts.opens_with_number = counts.numbers == 1;
    }
    return counts;
}

}  // namespace

bool is_title(std::string_view line) {
    const FieldCounts fields = count_fields(line);
    const bool only_cells = fields.numbers + fields.marks == fields.all;
    const bool mostly_numbers = fields.opens_with_number && 2 * fields.numbers > fields.all;
    return fields.all == 1 || !(only_cells || mostly_numbers);
}

Header read_header(std::string_view line) {
    const FieldCounts fields = count_fields(line);
    if (fields.all != 3 || fields.numbers != 3) {
        throw BadLine("expected the header, three whole numbers 'rows columns HP', but found " +
                      shared::quoted(line));
    }
    Row numbers;
    read_plain_row(line, numbers);
    const std::string fault = size_fault(numbers.gains[0], numbers.gains[1]);
    if (!fault.empty()) throw BadLine(fault);
    return {static_cast<int>(numbers.gains[0]), static_cast<int>(numbers.gains[1]), numbers.gains[2]};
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
