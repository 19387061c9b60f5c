#include "micromouse/referee/formats/lines.hpp"

#include <algorithm>
#include <bitset>

#include "shared/text.hpp"

namespace micromouse {

std::vector<Line> written_lines(std::string_view text) {
    // The last of these is the Ctrl-Z that ends a DOS file.
    const auto is_blank = [](char byte) {
        return byte == ' ' || byte == '\t' || byte == '\f' || byte == '\x1A';
    };
    std::vector<Line> lines;
    std::size_t number = 0;
    shared::each_line(text, [&](std::string_view line) {
        ++number;
        const auto indent =
            static_cast<std::size_t>(std::find_if_not(line.begin(), line.end(), is_blank) - line.begin());
        line.remove_prefix(indent);
        if (line.empty()) return;
        while (is_blank(line.back())) line.remove_suffix(1);
        lines.push_back({number, indent, line, !lines.empty() && lines.back().number + 1 < number});
        if (lines.size() > max_maze_lines)
            throw MazeFault(lines.back(), joined("over ", max_maze_lines, " lines; keep only the maze"));
    });
    return lines;
}

bool has_words(std::string_view text) {
    std::bitset<128> letters;
    bool only_marks = true;
    for (const char byte : text) {
        const auto code = static_cast<unsigned char>(byte);
        const bool is_letter = (code >= 'a' && code <= 'z') || (code >= 'A' && code <= 'Z');
        if (!is_letter || letters[code]) continue;
        letters.set(code);
        only_marks = only_marks && is_mark(code);
        if (letters.count() >= 3 && !only_marks) return true;
    }
    return false;
}

}  // namespace micromouse
