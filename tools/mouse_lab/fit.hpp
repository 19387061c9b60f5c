// Fits the wall model: a logistic regression for each kind, on the walls that the mouse meets in play.
#pragma once

#include <cstddef>

#include "micromouse/agent/tuning.hpp"

namespace lab {

/// `tuning` with new log_odds, from `games` games of each kind.
micromouse::agent::Tuning fit_clues(const micromouse::agent::Tuning& tuning, std::size_t games);

}  // namespace lab
