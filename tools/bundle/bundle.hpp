// Gathers a program from its main file: each `#include "x.hpp"` brings in x.hpp, and x.cpp if there is one.
#pragma once

#include <string>
#include <vector>

namespace bundle {

/// The program's files in an order that compiles: each header after those that it includes, then the
/// sources, and `main_file` last. Paths start at the current folder.
std::vector<std::string> files_of(const std::string& main_file);

/// Those files as one, comments and all, with the standard includes gathered at the top.
std::string single_file(const std::string& main_file);

}  // namespace bundle
