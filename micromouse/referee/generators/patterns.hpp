// Regular mazes, as a teacher draws or scripts them. They are not in the default tournament.
#pragma once

#include "micromouse/referee/generate.hpp"

namespace micromouse {

std::span<const Family> patterns();

}  // namespace micromouse
