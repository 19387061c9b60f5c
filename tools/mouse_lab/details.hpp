// The slower figures: what each of the racing mouse's ideas is worth, and large and regular mazes.
#pragma once

#include <cstddef>
#include <string>

namespace lab {

/// Prints two tables, and writes them as CSV files. The arguments are those of bench().
void details(const std::string& build, const std::string& csv_folder, std::size_t games);

}  // namespace lab
