// The dynamic programme. Let best(r, c) be the most HP with which the student can stand on cell (r, c).
// Moves go up or left, so a cell is entered from below or from the right, unless the path starts there:
//
//     arrival    = max(best(r + 1, c), best(r, c + 1), the starting HP if (r, c) is a start)
//     best(r, c) = arrival + gain(r, c) if that is above 0, and dead otherwise
//
// Outside the cave best is dead, and the answer is best at F. More HP never closes a way, so the most
// is all that a cell needs to keep. Rows are filled from the bottom up, each from right to left, and a
// row needs only the one below it: O(rows × columns) time, and one row of HP.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>

#include "dungeon_dp/cave.hpp"

namespace cave {

/// So low that no potion revives it.
inline constexpr Hp dead = -infinite;

/// A start is one more way to arrive. Call it on `best` of the row below; true if it is the better way.
inline bool offer_start(Hp& below, Hp starting_hp) {
    const bool better = starting_hp > 0 && starting_hp > below;
    below = better ? starting_hp : below;
    return better;
}

/// Turns `best` of the row below into `best` of this row, and notes the side that each cell is entered by.
inline void climb_row(std::span<const Hp> gains, std::span<Hp> best, std::span<std::uint8_t> from_right) {
    Hp right = dead;
    for (std::size_t column = gains.size(); column-- > 0;) {
        const Hp below = best[column];
        const Hp gain = gains[column];
        const Hp arrival = std::max(below, right);
        from_right[column] = right > below;
        best[column] = right = arrival > -gain ? arrival + gain : dead;
    }
}

}  // namespace cave
