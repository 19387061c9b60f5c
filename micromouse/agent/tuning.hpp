// Every fitted constant of the mouse, by name. `make tune` writes their values into tuning.cpp.
#pragma once

#include <array>
#include <cstddef>

namespace micromouse::agent {

/// The kinds of maze that the mouse tells apart. Most constants have a value for each, and the mouse
/// blends them by how likely each kind is.
inline constexpr std::size_t kind_count = 8;
using PerKind = std::array<float, kind_count>;

/// The clues that the surroundings of a wall can give (see clues.hpp).
inline constexpr std::size_t clue_count = 158;

/// How to search, and how to run on the map that the search leaves. Most are weights in explorer.cpp.
struct Style {
    PerKind fade;         // the scent that a cell loses, beside the 4 parts that it passes on
    PerKind doubt;        // of -log(chance that the wall is open)
    PerKind travel;       // of the cost of getting there
    PerKind log_travel;   // of its logarithm, which makes the first steps count most
    PerKind turn;         // what a turn counts for in that cost
    PerKind hugging;      // of each reached cell beside the new one
    PerKind outer_leak;   // the power of the chance that scent gets past the map's extent
    PerKind detour_toll;  // times the odds against a wall between reached cells, to count on it on the way
    PerKind forking;      // of leaving a cell that already has two openings

    PerKind new_cell_toll;  // on the way back, for an unknown wall that leads to a new cell
    PerKind loop_toll;      // times the odds against it, for one that leads back into the map
};

struct Tuning {
    Style guided;  // with a reading of the goal's distance
    Style blind;   // without

    PerKind outer_chance;   // that a newly reached row or column is the maze's last
    PerKind start_on_edge;  // the same for the start's own row and column
    PerKind read_after;     // the bad steering, in cells, that makes a reading worth its cost
    PerKind read_per_bit;   // what a bit of information adds to that
    PerKind sprint_scent;   // how near the best the scent straight ahead must be, to sprint on

    PerKind last_leg_toll;  // multiplies the tolls on the last leg, when nothing learnt is of use

    PerKind prior;                             // of each kind
    std::array<PerKind, clue_count> log_odds;  // what each clue adds to the log-odds of "open", in tenths
};

extern const Tuning tuned;

}  // namespace micromouse::agent
