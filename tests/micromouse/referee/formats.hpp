// Writes a maze in each of the formats, for the tests that read them.
#pragma once

#include <array>
#include <functional>
#include <string>
#include <vector>

#include "micromouse/referee/generate.hpp"
#include "shared/program.hpp"
#include "shared/text.hpp"
#include "tests/micromouse/referee/mazes.hpp"

namespace micromouse {

inline std::string replace_all(std::string text, const std::string& from, const std::string& to) {
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
        text.replace(at, from.size(), to);
    }
    return text;
}

using Lines = std::vector<std::string>;

inline Lines lines_in(const std::string& text) {
    const std::vector<std::string_view> lines = shared::split_lines(text);
    return {lines.begin(), lines.end()};
}

inline std::string text_of(const Lines& lines, const std::string& margin = "") {
    std::string text;
    for (const std::string& line : lines) text.append(margin).append(line) += '\n';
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

/// Three characters to a cell.
inline std::string as_three_wide(const std::string& wide) {
    std::string text;
    std::size_t at = 0;
    for (const char letter : wide) {
        if (at % 4 != 3 || letter == '\n') text += letter;
        at = letter == '\n' ? 0 : at + 1;
    }
    return text;
}

/// In box-drawing characters, where each post shows the walls that meet at it.
inline std::string boxed(const std::string& drawing) {
    const std::array posts{" ", "╵", "╶", "╰", "╷", "│", "╭", "├", "╴", "╯", "─", "┴", "╮", "┤", "┬", "┼"};
    const std::size_t line = drawing.find('\n') + 1;
    const auto has = [&](std::size_t at, char wall) {
        return at < drawing.size() && drawing[at] == wall ? 1U : 0U;
    };
    std::string text;
    for (std::size_t at = 0; at < drawing.size(); ++at) {
        const unsigned walls =
            has(at - line, '|') + 2 * has(at + 1, '-') + 4 * has(at + line, '|') + 8 * has(at - 1, '-');
        text += drawing[at] == '+' ? posts[walls] : drawing.substr(at, 1);
    }
    return replace_all(replace_all(text, "-", "─"), "|", "│");
}

inline std::vector<std::string> every_drawing(const Maze& maze) {
    const std::string wide = draw_maze(maze);
    return {wide,
            inked(wide, "#"),
            as_narrow(wide),
            inked(as_narrow(wide), "#"),
            inked(as_narrow(wide), "█"),
            as_three_wide(wide),
            boxed(wide)};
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

inline std::string as_c_array(const std::string& maz) {
    std::string text = "const unsigned char maze[] = {";
    int count = 0;
    for (const char byte : maz) text += (count++ % 16 == 0 ? "\n" : " ") + std::to_string(byte) + ",";
    return text + "\n};\n";
}

}  // namespace micromouse
