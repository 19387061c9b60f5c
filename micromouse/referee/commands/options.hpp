// The options that several of the referee's commands share. Every fault is a BadInput.
#pragma once

#include <string>
#include <vector>

#include "micromouse/referee/commands/commands.hpp"
#include "micromouse/referee/match/match.hpp"

namespace micromouse {

/// The one operand, which `what` describes.
const std::string& sole_operand(const shared::Arguments& arguments, const std::string& what);

inline constexpr Option start_option{"--start", "ROW,COLUMN",
                                     "in place of the file's start; 0,0 is the top left"};
inline constexpr Option heading_option{"--heading", "HEADING", "north, east, south or west"};
inline constexpr Option goal_option{"--goal", "ROW,COLUMN", "in place of the file's goal"};
Overrides read_overrides(const shared::Arguments& arguments);

inline constexpr Option rules_option{"--rules", "RULES",
                                     "when a leg ends: walk (default), stop, touch or halt"};
inline constexpr Option sensors_option{"--sensors", "SENSORS", "working (default), broken or flaky"};
inline constexpr Option timeout_option{"--timeout", "SECONDS", "how long to wait for a command (default 5)"};
inline constexpr Option time_limit_option{"--time-limit", "SECONDS",
                                          "how long a whole game may take, as on the judge"};
inline constexpr Option costs_option{"--costs", "",
                                     "split each leg into turns, bumps, readings, moves and dead ends"};
MatchSettings read_settings(const shared::Arguments& arguments);

inline constexpr Option mouse_option{"--mouse", "COMMAND",
                                     "the program that plays (default: ours); a tournament takes several"};
std::vector<Mouse> read_mice(const shared::Arguments& arguments, const std::string& invoked_as);

inline constexpr Option trace_option{"--trace", "", "print each command, its reply and the maze"};

}  // namespace micromouse
