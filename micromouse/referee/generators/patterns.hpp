// Regular mazes, as people draw or script them. They are not in the default tournament.
#pragma once

#include "micromouse/referee/generate.hpp"

namespace micromouse {

std::span<const Family> patterns();

}  // namespace micromouse
