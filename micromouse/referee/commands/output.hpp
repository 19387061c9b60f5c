// Output that several of the referee's commands share.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "micromouse/referee/game.hpp"

namespace micromouse {

/// All or nothing; `-` is the standard output.
void write_file(const std::string& path, std::string_view text);

/// A command, its reply and the maze after it.
std::string trace_of(const Step& step, const Maze& maze, std::int64_t cost_so_far);

}  // namespace micromouse
