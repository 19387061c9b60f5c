// Many games at once: every mouse on every maze, on every core.
#pragma once

#include <cstdint>
#include <optional>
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

/// The mazes that `paths` name, as files, as folders or as parts of the suite: the first `games` of each
/// family. A file's family is the folder that holds it. Hidden files and C programs in a folder are left out.
std::vector<Round> rounds_from(const std::vector<std::string>& paths, std::optional<int> games = {});

/// Every family of the seeded suite; without `games`, its published part.
std::vector<Round> suite_rounds(std::optional<int> games);

/// A mouse that runs out of time this often, and has finished no game, sits out the rest.
inline constexpr int most_stalls = 8;

/// Fills in each round, showing progress on a terminal.
void play_rounds(std::vector<Round>& rounds, const std::vector<Mouse>& mice, const MatchSettings& settings);

}  // namespace micromouse
