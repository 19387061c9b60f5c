// What the surroundings of an unknown wall say about it. The clues are the same in a turned or mirrored
// maze, so the mouse needs no compass. O(1).
#pragma once

#include "micromouse/agent/knowledge/map.hpp"

namespace micromouse::agent {

/// The wall lies between the near cell and the far one.
enum Clue : std::size_t {
    // If the far cell is new:
    far_new,
    near_one_shut,  // of the near cell's other sides
    near_two_shut,
    near_two_open,
    run_up_1,  // the open walls in a straight line behind the near cell
    run_up_2,
    run_up_3,
    run_up_6,
    far_shut,    // sides of the far cell that the mouse has hit
    far_passed,  // sides of it that the mouse has passed by, untried
    line_shut,   // the two walls that continue this one

    // If it has been reached:
    closes_loop,
    dead_ends,  // of the two cells, those that are dead ends if the wall is shut

    bare_posts,  // the wall's ends that would touch no wall if it were open
    clue_count
};

/// How often each clue holds.
using Clues = std::array<int, clue_count>;

Clues gather_clues(const Map& map, Pose facing, int assumed_open);

}  // namespace micromouse::agent
