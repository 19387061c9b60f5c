// Writes a maze in each of the formats, for the tests that read them.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "micromouse/referee/generate.hpp"
#include "shared/program.hpp"
#include "tests/micromouse/referee/mazes.hpp"

namespace micromouse {

inline std::string replace_all(std::string text, const std::string& from, const std::string& to) {
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
        text.replace(at, from.size(), to);
    }
    return text;
}

inline std::string fault(const std::string& bytes, const Overrides& overrides = {}) {
    try {
        parse_maze(bytes, "m", overrides);
    } catch (const shared::BadInput& error) {
        return error.what();
    }
    return "accepted";
}

inline std::string as_map(const Maze& maze) {
    std::string text = draw_maze(maze);
    for (const char* mark : {"^", ">", "v", "<", "x"}) text = replace_all(text, mark, " ");
    return text;
}

/// A maze with the start and the goal that a file without marks stands for.
inline Maze unmarked(int rows, int columns) {
    return drawn(as_map(generate(families()[0], rows, columns, 7)));
}

/// Two characters to a cell.
inline std::string as_narrow(const std::string& wide) {
    std::string text;
    std::size_t at = 0;
    for (const char letter : wide) {
        if (at % 2 == 0 || letter == '\n') text += letter;
        at = letter == '\n' ? 0 : at + 1;
    }
    return text;
}

inline std::string inked(const std::string& drawing, const std::string& ink) {
    return replace_all(replace_all(replace_all(drawing, "+", ink), "-", ink), "|", ink);
}

inline std::vector<std::string> every_drawing(const Maze& maze) {
    const std::string wide = draw_maze(maze);
    return {wide, inked(wide, "#"), as_narrow(wide), inked(as_narrow(wide), "#"),
            inked(as_narrow(wide), "█")};
}

/// Visits the cells in the order of x, then y, from the bottom left.
inline void each_xy(const Maze& maze, const std::function<void(int, int, Cell)>& visit) {
    for (int x = 0; x < maze.columns(); ++x) {
        for (int y = 0; y < maze.rows(); ++y) visit(x, y, {maze.rows() - 1 - y, x});
    }
}

inline std::string as_num(const Maze& maze) {
    std::string text;
    each_xy(maze, [&](int x, int y, Cell cell) {
        text += std::to_string(x) + " " + std::to_string(y);
        for (const Direction side : directions) text += maze.is_open(cell, side) ? " 0" : " 1";
        text += "\n";
    });
    return text;
}

inline std::string as_maz(const Maze& maze, int flags = 0) {
    std::string bytes;
    each_xy(maze, [&](int, int, Cell cell) {
        int byte = flags;
        for (const Direction side : directions) {
            byte |= maze.is_open(cell, side) ? 0 : 1 << static_cast<int>(side);
        }
        bytes += static_cast<char>(byte);
    });
    return bytes;
}

inline std::string as_c_array(const Maze& maze) {
    std::string text = "const unsigned char maze[] = {";
    int count = 0;
    for (const char byte : as_maz(maze))
        text += (count++ % maze.rows() == 0 ? "\n" : " ") + std::to_string(byte) + ",";
    return text + "\n};\n";
}

}  // namespace micromouse
