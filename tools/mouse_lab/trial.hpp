// The measure: families of mazes, their ratios, and how sure a difference between two mice is.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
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

/// The first `count` mazes of the family's seeded suite, or as many square ones of a given side.
Sample suite_sample(micromouse::Family family, std::size_t count, std::optional<int> side = {});

/// The suite_sample() of each family.
std::vector<Sample> samples_of(std::span<const micromouse::Family> some, std::size_t count,
                               std::optional<int> side = {});

/// The maze files of a folder. They are used again with the other starting headings, up to `count` mazes.
Sample folder_sample(const std::string& folder, std::size_t count);

/// A score for each maze of each sample.
using Scores = std::vector<std::vector<double>>;
Scores score_all(const std::vector<Sample>& samples,
                 const std::function<double(const Maze&, std::size_t)>& score);
Scores play_all(const std::vector<Sample>& samples, Conditions conditions, const Tuning& tuning);
Scores play_all_short(const std::vector<Sample>& samples, Conditions conditions);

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
