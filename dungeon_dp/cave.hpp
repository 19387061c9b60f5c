// The words of the cave problem, and its limits.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace cave {

using Hp = std::int64_t;

inline constexpr int max_side = 1'000'000;
inline constexpr std::int64_t max_cells = 2'000'000'000;
inline constexpr Hp max_value = 1'000'000'000;  // of a cell or the starting HP, with either sign

/// Far more than the 2·10^15 that a path can gain or lose, yet two of these add up without overflow.
inline constexpr Hp infinite = Hp{1} << 61;

/// The gain of a rock cell: a monster that nobody survives.
inline constexpr Hp rock = -infinite;

/// A gain as cave files write it: -20, 0, +20, or X.
inline std::string spelled(Hp gain) {
    if (gain == rock) return "X";
    return gain > 0 ? '+' + std::to_string(gain) : std::to_string(gain);
}

enum class StartRule {
    entrance,  // at I; a cave without one falls back on the next rule
    border,    // at the best border cell other than F
};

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
