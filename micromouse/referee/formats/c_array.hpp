// The bytes of a .maz file, written as an array in C.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "micromouse/referee/formats/lines.hpp"

namespace micromouse {

/// Nothing unless some braces outside the comments hold a long list of numbers. Throws MazeFault.
std::optional<std::string> bytes_of_c_array(const std::vector<Line>& lines);

}  // namespace micromouse
