// The answer. Let best(r, c) be the most HP with which the hero can stand on cell (r, c). Moves go up
// or left, so a cell is entered from below or from the right, unless the path starts there:
//
//     arrival    = max(best(r + 1, c), best(r, c + 1), the starting HP if (r, c) is a start)
//     best(r, c) = arrival + gain(r, c) if both that and arrival are above 0, and dead otherwise
//
// More HP never closes a way, so the most is all that a cell needs to keep. The table is filled from the
// bottom right, and the answer is best at F. O(rows × columns) time and memory.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "shared/cell.hpp"

namespace cave {

using shared::Cell;
using Hp = std::int64_t;
using Table = std::vector<std::vector<Hp>>;  // [row][column]

inline constexpr Hp max_value = 1'000'000'000;  // of a cell or the starting HP, with either sign
inline constexpr Hp infinite = Hp{1} << 61;     // beyond any path's sum, yet two add up without overflow
inline constexpr Hp rock = -infinite;           // as a gain: a monster that nobody survives
inline constexpr Hp dead = -infinite;           // as HP: so low that no potion revives it

enum class StartRule {
    entrance,  // at I; a cave without one falls back on the next rule
    border,    // at the best border cell other than F
};

struct Cave {
    Table gains;  // what entering each cell adds to the HP; a rectangle
    Hp hp = 0;
    std::optional<Cell> entrance;
    Cell exit;
};

struct Solution {
    StartRule rule = StartRule::border;  // the rule that applied
    std::optional<Hp> hp_left;           // none if no path survives
    std::vector<Cell> path;              // from the start to F
};

/// Outside the cave, every gain is rock and every best is dead.
inline Hp entry(const Table& table, int row, int column) {
    const auto r = static_cast<std::size_t>(row);  // -1 wraps round to past the end
    const auto c = static_cast<std::size_t>(column);
    return r < table.size() && c < table[r].size() ? table[r][c] : -infinite;
}

/// The HP of a hero who starts at (r, c), before entering it; dead if the rule allows no start there.
inline Hp hp_at_start(const Cave& cave, StartRule rule, int r, int c) {
    if (rule == StartRule::entrance && cave.entrance) return Cell{r, c} == *cave.entrance ? cave.hp : dead;
    const bool on_border = entry(cave.gains, r - 1, c) == rock || entry(cave.gains, r + 1, c) == rock ||
                           entry(cave.gains, r, c - 1) == rock || entry(cave.gains, r, c + 1) == rock;
    return on_border && !(Cell{r, c} == cave.exit) ? cave.hp : dead;
}

inline Table best_table(const Cave& cave, StartRule rule) {
    Table best = cave.gains;  // for its shape
    for (int r = static_cast<int>(best.size()) - 1; r >= 0; --r) {
        std::vector<Hp>& row = best[static_cast<std::size_t>(r)];
        for (int c = static_cast<int>(row.size()) - 1; c >= 0; --c) {
            const Hp arrival =
                std::max({entry(best, r + 1, c), entry(best, r, c + 1), hp_at_start(cave, rule, r, c)});
            const Hp after = arrival + entry(cave.gains, r, c);
            row[static_cast<std::size_t>(c)] = arrival > 0 && after > 0 ? after : dead;
        }
    }
    return best;
}

/// Fills the table, then walks back from F, asking each cell which of the three ways gave its arrival.
inline Solution solve(const Cave& cave, StartRule rule) {
    const StartRule applied = cave.entrance ? rule : StartRule::border;
    const Table best = best_table(cave, rule);
    const Hp hp_left = entry(best, cave.exit.row, cave.exit.column);
    if (hp_left == dead) return {applied, std::nullopt, {}};

    std::vector<Cell> path{cave.exit};
    while (true) {
        const auto [r, c] = path.back();
        const Hp arrival = entry(best, r, c) - entry(cave.gains, r, c);
        const bool from_below = arrival == entry(best, r + 1, c);
        if (!from_below && arrival == hp_at_start(cave, rule, r, c)) break;
        path.push_back(from_below ? Cell{r + 1, c} : Cell{r, c + 1});
    }
    return {applied, hp_left, {path.rbegin(), path.rend()}};
}

}  // namespace cave
