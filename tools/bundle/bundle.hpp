// Gathers a program from its main file. Each `#include "x.hpp"` brings in x.hpp and the x.cpp beside it.
// Paths start at the current folder.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace bundle {

enum class Standard : std::uint8_t { cpp17, cpp20 };

/// The program's files, each after the headers that it includes. First come those whose paths the main
/// file's opening comment names, then the other headers, the other sources, and the main file.
std::vector<std::string> files_of(const std::string& main_file);

/// Those files as one, under that comment. A compiler set below `standard` meets one #error and nothing else.
std::string single_file(const std::string& main_file, Standard standard);

}  // namespace bundle
