// The published figures, on the seeded suite: printed, and written as CSV for the report.
#pragma once

#include <string>

namespace lab {

/// Writes mouse_families.csv, with both mice played over pipes from the folder `build`, and mouse_ideas.csv.
void bench(const std::string& build, const std::string& csv_folder);

}  // namespace lab
