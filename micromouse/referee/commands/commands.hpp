// The referee's four commands. Each reads its options, prints, and returns the exit status.
#pragma once

#include <string>

#include "shared/arguments.hpp"

namespace micromouse {

/// `invoked_as` is argv[0], which leads to the default mouse.
int play_command(const shared::Arguments& arguments, const std::string& invoked_as);
int tournament_command(const shared::Arguments& arguments, const std::string& invoked_as);
int generate_command(const shared::Arguments& arguments);
int judge_command(const shared::Arguments& arguments);

}  // namespace micromouse
