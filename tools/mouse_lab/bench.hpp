// The published figures: both mice beside a depth-first one, and what each of the racing mouse's ideas is
// worth.
#pragma once

#include <cstddef>
#include <string>

namespace lab {

/// Prints three tables, and writes them as CSV files. `build` holds the programs. The suite has `games`
/// mazes of each family, and the other tables grow in proportion.
void bench(const std::string& build, const std::string& csv_folder, std::size_t games);

}  // namespace lab
