// What the readers of the maze formats have in common: the lines they take, and what they return.
#pragma once

#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "micromouse/referee/maze_file.hpp"
#include "micromouse/referee/text/escape.hpp"
#include "micromouse/referee/text/numerals.hpp"

namespace micromouse {

/// A line of a text file, without the blanks at its ends. Never empty.
struct Line {
    std::size_t number = 0;  // from 1
    std::size_t indent = 0;
    std::u32string text;
    bool after_blank = false;  // the line above it is blank

    bool is_comment() const { return text.front() == '#'; }
};

/// A maze as its file gives it, before the start and the goal are settled.
struct Sketch {
    Maze walls;
    std::optional<Pose> start{};
    std::vector<Cell> goals{};  // in reading order
};

/// Chooses the start and the goal. Throws MazeFault unless a way joins them.
Maze settle(Sketch sketch, const Overrides& overrides);

/// A fault in a file whose name is not known yet.
class MazeFault : public std::runtime_error {
public:
    explicit MazeFault(const std::string& cause) : runtime_error(": " + cause) {}
    MazeFault(const Line& line, const std::string& cause)
        : runtime_error(joined(':', line.number, ": ", cause)) {}
    MazeFault(const Line& line, std::size_t at, const std::string& cause)
        : runtime_error(joined(':', line.number, ':', line.indent + at + 1, ": ", cause)) {}
};

inline std::string side_limit_text() {
    return joined("a maze has at most ", max_maze_side, " cells a side");
}

}  // namespace micromouse
