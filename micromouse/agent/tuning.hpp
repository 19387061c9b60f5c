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
    PerKind work;         // the moves that exploring behind any wall costs, beside those that lead to it
    PerKind travel;       // of each move that leads to it
    PerKind turn;         // what a turn counts for among those moves
    PerKind doubt;        // of -log(chance that the wall is open)
    PerKind outer_doubt;  // of -log(chance that the maze goes on there)
    PerKind forking;      // of each cell that the mouse has gone per fork, for a wall that is a fork

    PerKind new_cell_toll;  // on the later legs, for an unknown wall of a new cell
    float outer_chance;     // that a newly reached row or column is the last of a small maze
    float start_on_edge;    // the same for the start's own row and column
};

struct Tuning {
    Style guided;  // with a reading of the goal's distance
    Style blind;   // without

    PerKind distance;     // the weight of each cell by which a wall's field exceeds the lowest
    PerKind gap;          // of the logarithm of the same
    PerKind outer_toll;   // in cells of the field, for crossing a likely outer wall
    PerKind drag;         // in cells of the field, for a step beside an untried wall; a shut one takes it off
    PerKind sprint_gain;  // the cells that the field must fall straight ahead, to sprint on
    PerKind read_after;   // the wasted steering, in cells, that makes a reading worth its cost

    // A route pays a toll, in moves, for counting on an unknown wall.
    PerKind detour_toll;  // between reached cells on a blind first leg, times the odds against it
    float loop_toll;      // the same on the later legs
    float toll_per_bump;  // the share by which each bump of a later leg raises its tolls
    float last_leg_toll;  // multiplies them when nothing learnt is of use any more

    float squareness;     // how nearly a diagonal of the field costs two steps, in a regular maze
    float learning_rate;  // of the habits

    PerKind prior;                             // of each kind
    std::array<PerKind, clue_count> log_odds;  // what each clue adds to the log-odds of "open"
};

extern const Tuning tuned;

}  // namespace micromouse::agent
