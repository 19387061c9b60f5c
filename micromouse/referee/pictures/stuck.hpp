// Where a mouse that ran out of commands or of time stopped making progress.
//
// A stuck mouse only comes back to poses that it has had before, where a pose is a cell and a heading. So
// take the last N commands of its last leg and cut them in half. It is stuck in them if each pose of either
// half is in the other too, and the largest such N tells where it began. A spin passes this test, in a fixed
// order or at random. A walk there and back does not, since its halves face opposite ways.
#pragma once

#include <cstddef>
#include <optional>

#include "micromouse/referee/pictures/record.hpp"

namespace micromouse {

/// Fewer commands may pass that test by chance.
inline constexpr std::size_t shortest_stuck_ending = 100;

/// The number of commands before the mouse stuck. Nothing if it never did, or if the game ended in any other
/// way: a crash, for one, lies at the last command. O(steps · log cells).
std::optional<std::size_t> where_stuck(const Record& record);

}  // namespace micromouse
