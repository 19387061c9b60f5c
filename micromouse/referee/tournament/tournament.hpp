// Many games at once: every mouse on every maze, on every core.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "micromouse/referee/match/match.hpp"

namespace micromouse {

/// A maze and the games on it.
struct Round {
    std::string maze;  // as load_maze() takes it
    std::string family;
    std::string fault{};  // why it is no maze; then there are no games
    std::int64_t bound = 0;
    std::vector<MatchResult> games{};  // one for each mouse
};

/// The files that `paths` name, and those in and below the folders, except hidden ones. A file's family is
/// the folder that holds it.
std::vector<Round> rounds_from(const std::vector<std::string>& paths);

/// The published part of the seeded suite.
std::vector<Round> suite_rounds();

/// A mouse that runs out of time this often, and has finished no game, sits out the rest.
inline constexpr int most_stalls = 8;

/// Fills in each round, showing progress on a terminal.
void play_rounds(std::vector<Round>& rounds, const std::vector<Mouse>& mice, const MatchSettings& settings);

}  // namespace micromouse
