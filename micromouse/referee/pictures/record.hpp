// A game that has been played, and the marks that it leaves on a picture of its maze.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "micromouse/referee/match/match.hpp"

namespace micromouse {

struct Record {
    std::string maze_name;
    std::string mouse_name;
    Maze maze;
    Conditions conditions;
    std::int64_t bound = 0;
    MatchResult result{};
    std::vector<Step> steps{};
};

/// Something that happened in a cell, towards one of its sides.
struct Mark {
    std::size_t step = 0;  // from 0
    Pose pose;
};

/// Each list is in the order of the game and holds only first times, so its length is O(cells).
struct Marks {
    std::vector<Mark> found_walls;  // by a bump or a sensor
    std::vector<Mark> bumps;
    std::vector<Mark> wall_readings;
    std::vector<Mark> goal_readings;
    std::array<std::vector<Mark>, leg_count> trails;  // from the cell to its neighbour
};

/// O(steps + cells).
Marks marks_of(const Record& record);

/// A straight piece of wall between two posts. Post {r, c} is the top left corner of cell {r, c}.
struct WallRun {
    Cell from;
    Cell to;
};

/// Every wall, in pieces as long as they can be. O(cells).
std::vector<WallRun> wall_runs(const Maze& maze);

/// The wall ahead of `pose`.
WallRun wall_ahead(Pose pose);

}  // namespace micromouse
