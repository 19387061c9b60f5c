// One game against a program, over pipes.
#pragma once

#include <array>
#include <cstdint>

#include "micromouse/referee/match/conversation.hpp"
#include "micromouse/referee/match/mouse.hpp"
#include "micromouse/referee/process/process.hpp"

namespace micromouse {

struct MatchSettings {
    Conditions conditions{};
    Seconds patience{5};  // for each command, and for the exit
    ErrorOutput errors = ErrorOutput::discarded;
};

struct MatchResult {
    Ruling ruling;
    std::array<std::int64_t, leg_count> leg_costs{};  // as far as the game went
    Seconds cpu_time{};

    std::int64_t score() const { return leg_costs[0] + leg_costs[1] + leg_costs[2]; }
};

/// Whatever the mouse does, this returns, and the mouse's process group is gone by then. Safe in several
/// threads at once. A Janitor covers Ctrl-C.
MatchResult play_match(const Maze& maze, const Mouse& mouse, const MatchSettings& settings = {},
                       const Spectator& spectator = {});

}  // namespace micromouse
