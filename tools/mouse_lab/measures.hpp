// What the published tables hold: the ratios and CPU times of both mice, beside a depth-first one's.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "tools/mouse_lab/trial.hpp"

namespace lab {

/// What one player did on one sample.
struct Record {
    double ratio = 0;
    std::vector<double> cpu_ms;  // of each timed game, for the whole process, over pipes
};

struct Measures {
    std::size_t games = 0;
    Record racing;
    Record broken;  // the racing mouse with broken sensors
    Record short_mouse;
    Record depth_first;
};

struct Timing {
    std::string build;      // the folder that holds the programs
    std::size_t games = 0;  // the first ones of a sample, since a game over pipes is slow
    int runs = 1;           // of each game, of which the fastest counts
};

/// Names the sample on standard error as it starts. Requires a Janitor.
Measures measure(const Sample& sample, const Timing& timing);

// Groups of CSV columns, each with the function that fills it for one sample or several.
// A column without a player's name is the racing mouse's.

inline constexpr const char* ratio_columns = "games,short_ratio,ratio,broken_ratio,depth_first_ratio";
std::string ratio_fields(std::span<const Measures> samples);

inline constexpr const char* mean_cpu_columns = "short_cpu_ms,cpu_ms,depth_first_cpu_ms";
std::string mean_cpu_fields(std::span<const Measures> samples);

/// A player's slowest game ÷ the depth-first mouse's slowest, and then the time of that one.
inline constexpr const char* slowest_columns = "short_slowest,slowest,broken_slowest,depth_first_slowest_ms";
std::string slowest_fields(std::span<const Measures> samples);

/// Writes a CSV table, and prints it in columns.
void publish(const std::string& path, const std::string& csv);

}  // namespace lab
