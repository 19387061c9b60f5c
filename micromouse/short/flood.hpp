// The flood fill: the candidates for the goal get the number 1, their neighbours 2, and so on, through the
// cells of a box that the mouse has not reached. A cell that the flood does not come to has 0.
#pragma once

#include <optional>
#include <vector>

#include "micromouse/short/map.hpp"

namespace short_mouse {

/// A box is given by the depth of each of its sides.
inline bool is_inside(const Sides& box, Cell cell) {
    return -cell.row <= box[north] && cell.column <= box[east] && cell.row <= box[south] &&
           -cell.column <= box[west];
}

class Flood {
public:
    int number(Cell cell) const { return numbers_.get(cell); }

    /// Breadth-first search from all the candidates at once. O(cells of the box).
    void fill(const Map& map, const std::vector<Cell>& candidates, const Sides& box) {
        for (const Cell cell : queue_) numbers_[cell] = 0;
        queue_.clear();
        const auto enter = [&](Cell cell, int value) {
            if (!is_inside(box, cell) || number(cell) > 0 || map.reached(cell)) return;
            numbers_[cell] = value;
            queue_.push_back(cell);
        };
        for (const Cell cell : candidates) enter(cell, 1);
        for (std::size_t done = 0; done < queue_.size();) {
            const Cell cell = queue_[done++];
            const int further = number(cell) + 1;
            for (const Heading side : headings) enter(Pose{cell, side}.ahead(), further);
        }
    }

    /// The cells reached since the fill may be in the way, so a number may now be too low, but never too
    /// high. It is surely still right if the numbers lead down from it to a candidate. O(the number).
    bool is_still_right(const Map& map, Cell cell) const {
        std::optional<Cell> way = cell;
        while (way && number(*way) > 1) way = step_down(map, *way);
        return way.has_value();
    }

private:
    std::optional<Cell> step_down(const Map& map, Cell cell) const {
        for (const Heading side : headings) {
            const Cell next = Pose{cell, side}.ahead();
            if (number(next) == number(cell) - 1 && !map.reached(next)) return next;
        }
        return std::nullopt;
    }

    Grid<int> numbers_;
    std::vector<Cell> queue_;  // keeps every cell that has a number
};

}  // namespace short_mouse
