// Where a mouse that ran out of commands or of time stopped making progress.
//
// The mouse has stuck in the longest ending of the game, within one leg, whose two halves have the same
// poses. A walk there and back is no such ending, since its halves face opposite ways. The order of the poses
// does not matter, so a mouse that spins at random is found too.
#pragma once

#include <cstddef>
#include <optional>

#include "micromouse/referee/pictures/record.hpp"

namespace micromouse {

/// Both count commands from the start of the game.
struct Stuck {
    std::size_t start = 0;  // those before the mouse stuck
    std::size_t seen = 0;   // those that are enough to show all that it does from then on

    bool operator==(const Stuck&) const = default;
};

/// A shorter ending may have such halves by chance.
inline constexpr std::size_t shortest_stuck_ending = 100;

/// Nothing if there is no such ending, or if the game ended in any other way: a crash, for one, lies at the
/// last command. O(steps · log cells).
std::optional<Stuck> where_stuck(const Record& record);

}  // namespace micromouse
