// The lines of a maze file, and the faults that point at them.
#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "micromouse/referee/text/numerals.hpp"

namespace micromouse {

/// A line without the blanks at its ends. Never empty.
struct Line {
    std::size_t number = 0;  // from 1
    std::size_t indent = 0;
    std::string_view text;
    bool after_blank = false;  // the line above it is blank
};

/// A fault in a file whose name is not known yet.
class MazeFault : public std::runtime_error {
public:
    explicit MazeFault(const std::string& cause) : runtime_error(": " + cause) {}
    MazeFault(const Line& line, const std::string& cause)
        : runtime_error(joined(':', line.number, ": ", cause)) {}
    MazeFault(const Line& line, std::size_t at, const std::string& cause)
        : runtime_error(joined(':', line.number, ':', line.indent + at + 1, ": ", cause)) {}
};

/// Twice what the largest maze takes as a num file.
inline constexpr std::size_t max_maze_lines = 2'000'000;

/// The lines that are not blank, as views of `text`. Throws MazeFault past max_maze_lines.
std::vector<Line> written_lines(std::string_view text);

/// The start facing each Direction, the other starts, and from `x` on the goals.
inline constexpr std::u32string_view marks = U"^>v<VSsxXGgEe";

constexpr bool is_mark(char32_t code) {
    return marks.find(code) != std::u32string_view::npos;
}

constexpr bool is_blank_or_mark(char32_t code) {
    return code == ' ' || is_mark(code);
}

/// Whether there are three different letters, not all of them marks. A drawing may have two, as in `oxxxo`.
bool has_words(std::string_view text);

}  // namespace micromouse
