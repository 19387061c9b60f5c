// `dungeon_dp generate`: its options, turned into a recipe.
#pragma once

#include <string>
#include <vector>

namespace cave {

void generate_command(const std::vector<std::string>& words);

}  // namespace cave
