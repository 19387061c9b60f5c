#include "dungeon_dp/reader/fields.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace cave {
namespace {

constexpr std::array<std::pair<std::string_view, char>, 9> look_alikes{{
    {"\xE2\x88\x92", '-'},  // minus sign
    {"\xE2\x80\x93", '-'},  // en dash, which word processors make of a hyphen
    {"\xC2\xA0", ' '},      // no-break space
    {"\xA0", ' '},          // the same in Latin-1
    {"\xE2\x80\xAF", ' '},  // narrow no-break space
    {"\xE2\x80\x87", ' '},  // figure space
    {"\xEF\xBB\xBF", ' '},  // byte-order mark, where two files were joined
    {"\f", ' '},            // page break, in text taken from a PDF
    {"\x1A", ' '},          // the end-of-file mark of DOS
}};

}  // namespace

std::string_view trimmed(std::string_view line) {
    while (!line.empty()) {
        const bool empty_quotes =
            line.ends_with(R"("")") && (line.size() == 2 || is_separator(line[line.size() - 3]));
        if (!empty_quotes && !is_separator(line.back())) break;
        line.remove_suffix(empty_quotes ? 2 : 1);
    }
    return line;
}

std::string_view tidied(std::string_view line, std::string& storage) {
    const auto is_usual = [](char c) { return (c >= ' ' && c <= '~') || c == '\t'; };
    if (std::all_of(line.begin(), line.end(), is_usual)) return trimmed(line);
    storage.clear();
    while (!line.empty()) {
        const auto opens_line = [&](const auto& entry) { return line.starts_with(entry.first); };
        const auto* const match = is_usual(line.front())
                                      ? look_alikes.end()
                                      : std::find_if(look_alikes.begin(), look_alikes.end(), opens_line);
        storage += match == look_alikes.end() ? line.front() : match->second;
        line.remove_prefix(match == look_alikes.end() ? 1 : match->first.size());
    }
    return trimmed(storage);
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

}  // namespace cave
