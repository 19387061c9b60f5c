// What the mouse has found out: the walls that it has hit or passed, and the cells that it has reached.
// It calls its start (0, 0), and its first heading north.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <stdexcept>
#include <vector>

namespace short_mouse {

inline constexpr int longest_side = 200;

inline void require(bool holds, const char* fault) {
    if (!holds) throw std::invalid_argument(fault);
}

struct Cell {
    int row = 0;
    int column = 0;

    bool operator==(Cell other) const { return row == other.row && column == other.column; }
    int steps_to(Cell other) const { return std::abs(row - other.row) + std::abs(column - other.column); }

    /// The length of the straight line.
    double line_to(Cell other) const {
        const int down = other.row - row;
        const int across = other.column - column;
        return std::sqrt(down * down + across * across);
    }
};

/// The cells at a number of steps from the centre, as far as a maze that holds the start may have them.
inline std::vector<Cell> diamond(Cell centre, int distance) {
    std::vector<Cell> cells;
    for (int row = 1 - longest_side; row < longest_side; ++row) {
        for (int column = 1 - longest_side; column < longest_side; ++column) {
            if (centre.steps_to({row, column}) == distance) cells.push_back({row, column});
        }
    }
    return cells;
}

enum Heading : unsigned { north, east, south, west };
inline constexpr std::array<Heading, 4> headings{north, east, south, west};
inline constexpr std::array<Cell, 4> steps{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};  // one for each Heading
using Sides = std::array<int, 4>;                                                // a number for each Heading

/// A pose also names the wall in front of it.
struct Pose {
    Cell cell;
    Heading heading = north;

    Cell ahead() const { return {cell.row + steps[heading].row, cell.column + steps[heading].column}; }
    Pose advanced() const { return {ahead(), heading}; }
    Pose turned(unsigned right_turns) const { return {cell, Heading((heading + right_turns) % 4)}; }

    /// How far the cell lies from the start in the direction of the heading.
    int depth() const { return cell.row * steps[heading].row + cell.column * steps[heading].column; }
};

/// A value for each cell of any maze that holds the start, and of a rim around it.
/// A row takes up memory only once it is written, since most mazes are small.
template <typename Value>
class Grid {
public:
    Value get(Cell cell) const {
        const std::vector<Value>& row = rows_[index(cell.row)];
        return row.empty() ? Value{} : row[index(cell.column)];
    }

    Value& operator[](Cell cell) {
        std::vector<Value>& row = rows_[index(cell.row)];
        if (row.empty()) row.resize(rows_.size());
        return row[index(cell.column)];
    }

private:
    static constexpr int middle = longest_side + 1;
    static unsigned index(int coordinate) { return static_cast<unsigned>(middle + coordinate); }

    std::array<std::vector<Value>, 2 * middle + 1> rows_;
};

enum class Wall : char { untried, open, shut };

class Map {
public:
    Map() { reach(Cell{}); }

    bool reached(Cell cell) const { return squares_.get(cell).reached; }
    Wall wall(Pose pose) const { return squares_.get(pose.cell).walls[pose.heading]; }

    int openings(Cell cell) const {
        const std::array<Wall, 4> walls = squares_.get(cell).walls;
        return static_cast<int>(std::count(walls.begin(), walls.end(), Wall::open));
    }

    /// The depth of the furthest reached cell on one side.
    int extent(Heading side) const { return extent_[side]; }

    /// The untried walls between a reached cell and a new one.
    const std::vector<Pose>& doors() {
        const auto is_gone = [&](Pose door) { return wall(door) != Wall::untried || reached(door.ahead()); };
        doors_.erase(std::remove_if(doors_.begin(), doors_.end(), is_gone), doors_.end());
        return doors_;
    }

    /// Takes in what a move has shown of the wall in front of a reached pose.
    void record(Pose pose, Wall state) {
        const Pose back = pose.advanced().turned(2);
        squares_[pose.cell].walls[pose.heading] = state;
        squares_[back.cell].walls[back.heading] = state;
        if (state == Wall::open && !reached(back.cell)) reach(back.cell);
    }

private:
    struct Square {
        std::array<Wall, 4> walls{};
        bool reached = false;
    };

    void reach(Cell cell) {
        squares_[cell].reached = true;
        for (const Heading side : headings) {
            doors_.push_back({cell, side});
            extent_[side] = std::max(extent_[side], Pose{cell, side}.depth());
        }
        const int span = 1 + std::max(extent_[north] + extent_[south], extent_[east] + extent_[west]);
        require(span <= longest_side, "the maze is larger than 200 by 200");
    }

    Grid<Square> squares_;
    Sides extent_{};
    std::vector<Pose> doors_;  // and walls that were doors when doors() last ran
};

}  // namespace short_mouse
