// The main figures: both mice beside a depth-first one on the suite, and their slowest games.
#pragma once

#include <cstddef>
#include <string>

namespace lab {

/// Prints two tables, and writes them as CSV files. `build` holds the programs. The suite has `games`
/// mazes of each family, and every other sample grows in proportion.
void bench(const std::string& build, const std::string& csv_folder, std::size_t games);

/// A CSV table of each mouse's total score in a few seeded games of every family and pattern. It is kept with
/// the published tables, and a hand-in plays those games again to tell whether a mouse has changed since.
std::string totals_csv();

}  // namespace lab
