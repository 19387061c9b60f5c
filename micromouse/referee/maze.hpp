// A maze as the referee knows it: every wall, the start and the goal.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "micromouse/rules.hpp"
#include "shared/grid.hpp"

namespace micromouse {

inline constexpr int max_maze_side = 1000;

inline constexpr std::array<std::string_view, 4> direction_names{"north", "east", "south", "west"};

class Maze {
public:
    /// A maze with every wall in place. Requires sides from 1 to max_maze_side.
    Maze(int rows, int columns);

    int rows() const { return openings_.rows(); }
    int columns() const { return openings_.columns(); }
    bool contains(Cell cell) const { return openings_.contains(cell); }

    /// Every cell, in reading order.
    std::vector<Cell> cells() const;

    /// Requires contains(cell), unchecked since hot loops run through here. The outer wall is never open.
    bool is_open(Cell cell, Direction side) const { return (openings_[cell] & bit(side)) != 0; }

    /// A bit for each open Direction.
    const shared::Grid<std::uint8_t>& openings() const { return openings_; }

    /// Removes a wall. Requires a cell of the maze on either side of it.
    void open(Cell cell, Direction side);

    friend bool operator==(const Maze&, const Maze&) = default;

    Pose start;
    Cell goal;

private:
    static std::uint8_t bit(Direction side) { return static_cast<std::uint8_t>(1 << static_cast<int>(side)); }

    shared::Grid<std::uint8_t> openings_;
};

inline constexpr int unreachable = -1;

/// The steps from `source` to each cell, or `unreachable`. O(cells).
shared::Grid<int> path_lengths(const Maze& maze, Cell source);

}  // namespace micromouse
