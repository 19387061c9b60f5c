// A whole game as one picture.
#pragma once

#include <string>

#include "micromouse/referee/pictures/record.hpp"

namespace micromouse {

/// Plain SVG with its own background, for a README or a report. O(steps + cells).
std::string still_picture(const Record& record);

}  // namespace micromouse
