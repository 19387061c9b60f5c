// The plan of the second and third legs: the cheapest route to a known cell, where an unknown wall may be
// passed for a toll. In a perfect maze the tolls are prohibitive; among loops they buy shortcuts.
#pragma once

#include "micromouse/agent/beliefs.hpp"
#include "micromouse/agent/search.hpp"

namespace micromouse::agent {

/// `caution` multiplies the tolls. Empty only if the replies have walled the target off. O(map's extent).
Route plan_run(const Beliefs& beliefs, const Style& style, Search& search, Pose mouse, Cell target,
               float caution);

}  // namespace micromouse::agent
