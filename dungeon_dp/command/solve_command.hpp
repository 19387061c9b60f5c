// `dungeon_dp CAVE`: its options, and where each output goes.
#pragma once

#include <string>
#include <vector>

namespace cave {

void solve_command(const std::vector<std::string>& words);

}  // namespace cave
