#include "tools/mouse_lab/trial.hpp"

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <numeric>

#include "micromouse/referee/bound.hpp"
#include "micromouse/referee/maze_file.hpp"
#include "micromouse/referee/tournament/standings.hpp"
#include "shared/program.hpp"

namespace lab {
namespace {

double sum(const std::vector<double>& values) {
    return std::accumulate(values.begin(), values.end(), 0.0);
}

Sample make_sample(std::string family, std::size_t count, const std::function<Maze(std::size_t)>& maze) {
    Sample sample{std::move(family), std::vector(count, Maze(1, 1)), std::vector<double>(count)};
    in_parallel(count, [&](std::size_t number) {
        sample.mazes[number] = maze(number);
        sample.bounds[number] = static_cast<double>(bound(sample.mazes[number]));
    });
    return sample;
}

}  // namespace

Sample suite_sample(micromouse::Family family, std::size_t count, std::optional<int> side) {
    if (side) family.least_side = family.most_side = *side;
    return make_sample(std::string(family.name), count,
                       [&](std::size_t number) { return suite_maze(family, number); });
}

std::vector<Sample> samples_of(std::span<const micromouse::Family> some, std::size_t count,
                               std::optional<int> side) {
    std::vector<Sample> samples;
    for (const micromouse::Family& family : some) samples.push_back(suite_sample(family, count, side));
    return samples;
}

Sample folder_sample(const std::string& folder, std::size_t count) {
    const std::vector<micromouse::Round> files = micromouse::rounds_from({folder});
    if (files.empty()) throw shared::BadInput(folder + " holds no maze");
    const std::size_t headings = std::clamp<std::size_t>(count / files.size(), 1, 4);
    return make_sample(files.front().family, headings * files.size(), [&](std::size_t number) {
        Maze maze = micromouse::load_maze(files[number / headings].maze);
        maze.start.heading = turned(maze.start.heading, static_cast<int>(number % headings));
        return maze;
    });
}

Scores score_all(const std::vector<Sample>& samples,
                 const std::function<double(const Maze&, std::size_t)>& score) {
    Scores all;
    for (const Sample& sample : samples) {
        std::vector<double>& scores = all.emplace_back(sample.mazes.size());
        in_parallel(scores.size(),
                    [&](std::size_t number) { scores[number] = score(sample.mazes[number], number); });
    }
    return all;
}

Scores play_all(const std::vector<Sample>& samples, Conditions conditions, const Tuning& tuning) {
    return score_all(samples, [&](const Maze& maze, std::size_t number) {
        return play(maze, {conditions.rules, conditions.sensors, number}, tuning);
    });
}

Scores play_all_short(const std::vector<Sample>& samples, Conditions conditions) {
    return score_all(samples, [&](const Maze& maze, std::size_t number) {
        return play_short(maze, {conditions.rules, conditions.sensors, number});
    });
}

double ratio(const Sample& sample, const std::vector<double>& scores) {
    return sum(scores) / sum(sample.bounds);
}

double headline(const std::vector<Sample>& samples, const Scores& scores) {
    std::vector<double> ratios(samples.size());
    std::transform(samples.begin(), samples.end(), scores.begin(), ratios.begin(), ratio);
    return micromouse::headline_ratio(ratios);
}

// The delta method: a maze adds its share of one total and takes away its share of the other.
Change change(const Scores& before, const Scores& after) {
    std::vector<double> factors;
    double variance = 0;
    for (std::size_t family = 0; family < before.size(); ++family) {
        const double old_total = sum(before[family]);
        const double new_total = sum(after[family]);
        factors.push_back(new_total / old_total);
        for (std::size_t maze = 0; maze < before[family].size(); ++maze) {
            variance += std::pow(after[family][maze] / new_total - before[family][maze] / old_total, 2);
        }
    }
    const auto families = static_cast<double>(before.size());
    const double factor = micromouse::headline_ratio(factors);
    return {100 * (factor - 1), 100 * factor * 1.96 * std::sqrt(variance) / families};
}

}  // namespace lab
