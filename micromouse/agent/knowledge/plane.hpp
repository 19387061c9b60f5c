// A grid that grows in any direction, since the mouse starts at (0, 0) of a maze of unknown size.
#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "micromouse/rules.hpp"

namespace micromouse::agent {

/// A rectangle of cells, with both corners included.
struct Box {
    Cell low;
    Cell high;

    int rows() const { return high.row - low.row + 1; }
    int columns() const { return high.column - low.column + 1; }
    int area() const { return rows() * columns(); }
    bool contains(Cell cell) const {
        return cell.row >= low.row && cell.row <= high.row && cell.column >= low.column &&
               cell.column <= high.column;
    }
    bool contains(const Box& box) const { return contains(box.low) && contains(box.high); }

    /// The cells are numbered in reading order.
    int index(Cell cell) const { return (cell.row - low.row) * columns() + cell.column - low.column; }
    Cell cell_at(int index) const { return low + Cell{index / columns(), index % columns()}; }

    /// The row or column along one side.
    Box edge(Direction side) const {
        if (side == Direction::north) return {low, {low.row, high.column}};
        if (side == Direction::south) return {{high.row, low.column}, high};
        return side == Direction::west ? Box{low, {high.row, low.column}} : Box{{low.row, high.column}, high};
    }

    /// How many cells `cell` lies past one side: 0 on the side's own line, and less inside.
    int overhang(Cell cell, Direction side) const {
        if (side == Direction::north) return low.row - cell.row;
        if (side == Direction::south) return cell.row - high.row;
        return side == Direction::west ? low.column - cell.column : cell.column - high.column;
    }

    /// Whether the wall in front of `pose` lies on the line of a side.
    bool ends_at(Pose pose) const { return overhang(pose.cell, pose.heading) == 0; }

    Box grown(int margin) const { return {low - Cell{margin, margin}, high + Cell{margin, margin}}; }

    Box with(Cell cell) const {
        return {{std::min(low.row, cell.row), std::min(low.column, cell.column)},
                {std::max(high.row, cell.row), std::max(high.column, cell.column)}};
    }

    template <typename Visit>
    void for_each_cell(Visit visit) const {
        for (int row = low.row; row <= high.row; ++row) {
            for (int column = low.column; column <= high.column; ++column) visit(Cell{row, column});
        }
    }
};

template <typename Value>
class Plane {
public:
    /// Makes room for every cell of `box`. A side that must grow gets some to spare, so that it rarely does.
    void cover(const Box& box) {
        if (box_.contains(box)) return;
        const Cell spare{8 + box_.rows() / 8, 8 + box_.columns() / 8};
        Box wider = box_;
        if (box.low.row < box_.low.row) wider.low.row = box.low.row - spare.row;
        if (box.high.row > box_.high.row) wider.high.row = box.high.row + spare.row;
        if (box.low.column < box_.low.column) wider.low.column = box.low.column - spare.column;
        if (box.high.column > box_.high.column) wider.high.column = box.high.column + spare.column;
        Plane grown;
        grown.box_ = wider;
        grown.rows_ = static_cast<unsigned>(wider.rows());
        grown.columns_ = static_cast<unsigned>(wider.columns());
        grown.values_ = std::vector<Value>(static_cast<std::size_t>(wider.area()));
        box_.for_each_cell([&](Cell cell) { grown[cell] = (*this)[cell]; });
        *this = std::move(grown);
    }

    /// Requires a covered cell, unchecked since hot loops run through here. O(1).
    Value& operator[](Cell cell) { return values_[row_of(cell) * columns_ + column_of(cell)]; }
    const Value& operator[](Cell cell) const { return values_[row_of(cell) * columns_ + column_of(cell)]; }

    /// The value of any cell, covered or not. O(1).
    const Value& at(Cell cell) const {
        return row_of(cell) < rows_ && column_of(cell) < columns_ ? (*this)[cell] : blank;
    }

private:
    static constexpr Value blank{};

    // Above or left of the box these wrap round to huge numbers, so one comparison checks both ends.
    unsigned row_of(Cell cell) const { return static_cast<unsigned>(cell.row - box_.low.row); }
    unsigned column_of(Cell cell) const { return static_cast<unsigned>(cell.column - box_.low.column); }

    Box box_;
    unsigned rows_ = 1;
    unsigned columns_ = 1;
    std::vector<Value> values_{Value{}};
};

/// A value for each of the four directions.
template <typename Value>
struct BySide {
    std::array<Value, 4> values{};

    Value& operator[](Direction side) { return values[static_cast<std::size_t>(side)]; }
    const Value& operator[](Direction side) const { return values[static_cast<std::size_t>(side)]; }
};

}  // namespace micromouse::agent
