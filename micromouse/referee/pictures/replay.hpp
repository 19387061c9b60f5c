// A game as a web page that plays it back. The page's own sources are in ../page/.
#pragma once

#include <string>

#include "micromouse/referee/pictures/record.hpp"

namespace micromouse {

/// One file that needs no other, and no network. O(steps + cells).
std::string replay_page(const Record& record);

}  // namespace micromouse
