// The generator's options, turned into a recipe.
#pragma once

#include <string>
#include <vector>

namespace cave {

/// `name` is how the user calls it, for the help and the messages.
void generate_command(const std::string& name, const std::vector<std::string>& words);

}  // namespace cave
