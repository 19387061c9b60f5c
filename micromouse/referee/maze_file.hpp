// Maze files in any of the formats, told apart by their content.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "micromouse/referee/maze.hpp"

namespace micromouse {

/// The largest maze takes 8 MB as a drawing and 16 MB as a num file, and twice that in UTF-16.
inline constexpr std::size_t max_maze_bytes = 64'000'000;

/// What to use in place of a file's own marks.
struct Overrides {
    std::optional<Cell> start{};
    std::optional<Direction> heading{};
    std::optional<Cell> goal{};
};

/// A maze whose goal can be reached and is not its start. Any fault is a BadInput that opens with `name`,
/// and gives the place and the cause. O(bytes + cells).
Maze parse_maze(std::string bytes, const std::string& name, const Overrides& overrides = {});

/// Reads a file of up to max_maze_bytes, or `-` for the standard input, or makes the maze that suite_name()
/// names.
Maze load_maze(const std::string& name, const Overrides& overrides = {});

/// What stands for suite_maze(family, number) wherever a file's path can.
std::string suite_name(std::string_view family, int number);

/// The assignment's drawing, which parse_maze() reads back.
std::string draw_maze(const Maze& maze);

}  // namespace micromouse
