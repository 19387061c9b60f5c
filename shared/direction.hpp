// The four directions of a grid, and the cell that lies in each.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "shared/cell.hpp"

namespace shared {

enum class Direction : std::uint8_t { north, east, south, west };

inline constexpr std::array directions{Direction::north, Direction::east, Direction::south, Direction::west};

/// The direction after `quarters` right turns; a negative count turns left.
constexpr Direction turned(Direction direction, int quarters) {
    return static_cast<Direction>((static_cast<int>(direction) + quarters) & 3);
}

inline constexpr std::array<Cell, 4> unit_steps{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};

constexpr Cell neighbour(Cell cell, Direction direction) {
    return cell + unit_steps[static_cast<std::size_t>(direction)];
}

}  // namespace shared
