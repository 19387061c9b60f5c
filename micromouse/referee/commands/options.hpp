// The options that several of the referee's commands share. Every fault is a BadInput.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "micromouse/referee/match/match.hpp"
#include "micromouse/referee/maze_file.hpp"
#include "shared/arguments.hpp"

namespace micromouse {

/// The one operand, which `what` describes.
const std::string& sole_operand(const shared::Arguments& arguments, const std::string& what);

/// Two whole numbers with `separator` between them, as in 3,4 or 16x16.
std::optional<std::pair<int, int>> parse_pair(std::string_view text, char separator);

/// --start, --heading and --goal.
Overrides read_overrides(const shared::Arguments& arguments);

/// --rules, --sensors and --timeout.
MatchSettings read_settings(const shared::Arguments& arguments);

/// Every --mouse, or else ours.
std::vector<Mouse> read_mice(const shared::Arguments& arguments, const std::string& invoked_as);

}  // namespace micromouse
