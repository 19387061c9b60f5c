#include "tools/mouse_lab/compare.hpp"

#include <cstdio>

#include "tools/mouse_lab/constants.hpp"

namespace lab {

using micromouse::agent::tuned;

void compare(const std::vector<Sample>& samples, Conditions conditions,
             const std::vector<std::string>& changes) {
    std::vector<Tuning> tunings;
    tunings.reserve(changes.size());
    for (const std::string& each : changes) tunings.push_back(changed(tuned, each));

    for (const Sample& sample : samples) std::printf("%7.7s ", sample.family.c_str());
    std::printf("  ratio\n");
    const auto play_row = [&](const Tuning& tuning) {
        Scores scores = play_all(samples, conditions, tuning);
        for (std::size_t n = 0; n < samples.size(); ++n) std::printf("%7.3f ", ratio(samples[n], scores[n]));
        std::printf("%7.3f", headline(samples, scores));
        return scores;
    };
    const Scores before = play_row(tuned);
    std::printf("\n");
    for (std::size_t n = 0; n < changes.size(); ++n) {
        const Change result = change(before, play_row(tunings[n]));
        std::printf("  %+.2f ± %.2f %%  %s\n", result.percent, result.margin, changes[n].c_str());
        std::fflush(stdout);
    }
}

void print_costs(const std::vector<Sample>& samples, Conditions conditions) {
    std::vector<std::pair<std::string, micromouse::Costs>> families;
    for (const Sample& sample : samples) {
        std::vector<micromouse::Costs> games(sample.mazes.size());
        in_parallel(games.size(),
                    [&](std::size_t n) { games[n] = itemise(sample.mazes[n], conditions, tuned); });
        families.push_back({sample.family, {}});
        for (const micromouse::Costs& game : games) families.back().second += game;
    }
    std::fputs(costs_table("family", families).c_str(), stdout);
}

}  // namespace lab
