// What the mouse knows for certain: the walls that it has hit or passed, and the cells that it has reached.
// Its own frame puts the start at (0, 0) and calls its first heading north.
#pragma once

#include <cstdint>

#include "micromouse/agent/knowledge/plane.hpp"

namespace micromouse::agent {

/// The mouse gives up on a judge whose maze seems larger, before it runs out of memory.
inline constexpr int longest_side = 4000;
inline constexpr int most_cells = 1'100'000;

/// 0 for north and south, 1 for east and west.
constexpr std::size_t axis_of(Direction direction) {
    return static_cast<std::size_t>(direction) % 2;
}

enum class WallState : std::uint8_t { unknown, open, closed };

/// The place between two cells. From whichever it is seen, it is the north or the west side of `cell`.
struct Wall {
    explicit Wall(Pose facing)
        : cell{facing.cell.row + (facing.heading == Direction::south ? 1 : 0),
               facing.cell.column + (facing.heading == Direction::east ? 1 : 0)},
          axis(axis_of(facing.heading)) {}

    Pose facing() const { return {cell, axis == 0 ? Direction::north : Direction::west}; }

    Cell cell;
    std::size_t axis;  // of a move through it
};

/// The wall that continues this one, to the left (-1) or to the right (1).
constexpr Pose in_line(Pose facing, int hand) {
    return {ahead(turned(facing, hand)), facing.heading};
}

/// How many of the three other sides of the cell behind a wall pass a test.
template <typename Test>
int sides_behind(Pose facing, Test test) {
    const Pose inside = advanced(facing);
    return test(turned(inside, -1)) + test(inside) + test(turned(inside, 1));
}

struct Tile {
    BySide<WallState> walls;
    bool reached = false;
};

class Map {
public:
    Map() { tiles_[Cell{}].reached = true; }

    const Tile& tile(Cell cell) const { return tiles_.at(cell); }
    WallState wall(Pose facing) const { return tile(facing.cell).walls[facing.heading]; }
    bool is_open(Pose facing) const { return wall(facing) == WallState::open; }
    bool is_closed(Pose facing) const { return wall(facing) == WallState::closed; }
    bool is_unknown(Pose facing) const { return wall(facing) == WallState::unknown; }
    bool reached(Cell cell) const { return tile(cell).reached; }

    /// Whether the wall would be a third opening of its cell, or a fourth.
    bool is_fork(Pose facing) const {
        return is_open(turned(facing, -1)) + is_open(turned(facing, 1)) + is_open(turned(facing, 2)) > 1;
    }

    /// The least box around the reached cells. The maze is at least this large.
    const Box& extent() const { return extent_; }

    bool is_too_large() const {
        return std::max(extent_.rows(), extent_.columns()) > longest_side || extent_.area() > most_cells;
    }

    /// Records the wall in front of a reached pose. Amortised O(1).
    void record(Pose facing, bool open) {
        const WallState state = open ? WallState::open : WallState::closed;
        const Cell next = ahead(facing);
        tiles_.cover({next, next});
        tiles_[facing.cell].walls[facing.heading] = tiles_[next].walls[turned(facing.heading, 2)] = state;
        if (!open) return;
        tiles_[next].reached = true;
        extent_ = extent_.with(next);
    }

private:
    Plane<Tile> tiles_;
    Box extent_;
};

}  // namespace micromouse::agent
