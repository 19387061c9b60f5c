// One game against a program, over pipes.
#pragma once

#include <array>
#include <cstdint>

#include "micromouse/referee/match/conversation.hpp"
#include "micromouse/referee/match/costs.hpp"
#include "micromouse/referee/match/mouse.hpp"
#include "micromouse/referee/maze_file.hpp"
#include "micromouse/referee/process/process.hpp"

namespace micromouse {

struct MatchSettings {
    Conditions conditions{};
    TimeLimits limits{};
    ErrorOutput errors = ErrorOutput::discarded;
    bool itemised = false;
};

struct MatchResult {
    Ruling ruling;
    std::array<std::int64_t, leg_count> leg_costs{};  // as far as the game went
    Seconds cpu_time{};
    Costs costs{};  // if itemised

    std::int64_t score() const { return leg_costs[0] + leg_costs[1] + leg_costs[2]; }
};

/// Whatever the mouse does, this returns, and the mouse's process group is gone by then. Safe in several
/// threads at once. A Janitor covers Ctrl-C.
MatchResult play_match(const Maze& maze, const Mouse& mouse, const MatchSettings& settings,
                       const Spectator& spectator = {});

}  // namespace micromouse
