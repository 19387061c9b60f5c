// Every fitted number of the mouse, by name. `make tune` writes their values into tuning.cpp.
#pragma once

#include "micromouse/agent/belief/clues.hpp"

namespace micromouse::agent {

/// The kinds of maze that the mouse tells apart. Where a constant has a value for each, the mouse takes
/// their mean, weighted by how likely each kind is. The last kind follows some rule of its own.
inline constexpr std::size_t kind_count = 8;
inline constexpr std::size_t regular_kind = kind_count - 1;
using PerKind = std::array<float, kind_count>;

/// What the mouse does differently with and without a reading.
struct Style {
    // The weights of plan/rating.hpp.
    PerKind work;         // the moves spent behind any wall, which are added to those that lead to it
    PerKind travel;       // multiplies the moves that lead to the wall
    PerKind turn;         // what a turn counts for among those moves
    PerKind doubt;        // multiplies -log(chance that the wall is open)
    PerKind outer_doubt;  // multiplies -log(chance that the maze goes on there)
    PerKind forking;      // for a wall that is a fork, multiplies the cells gone for each fork so far

    PerKind new_cell_toll;  // on the later legs, for an unknown wall of a new cell
    float outer_chance;     // the chance that a newly reached row or column is the last of a small maze
    float start_on_edge;    // the same for the start's own row and column
};

struct Tuning {
    Style guided;  // with a reading of the goal's distance
    Style blind;   // without

    PerKind distance;     // multiplies the cells by which a wall's field exceeds the lowest
    PerKind gap;          // multiplies the logarithm of the same
    PerKind outer_toll;   // in cells of the field, for crossing a likely outer wall
    PerKind drag;         // in cells of the field, for a step beside an untried wall; a shut one takes it off
    PerKind sprint_gain;  // the cells that the field must fall straight ahead, to sprint on
    PerKind read_after;   // the mouse reads again once a reading would have saved this many cells

    // A route pays a toll, in moves, for counting on an unknown wall. The first two are for a wall between
    // reached cells, and are multiplied by the odds that it is shut.
    PerKind detour_toll;  // on a first leg without readings
    float loop_toll;      // on the later legs
    float toll_per_bump;  // the share by which each bump of a later leg raises its tolls
    float last_leg_toll;  // multiplies them on the last leg, where a bump teaches nothing of later use

    float squareness;     // how nearly a diagonal of the field costs two steps, in a regular maze
    float learning_rate;  // of the habits

    PerKind prior;                             // how likely each kind is at the start
    std::array<PerKind, clue_count> log_odds;  // what each clue adds to the log-odds of "open"
};

extern const Tuning tuned;

}  // namespace micromouse::agent
