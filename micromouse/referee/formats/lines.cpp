#include "micromouse/referee/formats/lines.hpp"

#include <algorithm>
#include <bitset>

namespace micromouse {

// Unlike shared::split_lines, this spends no memory and little time on a file of millions of blank lines.
std::vector<Line> written_lines(std::string_view text) {
    // The last of these is the Ctrl-Z that ends a DOS file.
    const auto is_blank = [](char byte) {
        return byte == ' ' || byte == '\t' || byte == '\f' || byte == '\x1A';
    };
    const auto is_line_end = [](char byte) { return byte == '\n' || byte == '\r'; };
    std::vector<Line> lines;
    const char* const last = text.data() + text.size();
    std::size_t number = 1;
    for (const char* start = text.data(); start != last; ++number) {
        const char* const end = std::find_if(start, last, is_line_end);
        std::string_view line(std::find_if_not(start, end, is_blank), end);
        const auto indent = static_cast<std::size_t>(line.data() - start);
        start = std::string_view(end, last).starts_with("\r\n") ? end + 2 : end + (end != last);
        if (line.empty()) continue;
        while (is_blank(line.back())) line.remove_suffix(1);
        lines.push_back({number, indent, line, !lines.empty() && lines.back().number + 1 < number});
        if (lines.size() > max_maze_lines)
            throw MazeFault(lines.back(), joined("over ", max_maze_lines, " lines; keep only the maze"));
    }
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
