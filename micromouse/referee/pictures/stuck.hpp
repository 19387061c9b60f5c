// Where the mouse of a failed game stopped making progress.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "micromouse/referee/pictures/record.hpp"

namespace micromouse {

/// The last stretch of a game, in which the mouse does the same things over and over.
struct Repetition {
    std::size_t start = 0;   // the number of commands before it
    std::size_t period = 0;  // the commands in one round; 0 if they come in no fixed order

    bool operator==(const Repetition&) const = default;
};

/// A shorter stretch may repeat by chance.
inline constexpr std::size_t shortest_repetition = 100;

/// The longest ending that goes at least twice through the same commands, given in the same poses and leg.
/// O(steps).
std::optional<Repetition> repeating_end(const std::vector<Step>& steps);

/// Nothing for a game that was finished, or whose fault lies at its last command. O(steps).
std::optional<Repetition> where_stuck(const Record& record, const Marks& marks);

}  // namespace micromouse
