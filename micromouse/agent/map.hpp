// What the mouse knows for certain: the walls that it has hit or passed, and the cells that it has reached.
// Its own frame puts the start at (0, 0) and calls its first heading north.
#pragma once

#include <cstdint>

#include "micromouse/agent/plane.hpp"

namespace micromouse::agent {

/// The mouse gives up on a judge whose maze seems larger, before it runs out of memory.
inline constexpr int longest_side = 4000;
inline constexpr int most_cells = 1'100'000;

enum class Wall : std::uint8_t { unknown, open, present };

// Users of agent.hpp know these by this namespace too.
using micromouse::advanced, micromouse::ahead, micromouse::turned;

struct alignas(8) Tile {
    BySide<Wall> walls;
    bool reached = false;
};

class Map {
public:
    Map() { tiles_[Cell{}].reached = true; }

    const Tile& tile(Cell cell) const { return tiles_.at(cell); }
    Wall wall(Pose pose) const { return tile(pose.cell).walls[pose.heading]; }
    bool reached(Cell cell) const { return tile(cell).reached; }

    /// The least box around the reached cells. The maze is at least this large.
    const Box& extent() const { return extent_; }

    bool is_too_large() const {
        return std::max(extent_.rows(), extent_.columns()) > longest_side || extent_.area() > most_cells;
    }

    /// Records the wall in front of a reached pose, on both of its sides. Amortised O(1).
    void record(Pose pose, Wall wall) {
        const Cell next = ahead(pose);
        tiles_.cover({next, next});
        tiles_[pose.cell].walls[pose.heading] = wall;
        tiles_[next].walls[turned(pose.heading, 2)] = wall;
        if (wall != Wall::open) return;
        tiles_[next].reached = true;
        extent_ = extent_.with(next);
    }

private:
    Plane<Tile> tiles_;
    Box extent_;
};

}  // namespace micromouse::agent
