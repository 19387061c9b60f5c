// The measure: families of mazes, their ratios, and how sure a difference between two mice is.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "micromouse/referee/generate.hpp"
#include "tools/mouse_lab/arena.hpp"

namespace lab {

using micromouse::family_named;

struct Sample {
    std::string family;
    std::vector<Maze> mazes;
    std::vector<double> bounds;
};

/// Tuning draws its mazes from this number on, so that no published figure is measured on them.
inline constexpr std::uint64_t first_tuning_maze = 1'000'000'000;

/// The first `count` mazes of the family's seeded suite.
Sample suite_sample(const micromouse::Family& family, std::size_t count);

/// The maze files of a folder. They are used again with the other starting headings, up to `count` mazes.
Sample folder_sample(const std::string& folder, std::size_t count);

/// A score for each maze of each sample.
using Scores = std::vector<std::vector<double>>;
Scores play_all(const std::vector<Sample>& samples, Conditions conditions, const Tuning& tuning);

double ratio(const Sample& sample, const std::vector<double>& scores);

/// The geometric mean of the samples' ratios.
double headline(const std::vector<Sample>& samples, const Scores& scores);

/// The change of the headline, and half the width of its 95 % confidence interval, both in per cent.
struct Change {
    double percent = 0;
    double margin = 0;
};

/// Both mice must have played the same mazes: the interval comes from the differences, maze by maze.
Change change(const Scores& before, const Scores& after);

}  // namespace lab
