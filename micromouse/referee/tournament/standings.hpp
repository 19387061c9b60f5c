// What a tournament's games add up to, for people and for spreadsheets.
#pragma once

#include <string>
#include <vector>

#include "micromouse/referee/tournament/tournament.hpp"

namespace micromouse {

/// The geometric mean of the families' ratios, of which there is at least one.
double headline_ratio(const std::vector<double>& ratios);

/// For each mouse: its families, its headline ratio, any costs and its worst games. Then the ranking of
/// several mice.
std::string standings_text(const std::vector<Round>& rounds, const std::vector<Mouse>& mice);

/// A header and a row a game.
std::string standings_csv(const std::vector<Round>& rounds, const std::vector<Mouse>& mice, bool itemised);

}  // namespace micromouse
