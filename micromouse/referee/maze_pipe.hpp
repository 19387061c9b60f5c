// A maze file that may be a pipe, whose writer the referee does not wait for without a limit.
#pragma once

#include <string>

#include "micromouse/referee/maze_file.hpp"
#include "micromouse/referee/process/clock.hpp"

namespace micromouse {

/// load_maze(), but a pipe that stays silent for 5 s more than `patience` is given up.
Maze fetch_maze(const std::string& name, const Overrides& overrides, Seconds patience);

}  // namespace micromouse
