// A rectangle of values, one for each cell, stored row by row.
#pragma once

#include <cstddef>
#include <vector>

#include "shared/cell.hpp"

namespace shared {

template <typename Value>
class Grid {
public:
    Grid() = default;
    Grid(int rows, int columns, const Value& value = Value{})
        : rows_(rows),
          columns_(columns),
          values_(static_cast<std::size_t>(rows) * static_cast<std::size_t>(columns), value) {}

    int rows() const { return rows_; }
    int columns() const { return columns_; }

    bool contains(Cell cell) const {
        return cell.row >= 0 && cell.row < rows_ && cell.column >= 0 && cell.column < columns_;
    }

    /// Requires contains(cell), unchecked since hot loops run through here. O(1).
    decltype(auto) operator[](Cell cell) { return values_[index(cell)]; }
    decltype(auto) operator[](Cell cell) const { return values_[index(cell)]; }

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    std::size_t index(Cell cell) const {
        return static_cast<std::size_t>(cell.row) * static_cast<std::size_t>(columns_) +
               static_cast<std::size_t>(cell.column);
    }

    int rows_ = 0;
    int columns_ = 0;
    std::vector<Value> values_;
};

}  // namespace shared
