#include "tools/mouse_lab/fit.hpp"

#include <cmath>

#include "tools/mouse_lab/constants.hpp"
#include "tools/mouse_lab/trial.hpp"

namespace lab {
namespace {

namespace agent = micromouse::agent;
using micromouse::Pose;
using micromouse::Sensors;

struct Example {
    agent::Clues clues;
    bool open;
};

/// The inner walls that the mouse tries in one game, and those that it could try to close a loop: it
/// seldom does, and must still learn their odds.
std::vector<Example> examples_from(const Maze& maze, Sensors sensors, const Tuning& tuning) {
    std::vector<Example> examples;
    const auto collect = [&](const agent::Agent& mouse, const micromouse::Game& game,
                             micromouse::Command command) {
        const agent::Map& map = mouse.beliefs().map();
        for (int quarters = 0; quarters < 4 && reach(command) > 0 && game.leg() == 0; ++quarters) {
            const Pose wall = turned(mouse.pose(), quarters);
            const Pose truth = turned(game.pose(), quarters);
            const bool of_interest = quarters == 0 || map.reached(ahead(wall));
            if (of_interest && map.is_unknown(wall) && maze.contains(ahead(truth))) {
                examples.push_back({gather_clues(map, wall, 0), maze.is_open(truth.cell, truth.heading)});
            }
        }
        // A sprint tries further walls, which would otherwise be missing from the long straights.
        Pose wall = mouse.pose();
        Pose truth = game.pose();
        for (int passed = 1; passed < reach(command) && maze.is_open(truth.cell, truth.heading); ++passed) {
            wall = advanced(wall);
            truth = advanced(truth);
            if (map.is_unknown(wall) && maze.contains(ahead(truth))) {
                examples.push_back(
                    {gather_clues(map, wall, passed), maze.is_open(truth.cell, truth.heading)});
            }
        }
    };
    play(maze, {.sensors = sensors}, tuning, collect);
    return examples;
}

/// Stochastic gradient ascent with AdaGrad steps, which leave a rare clue near 0.
std::array<double, agent::clue_count> regress(const std::vector<Example>& examples) {
    std::array<double, agent::clue_count> weights{};
    std::array<double, agent::clue_count> squares{};
    shared::Random random(1);
    for (std::size_t left = 8 * examples.size(); left > 0; --left) {
        const Example& example = examples[random.next() % examples.size()];
        double log_odds = 0;
        for (std::size_t clue = 0; clue < weights.size(); ++clue)
            log_odds += example.clues[clue] * weights[clue];
        const double error = (example.open ? 1 : 0) - 1 / (1 + std::exp(-log_odds));
        for (std::size_t clue = 0; clue < weights.size(); ++clue) {
            if (example.clues[clue] == 0) continue;
            const double slope = error * example.clues[clue];
            squares[clue] += slope * slope;
            weights[clue] += 0.3 * slope / std::sqrt(squares[clue] + 1);
        }
    }
    return weights;
}

}  // namespace

Tuning fit_clues(const Tuning& tuning, std::size_t games) {
    Tuning fitted = tuning;
    for (std::size_t kind = 0; kind < agent::kind_count; ++kind) {
        fitted.prior[kind] = kinds()[kind].prior;
        std::vector<std::vector<Example>> by_game(games);
        in_parallel(games, [&](std::size_t game) {
            // A blind mouse meets other walls, and many more of them.
            const Sensors sensors = game % 7 == 0 ? Sensors::broken : Sensors::working;
            by_game[game] = examples_from(kinds()[kind].tuning_maze(game), sensors, tuning);
            // A long game must not outvote the rest.
            if (by_game[game].size() > 1000) by_game[game].resize(1000);
        });
        std::vector<Example> examples;
        for (const auto& some : by_game) examples.insert(examples.end(), some.begin(), some.end());

        const auto weights = regress(examples);
        for (std::size_t clue = 0; clue < agent::clue_count; ++clue) {
            fitted.log_odds[clue][kind] = static_cast<float>(weights[clue]);
        }
    }
    return fitted;
}

}  // namespace lab
