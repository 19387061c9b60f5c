// What to tell the owner of a file in none of our formats.
#pragma once

#include <string>
#include <string_view>

namespace micromouse {

/// Names what the file seems to be, by its `bytes` and its `text`, and lists the formats that are read.
std::string foreign_format(std::string_view bytes, std::string_view text);

}  // namespace micromouse
