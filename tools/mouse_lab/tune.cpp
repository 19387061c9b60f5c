#include "tools/mouse_lab/tune.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "shared/terminal.hpp"

namespace lab {
namespace {

using micromouse::Sensors;
using micromouse::agent::kind_count;

constexpr double nudge = 0.08;  // on a constant's scale from 0 to 1
constexpr double first_step = 0.014;
constexpr double last_step = 0.005;
constexpr float least_share = 0.08F;  // of a round's games, lest a rare kind's constants drift on noise

/// One number that is tuned.
struct Dial {
    std::size_t constant;
    std::size_t kind;
    double place;
    double sum_of_places = 0;
};

/// One maze, played with every constant nudged one way and then the other.
struct Pair {
    std::uint64_t signs = 0;  // Bit n says which way constant n is nudged first.
    double mean = 0;
    double difference = 0;
    std::array<double, kind_count> shares{};  // how much each kind's constants were in use

    double sign(std::size_t constant) const { return (signs >> constant & 1U) != 0 ? 1 : -1; }
};

class Tuner {
public:
    Tuner(const Tuning& start, Part part) : start_(start), part_(part), constants_(constants_of(start_)) {
        for (std::size_t n = 0; n < constants_.size(); ++n) {
            for (std::size_t kind = 0; constants_[n].part == part && kind < constants_[n].values.size();
                 ++kind)
                dials_.push_back({n, kind, constants_[n].place_of(constants_[n].values[kind])});
        }
    }

    /// Moves each dial by `step` for each standard error of its slope.
    void improve(std::size_t mazes, shared::Random& random, double step) {
        std::vector<Pair> pairs;
        for (const Kind& kind : kinds()) {
            const std::vector<Pair> more = play_pairs(kind, mazes, random);
            pairs.insert(pairs.end(), more.begin(), more.end());
        }
        for (Dial& dial : dials_) {
            const bool is_for_all = constants_[dial.constant].values.size() == 1;
            double slope = 0;
            double variance = 1e-12;
            for (const Pair& pair : pairs) {
                const double credit = pair.difference * (is_for_all ? 1 : pair.shares[dial.kind]);
                slope += credit * pair.sign(dial.constant);
                variance += credit * credit;
            }
            const double errors = std::clamp(slope / std::sqrt(variance), -3.0, 3.0);
            dial.place = std::clamp(dial.place - step * errors, 0.0, 1.0);
        }
    }

    void remember() {
        for (Dial& dial : dials_) dial.sum_of_places += dial.place;
        ++remembered_;
    }

    /// The mean of the places that were remembered, which is less noisy than the last of them.
    Tuning result() const {
        if (remembered_ == 0) return start_;
        return tuning_at([&](const Dial& dial) { return dial.sum_of_places / remembered_; });
    }

private:
    Tuning tuning_at(const std::function<double(const Dial&)>& place) const {
        Tuning tuning = start_;
        const std::vector<Constant> constants = constants_of(tuning);
        for (const Dial& dial : dials_)
            constants[dial.constant].values[dial.kind] = constants[dial.constant].value_at(place(dial));
        return tuning;
    }

    std::vector<Pair> play_pairs(const Kind& kind, std::size_t mazes, shared::Random& random) const {
        const float games = std::max(kind.prior, least_share) * static_cast<float>(kind_count * mazes);
        std::vector<Pair> pairs(1 + static_cast<std::size_t>(games));
        for (Pair& pair : pairs) pair.signs = random.next();
        in_parallel(pairs.size(), [&](std::size_t number) {
            Pair& pair = pairs[number];
            const Maze maze = kind.tuning_maze(shared::Random(pair.signs).next() / 2);
            const Sensors sensors =
                part_ == Part::runs && number % 4 == 3 ? Sensors::broken : Sensors::working;
            double commands = 0;
            const Watcher add_shares = [&](const auto& mouse, const auto& game, auto /*command*/) {
                if ((game.leg() > 0) != (part_ == Part::runs)) return;
                for (std::size_t each = 0; each < kind_count; ++each)
                    pair.shares[each] += mouse.beliefs().shares()[each];
                ++commands;
            };
            const auto cost = [&](double shift) {
                const Tuning nudged = tuning_at(
                    [&](const Dial& dial) { return dial.place + shift * pair.sign(dial.constant); });
                return part_ == Part::blind_search ? mean_blind_search(maze, nudged, add_shares)
                                                   : play(maze, {.sensors = sensors}, nudged, add_shares);
            };
            const double up = cost(nudge);
            const double down = cost(-nudge);
            pair.mean = (up + down) / 2;
            pair.difference = up - down;
            for (double& share : pair.shares) share /= commands;
        });

        // Every kind counts by its relative change, and the long games are tamed lest they drown the others.
        double mean = 0;
        for (const Pair& pair : pairs) mean += pair.mean / static_cast<double>(pairs.size());
        for (Pair& pair : pairs) pair.difference /= std::max(std::sqrt(pair.mean * mean), pair.mean / 2);
        return pairs;
    }

    Tuning start_;
    Part part_;
    std::vector<Constant> constants_;
    std::vector<Dial> dials_;
    int remembered_ = 0;
};

}  // namespace

Tuning tune(const Tuning& start, Part part, Effort effort) {
    Tuner tuner(start, part);
    shared::Random random(effort.seed);
    shared::Progress progress("tuning", effort.rounds);
    for (int round = 0; round < effort.rounds; ++round) {
        tuner.improve(effort.mazes, random,
                      std::lerp(first_step, last_step, static_cast<double>(round) / effort.rounds));
        if (2 * round >= effort.rounds) tuner.remember();
        progress.update(round + 1);
    }
    return tuner.result();
}

}  // namespace lab
