// The commands of the judge's protocol and what they cost, for the mouse and the referee alike.
#pragma once

#include <array>
#include <cstddef>
#include <cstdlib>

#include "shared/direction.hpp"

namespace micromouse {

using shared::Cell;
using shared::Direction;
using shared::directions;

/// Each command's value is its letter in the protocol.
enum class Command : char {
    left = 'l',
    right = 'r',
    walk = 'w',
    jog = 'j',
    run = 'R',
    sprint = 's',
    sense_walls = 'c',
    sense_goal = 'd',
};

inline constexpr int leg_count = 3;
inline constexpr int last_leg_weight = 2;
inline constexpr int move_cost = 1;  // of a turn too
inline constexpr int sensor_cost = 3;
inline constexpr int longest_move = 4;

inline constexpr int reply_goal = 2;  // to a walk
inline constexpr int reply_broken = -1;

/// The move over `cells` cells, from 1 to longest_move.
constexpr Command forward(int cells) {
    constexpr std::array moves{Command::walk, Command::jog, Command::run, Command::sprint};
    return moves[static_cast<std::size_t>(cells - 1)];
}

/// The extra cost when a move over `cells` cells hits a wall.
constexpr int crash_penalty(int cells) {
    return cells == 1 ? 0 : cells + 1;
}

/// What sense_goal measures.
inline int manhattan(Cell a, Cell b) {
    return std::abs(a.row - b.row) + std::abs(a.column - b.column);
}

struct Pose {
    Cell cell;
    Direction heading = Direction::north;

    friend constexpr bool operator==(Pose, Pose) = default;
};

/// A pose also names the wall in front of it. This is the cell behind that wall.
constexpr Cell ahead(Pose pose) {
    return neighbour(pose.cell, pose.heading);
}

constexpr Pose advanced(Pose pose) {
    return {ahead(pose), pose.heading};
}

constexpr Pose turned(Pose pose, int quarters) {
    return {pose.cell, turned(pose.heading, quarters)};
}

}  // namespace micromouse
