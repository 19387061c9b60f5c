// What the readers of the maze formats have in common: the lines they take, and what they return.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "micromouse/referee/maze.hpp"
#include "shared/program.hpp"

namespace micromouse {

/// A line of a text file, without the blanks at its ends. Never empty.
struct Line {
    std::size_t number = 0;  // from 1
    std::size_t indent = 0;
    std::u32string text;

    bool is_comment() const { return text.front() == '#'; }
};

/// A maze as its file gives it, before the start and the goal are settled.
struct Sketch {
    Maze walls;
    std::optional<Pose> start{};
    std::vector<Cell> goals{};  // in reading order
};

/// A fault in a file, whose name parse_maze() puts in front.
class MazeFault : public shared::BadInput {
public:
    explicit MazeFault(const std::string& cause) : BadInput(": " + cause) {}
    MazeFault(const Line& line, const std::string& cause)
        : BadInput(":" + std::to_string(line.number) + ": " + cause) {}
    MazeFault(const Line& line, std::size_t at, const std::string& cause)
        : BadInput(":" + std::to_string(line.number) + ":" + std::to_string(line.indent + at + 1) + ": " +
                   cause) {}
};

inline constexpr std::array<std::string_view, 4> direction_names{"north", "east", "south", "west"};

constexpr std::string_view name_of(Direction direction) {
    return direction_names[static_cast<std::size_t>(direction)];
}

inline std::string side_limit_text() {
    return "a maze has at most " + std::to_string(max_maze_side) + " cells a side";
}

}  // namespace micromouse
