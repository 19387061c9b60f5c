// Ways to open the walls of a maze. Each takes about O(cells) time unless it says otherwise.
#pragma once

#include <bit>

#include "micromouse/referee/maze.hpp"
#include "shared/random.hpp"

namespace micromouse {

/// The walls between two cells of the maze, open or not, in a random order. Each is ahead of its pose.
std::vector<Pose> shuffled_sides(const Maze& maze, shared::Random& random);

Cell random_cell(const Maze& maze, shared::Random& random);

/// Puts the start and the goal on two random cells.
void place_anywhere(Maze& maze, shared::Random& random);

inline int exits(const Maze& maze, Cell cell) {
    return std::popcount(maze.openings()[cell]);
}

/// A depth-first walk over the cells that are still closed, starting with `first`. With a chance of
/// `straight_percent` it keeps its direction where it can.
void carve_depth_first(Maze& maze, shared::Random& random, Cell first, int straight_percent);

/// Kruskal: goes through `sides`, and opens each that joins two separate areas.
void join_areas(Maze& maze, const std::vector<Pose>& sides);

/// Prim: grows one tree from a random edge of its rim.
void carve_prim(Maze& maze, shared::Random& random);

/// Wilson: loop-erased random walks, which make every perfect maze equally likely. O(cells²) in a corridor.
void carve_wilson(Maze& maze, shared::Random& random);

/// Recursive division, down to rooms whose sides are at most `room_side`. With 1 the maze is perfect.
void carve_rooms(Maze& maze, shared::Random& random, int room_side);

/// Opens each remaining inner wall with a chance of `percent`.
void open_at_random(Maze& maze, shared::Random& random, int percent);

/// Gives each dead end a second exit with a chance of `percent`.
void open_dead_ends(Maze& maze, shared::Random& random, int percent);

}  // namespace micromouse
