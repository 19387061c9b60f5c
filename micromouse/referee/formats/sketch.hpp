// What the reader of each maze format returns.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "micromouse/referee/formats/lines.hpp"
#include "micromouse/referee/maze_file.hpp"

namespace micromouse {

/// A maze as its file gives it, before the start and the goal are settled.
struct Sketch {
    Maze walls;
    std::optional<Pose> start{};
    std::vector<Cell> goals{};  // in reading order
};

/// Chooses the start and the goal. Throws MazeFault unless a way joins them.
Maze settle(Sketch sketch, const Overrides& overrides);

inline std::string side_limit_text() {
    return joined("a maze has at most ", max_maze_side, " cells a side");
}

}  // namespace micromouse
