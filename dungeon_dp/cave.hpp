// A cave that is too large to hold: its limits, its header, and one row of it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "dungeon_dp/textbook.hpp"

namespace cave {

inline constexpr int max_side = 1'000'000;
inline constexpr std::int64_t max_cells = 2'000'000'000;

/// A gain as cave files write it: -20, 0, +20, or X.
inline std::string spelled(Hp gain) {
    if (gain == rock) return "X";
    return gain > 0 ? '+' + std::to_string(gain) : std::to_string(gain);
}

struct Header {
    int rows = 0;
    int columns = 0;
    Hp hp = 0;
};

struct Row {
    std::vector<Hp> gains;        // what entering each cell adds to the HP
    std::optional<int> entrance;  // the column of I, if it is in this row
    std::optional<int> exit;      // the column of F, likewise
    bool has_rock = false;

    friend bool operator==(const Row&, const Row&) = default;
};

/// A row and the two next to it, in either order. A neighbour is null beyond the cave's edge.
struct RowInCave {
    int index;
    const Row& row;
    const Row* previous;
    const Row* next;
};

}  // namespace cave
