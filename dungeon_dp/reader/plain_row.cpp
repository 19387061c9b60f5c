#include "dungeon_dp/reader/plain_row.hpp"

#include <algorithm>
#include <cstdlib>
#include <string>

#include "dungeon_dp/reader/fields.hpp"
#include "dungeon_dp/reader/lines.hpp"
#include "shared/text.hpp"

namespace cave {
namespace {

/// Blames the field that would be the row's next cell.
[[noreturn]] void refuse_field(const Row& row, std::string_view text, const std::string& cause) {
    throw BadLine("field " + std::to_string(row.gains.size() + 1) +
                  (text.empty() ? "" : ", " + shared::quoted(text) + ",") + " " + cause);
}

Hp read_cell(std::string_view text, Row& row) {
    if (const std::optional<Hp> value = as_integer(text)) {
        if (std::abs(*value) > max_value)
            refuse_field(row, text, "is past the limit of ±" + std::to_string(max_value));
        return *value;
    }
    const std::optional<char> mark = as_mark(text);
    if (!mark) {
        refuse_field(row, text,
                     is_fraction(text) ? "has a decimal point; only whole numbers are allowed"
                                       : "is not a whole number, I, F, X or #");
    }
    if (mark == 'X') {
        row.has_rock = true;
        return rock;
    }
    std::optional<int>& column = mark == 'I' ? row.entrance : row.exit;
    if (column) throw BadLine(std::string("a second ") + *mark + "; the first is on this line too");
    column = static_cast<int>(row.gains.size());
    return 0;
}

}  // namespace

void read_plain_row(std::string_view line, Row& row) {
    row.gains.clear();
    row.entrance = row.exit = std::nullopt;
    row.has_rock = false;

    // "1,5" is two cells only if commas separate all the cells of its line.
    std::string comma_in_number;
    bool only_commas = true;
    std::string_view previous;
    while (!line.empty()) {
        const auto [gap, text] = take_field(line);
        const bool is_first = row.gains.empty();
        if (std::count_if(gap.begin(), gap.end(), is_delimiter) > (is_first ? 0 : 1)) {
            refuse_field(row, "", "is empty; write 0 for a cell with nothing in it");
        }
        if (only_commas && !is_first) only_commas = gap.find(',') != std::string_view::npos;
        if (gap == "," && comma_in_number.empty() && is_digit(previous.back()) && is_digit(text.front())) {
            comma_in_number = std::string(previous) + "," + std::string(text);
        }
        if (!only_commas && !comma_in_number.empty()) {
            throw BadLine(shared::quoted(comma_in_number) +
                          " may be a fraction or two cells; use whole numbers and one kind of separator");
        }
        row.gains.push_back(read_cell(text, row));
        previous = text;
    }
}

}  // namespace cave
