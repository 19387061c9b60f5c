#include "dungeon_dp/reader/fields.hpp"

#include <algorithm>

namespace cave {

std::string_view trimmed(std::string_view line) {
    while (!line.empty()) {
        const bool empty_quotes =
            line.ends_with(R"("")") && (line.size() == 2 || is_separator(line[line.size() - 3]));
        if (!empty_quotes && !is_separator(line.back())) break;
        line.remove_suffix(empty_quotes ? 2 : 1);
    }
    return line;
}

Field take_field(std::string_view& line) {
    std::size_t start = 0;
    while (start < line.size() && is_separator(line[start])) ++start;
    std::size_t end = start;
    while (end < line.size() && !is_separator(line[end])) ++end;
    Field field{line.substr(0, start), line.substr(start, end - start)};
    line.remove_prefix(end);
    if (field.text.size() > 2 && field.text.front() == '"' && field.text.back() == '"') {
        field.text = field.text.substr(1, field.text.size() - 2);
    }
    return field;
}

std::optional<char> as_mark(std::string_view text) {
    if (text == "I" || text == "i") return 'I';
    if (text == "F" || text == "f") return 'F';
    if (text == "X" || text == "x" || text == "#") return 'X';
    return std::nullopt;
}

std::optional<Hp> as_integer(std::string_view text) {
    const bool negative = text.starts_with('-');
    if (negative || text.starts_with('+')) text.remove_prefix(1);
    if (text.empty()) return std::nullopt;
    Hp size = 0;
    for (const char digit : text) {
        if (!is_digit(digit)) return std::nullopt;
        if (size <= max_value) size = 10 * size + (digit - '0');
    }
    return (negative ? -1 : 1) * std::min(size, max_value + 1);
}

bool is_fraction(std::string_view text) {
    const std::size_t point = text.find('.');
    return point != std::string_view::npos && as_integer(std::string(text).erase(point, 1));
}

std::string shape_of(std::string_view line, std::size_t most_fields) {
    std::string shape;
    while (!line.empty() && shape.size() < most_fields) {
        const std::string_view text = take_field(line).text;
        const char otherwise = as_integer(text) || is_fraction(text) ? 'n' : 'w';
        shape += as_mark(text) ? text[0] : otherwise;
    }
    return shape;
}

}  // namespace cave
