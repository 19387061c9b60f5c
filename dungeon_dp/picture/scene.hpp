// A solved cave, small enough to hold whole, with what each cell of a picture shows.
#pragma once

#include <optional>
#include <string>

#include "dungeon_dp/cave.hpp"
#include "shared/grid.hpp"

namespace cave {

struct Tile {
    std::string label;  // I, F, X or the gain
    Hp gain = 0;
    std::optional<Hp> best;  // the DP table's entry; none if nobody gets here alive
    bool on_path = false;
};

struct Scene {
    shared::Grid<Tile> tiles;
    Solution solution;
};

/// O(rows × columns) time and memory.
Scene make_scene(const Cave& cave, const Solution& solution);

}  // namespace cave
