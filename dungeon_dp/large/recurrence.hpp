// The recurrence of textbook.hpp, a row at a time. A row needs only the one below it, so one row of HP
// is all that a large cave keeps of the table.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>

#include "dungeon_dp/cave.hpp"

namespace cave {

/// A start is one more way to arrive. Call it on `best` of the row below; true if it is the better way.
inline bool offer_start(Hp& below, Hp starting_hp) {
    const bool better = starting_hp > 0 && starting_hp > below;
    below = better ? starting_hp : below;
    return better;
}

/// Turns `best` of the row below into `best` of this row, and notes the side that each cell is entered by.
inline void climb_row(std::span<const Hp> gains, std::span<Hp> best, std::span<std::uint8_t> from_right) {
    // Each cell waits for `right`, so it is passed on before the test for death, and must beat 0 instead.
    Hp right = dead;
    for (std::size_t column = gains.size(); column-- > 0;) {
        const Hp below = best[column];
        const bool right_is_better = right > std::max(below, Hp{0});
        right = (right_is_better ? right : below) + gains[column];
        from_right[column] = right_is_better;
        best[column] = right > 0 ? right : dead;
    }
}

}  // namespace cave
