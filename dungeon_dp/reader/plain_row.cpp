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

/// Watches a line's gaps for one that may lie inside a number, as in "1,5" and "1 000".
class Gaps {
public:
    void note(std::string_view before, std::string_view gap, std::string_view after) {
        only_commas_ = only_commas_ && gap.find(',') != std::string_view::npos;
        if (gap == "," && fraction_.empty() && is_digit(before.back()) && is_digit(after.front()))
            fraction_.append(before).append(",").append(after);
        if (!only_commas_ && !fraction_.empty()) {
            throw BadLine(shared::quoted(fraction_) +
                          " may be a fraction or two cells; use whole numbers and one kind of separator");
        }

        const bool is_group = after.size() * std::size_t{is_digit(after[0])} == 3 &&  // one test, seldom true
                              gap.size() == 1 && (gap[0] == ' ' || gap[0] == odd_space) &&
                              is_digit(before.back()) && before.size() <= (is_digit(before[0]) ? 3U : 4U);
        if (is_group && thousands_.empty()) {
            thousands_.append(before).append(" ").append(after);
            space_ = gap[0];
        }
        if (is_group && gap[0] == space_) return;
        for (const char separator : gap) others_ |= bit(separator);
    }

    /// The space is in doubt if commas or semicolons separate cells, or another blank does and it never does.
    void check_thousands() const {
        if (thousands_.empty() || others_ == 0) return;
        if ((others_ & (bit(',') | bit(';'))) == 0 && (others_ & bit(space_)) != 0) return;
        throw BadLine(shared::quoted(thousands_) +
                      " may be one number or two cells; use no space in a number, and one kind of separator");
    }

private:
    static std::uint64_t bit(char separator) { return std::uint64_t{1} << separator; }

    bool only_commas_ = true;
    std::string fraction_;
    std::string thousands_;
    char space_ = ' ';          // the one in thousands_
    std::uint64_t others_ = 0;  // the separators of the other gaps
};

}  // namespace

std::size_t read_plain_row(std::string_view line, std::size_t columns, Row& row) {
    row.gains.clear();
    row.entrance = row.exit = std::nullopt;
    row.has_rock = false;
    Gaps gaps;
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
    gaps.check_thousands();
    return column;
}

}  // namespace cave
