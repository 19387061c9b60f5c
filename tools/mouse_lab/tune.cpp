#include "tools/mouse_lab/tune.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "shared/terminal.hpp"
#include "tools/mouse_lab/constants.hpp"
#include "tools/mouse_lab/trial.hpp"

namespace lab {
namespace {

using micromouse::Sensors;
using micromouse::agent::kind_count;

constexpr double nudge = 0.08;  // on a constant's scale from 0 to 1
constexpr double first_step = 0.014;
constexpr double last_step = 0.007;

/// A number for each constant and kind.
using Table = std::vector<std::array<double, kind_count>>;

std::vector<Constant> movable(Tuning& tuning, Sensors sensors) {
    std::vector<Constant> constants = constants_of(tuning);
    std::erase_if(constants, [&](const Constant& constant) {
        return constant.name.starts_with("blind.") != (sensors == Sensors::broken);
    });
    return constants;
}

/// Bit n of `signs` says which way constant n is nudged.
double sign_of(std::uint64_t signs, std::size_t constant) {
    return ((signs >> constant) & 1U) != 0 ? 1 : -1;
}

/// A blind game's score, with the mean over every goal in place of its own first leg.
double steady_blind_score(const Maze& maze, const Tuning& tuning, const Watcher& watcher) {
    const auto expenses = itemise(maze, {.sensors = Sensors::broken}, tuning).spent;
    double score = mean_blind_search(maze, tuning, watcher);
    for (const auto& leg : {expenses[1], expenses[2]}) score = std::accumulate(leg.begin(), leg.end(), score);
    return score;
}

struct Pair {
    std::uint64_t signs = 0;
    double mean = 0;
    double difference = 0;
    std::array<double, kind_count> shares{};  // how much each kind's constants were in use
};

class Tuner {
public:
    Tuner(Tuning start, Sensors sensors) : start_(start), sensors_(sensors) {
        for (const Constant& constant : movable(start, sensors)) {
            std::transform(constant.values->begin(), constant.values->end(), places_.emplace_back().begin(),
                           [&](float value) { return constant.place_of(value); });
        }
    }

    Tuning tuning(std::uint64_t signs = 0, double shift = 0) const {
        Tuning result = start_;
        const std::vector<Constant> constants = movable(result, sensors_);
        for (std::size_t n = 0; n < constants.size(); ++n) {
            for (std::size_t kind = 0; kind < kind_count; ++kind) {
                (*constants[n].values)[kind] =
                    constants[n].value_at(places_[n][kind] + shift * sign_of(signs, n));
            }
        }
        return result;
    }

    /// Moves each constant by `step` for each standard error of its slope.
    void improve(std::size_t mazes, shared::Random& random, double step) {
        Table slopes(places_.size());
        std::array<double, kind_count> variances{};
        for (std::size_t source = 0; source < kind_count; ++source) {
            const std::vector<Pair> pairs = play_pairs(
                kinds()[source], start_.prior[source] * kind_count * static_cast<double>(mazes), random);
            double mean = 0;
            for (const Pair& pair : pairs) mean += pair.mean / static_cast<double>(pairs.size());
            for (const Pair& pair : pairs) {
                for (std::size_t kind = 0; kind < kind_count; ++kind) {
                    // The square root tames the long games, whose noise would drown the others.
                    const double credit = pair.shares[kind] * pair.difference / std::sqrt(pair.mean * mean);
                    variances[kind] += credit * credit;
                    for (std::size_t n = 0; n < slopes.size(); ++n)
                        slopes[n][kind] += credit * sign_of(pair.signs, n);
                }
            }
        }
        for (std::size_t n = 0; n < slopes.size(); ++n) {
            for (std::size_t kind = 0; kind < kind_count; ++kind) {
                const double errors =
                    std::clamp(slopes[n][kind] / std::sqrt(variances[kind] + 1e-12), -3.0, 3.0);
                places_[n][kind] = std::clamp(places_[n][kind] - step * errors, 0.0, 1.0);
            }
        }
    }

    void remember() { visited_.push_back(places_); }

    /// Moves to the mean of the places that were remembered, which is less noisy than the last of them.
    void settle() {
        for (std::size_t n = 0; n < places_.size() && !visited_.empty(); ++n) {
            for (std::size_t kind = 0; kind < kind_count; ++kind) {
                double total = 0;
                for (const Table& places : visited_) total += places[n][kind];
                places_[n][kind] = total / static_cast<double>(visited_.size());
            }
        }
    }

private:
    std::vector<Pair> play_pairs(const Kind& kind, double count, shared::Random& random) const {
        std::vector<Pair> pairs(static_cast<std::size_t>(std::ceil(count)));
        for (Pair& pair : pairs) pair.signs = random.next();
        in_parallel(pairs.size(), [&](std::size_t number) {
            Pair& pair = pairs[number];
            const micromouse::Family& family = family_named(kind.families[number % kind.families.size()]);
            const Maze maze = suite_maze(family, first_tuning_maze + pair.signs / 2);
            double commands = 0;
            const Watcher add_shares = [&](const auto& mouse, const auto& /*game*/, auto /*command*/) {
                for (std::size_t each = 0; each < kind_count; ++each)
                    pair.shares[each] += mouse.beliefs().habits().shares()[each];
                ++commands;
            };
            const auto cost = [&](double shift) {
                const Tuning nudged = tuning(pair.signs, shift);
                return sensors_ == Sensors::broken ? steady_blind_score(maze, nudged, add_shares)
                                                   : play(maze, {}, nudged, add_shares);
            };
            const double up = cost(nudge);
            const double down = cost(-nudge);
            pair.mean = (up + down) / 2;
            pair.difference = up - down;
            for (double& share : pair.shares) share /= commands;
        });
        return pairs;
    }

    Tuning start_;
    Sensors sensors_;
    Table places_;
    std::vector<Table> visited_;
};

}  // namespace

Tuning tune(const Tuning& start, Sensors sensors, Effort effort) {
    Tuner tuner(start, sensors);
    shared::Random random(effort.seed);
    shared::Progress progress("tuning", effort.rounds);
    for (int round = 0; round < effort.rounds; ++round) {
        tuner.improve(effort.mazes, random,
                      std::lerp(first_step, last_step, static_cast<double>(round) / effort.rounds));
        if (2 * round >= effort.rounds) tuner.remember();
        progress.update(round + 1);
    }
    tuner.settle();
    return tuner.tuning();
}

}  // namespace lab
