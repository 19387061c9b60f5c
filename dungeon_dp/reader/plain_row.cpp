#include "dungeon_dp/reader/plain_row.hpp"

#include <algorithm>
#include <cstdlib>
#include <string>

#include "dungeon_dp/reader/fields.hpp"
#include "dungeon_dp/reader/lines.hpp"
#include "shared/text.hpp"

namespace cave {
namespace {

[[noreturn]] void refuse_field(std::size_t column, std::string_view text, const std::string& cause) {
    throw BadLine("field " + std::to_string(column + 1) +
                  (text.empty() ? "" : ", " + shared::quoted(text) + ",") + " " + cause +
                  shared::utf8_advice(text));
}

Hp read_cell(std::string_view text, std::size_t column, Row& row) {
    if (const std::optional<Hp> value = as_integer(text)) {
        if (std::abs(*value) > max_value)
            refuse_field(column, text, "is past the limit of ±" + std::to_string(max_value));
        return *value;
    }
    const std::optional<char> mark = as_mark(text);
    if (!mark) {
        refuse_field(column, text,
                     is_fraction(text) ? "has a decimal point; only whole numbers are allowed"
                                       : "is not a whole number, I, F, X or #");
    }
    if (mark == 'X') {
        row.has_rock = true;
        return rock;
    }
    std::optional<int>& place = mark == 'I' ? row.entrance : row.exit;
    if (place) throw BadLine(std::string("a second ") + *mark + "; the first is on this line too");
    place = static_cast<int>(column);
    return 0;
}

/// On a line that mixes its separators, one of them may lie inside a number, as in "1,5" and "1 000".
class Gaps {
public:
    explicit Gaps(std::string_view line)
        : has_delimiter_(std::min(line.find(','), line.find(';')) != std::string_view::npos) {}

    void note(std::string_view before, std::string_view gap, std::string_view after) {
        char separator = gap[0];
        for (const char c : gap) separator = is_delimiter(c) ? c : separator;
        is_mixed_ = is_mixed_ || (last_ != 0 && last_ != separator);
        last_ = separator;
        if (doubt_.empty() && gap.size() == 1) look_into(before, separator, after);
        if (is_mixed_ && !doubt_.empty()) throw BadLine(doubt_ + ", and one kind of separator");
    }

private:
    void look_into(std::string_view before, char gap, std::string_view after) {
        const auto pair = [&](char mark) {
            return shared::quoted(std::string(before) + mark + std::string(after));
        };
        if (gap == ',' && is_digit(before.back()) && is_digit(after[0]))
            doubt_ = pair(',') + " may be a fraction or two cells; use whole numbers";
        // Where only blanks part the cells, "5 100" is two of them. In a spreadsheet's row it may be one.
        if (gap != ' ' || !(has_delimiter_ || after == "000")) return;
        const Hp thousands = std::abs(as_integer(before).value_or(0));
        if (thousands > 0 && thousands < 1000 && after.size() == 3 && is_digit(after[0]))
            doubt_ = pair(' ') + " may be one number or two cells; use no space in a number";
    }

    bool has_delimiter_;
    bool is_mixed_ = false;
    char last_ = 0;  // the separator before the last cell
    std::string doubt_;
};

}  // namespace

std::size_t read_plain_row(std::string_view line, std::size_t columns, Row& row) {
    row.gains.clear();
    row.entrance = row.exit = std::nullopt;
    row.has_rock = false;
    Gaps gaps(line);
    std::size_t column = 0;
    for (std::string_view previous; !line.empty(); ++column) {
        const auto [gap, text] = take_field(line);
        if (std::count_if(gap.begin(), gap.end(), is_delimiter) > (column == 0 ? 0 : 1)) {
            refuse_field(column, "", "is empty; write 0 for a cell with nothing in it");
        }
        if (column > 0) gaps.note(previous, gap, text);
        const Hp gain = read_cell(text, column, row);
        if (column < columns) row.gains.push_back(gain);
        previous = text;
    }
    return column;
}

}  // namespace cave
