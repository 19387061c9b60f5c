// Small mazes that several of the referee's tests play.
#pragma once

#include <string>

#include "micromouse/referee/maze_file.hpp"

namespace micromouse {

inline const std::string assignment_drawing =
    "+---+---+---+\n"
    "|         < |\n"
    "+   +---+---+\n"
    "|           |\n"
    "+---+---+   +\n"
    "| x         |\n"
    "+---+---+---+\n";

/// The goal is two cells ahead, with one more cell behind it.
inline const std::string corridor_drawing =
    "+---+---+---+---+\n"
    "| >       x     |\n"
    "+---+---+---+---+\n";

/// A whole game in the corridor, which costs 2 + 4 + 2 · 4.
inline const std::string corridor_commands = "wwllwwllww";

inline Maze drawn(const std::string& drawing) {
    return parse_maze(drawing, "maze.txt");
}

}  // namespace micromouse
