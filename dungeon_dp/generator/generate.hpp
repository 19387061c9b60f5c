// Random caves, written a row at a time, so that one of any size takes the memory of a row.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>

#include "dungeon_dp/cave.hpp"
#include "shared/cell.hpp"

namespace cave {

enum class Outcome {
    any,
    solvable,    // from I, or from the border if there is no I: a random path is made safe
    impossible,  // under both start rules: monsters that nobody survives guard the two ways into F
};

struct Recipe {
    Header header{10, 10, 40};
    int monsters = 25;  // these three are percentages of the cells, and the rest are 0
    int potions = 25;
    int rock = 0;
    int damage = 40;  // of the strongest monster
    int healing = 40;
    std::optional<shared::Cell> entrance;
    shared::Cell exit;
    Outcome outcome = Outcome::any;
    std::uint64_t seed = 1;
};

/// Throws BadInput if no cave fits the recipe.
void check(const Recipe& recipe);

/// Gives `write` the header's line and then each row's. Calls check() first.
/// The same recipe gives the same text on every platform. O(rows × columns).
void generate(const Recipe& recipe, const std::function<void(std::string_view)>& write);

}  // namespace cave
