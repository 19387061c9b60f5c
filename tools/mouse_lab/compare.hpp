// Tables for trying out an idea: what a change is worth, and where the score goes.
#pragma once

#include "tools/mouse_lab/trial.hpp"

namespace lab {

/// A row for the mouse as it is, and one for each list of changes (see changed()), on the same mazes.
void compare(const std::vector<Sample>& samples, Conditions conditions,
             const std::vector<std::string>& changes);

/// The mean of each expense, for each family and leg.
void print_costs(const std::vector<Sample>& samples, Conditions conditions);

}  // namespace lab
