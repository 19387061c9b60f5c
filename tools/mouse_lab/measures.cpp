#include "tools/mouse_lab/measures.hpp"

#include <algorithm>
#include <cstdio>
#include <limits>
#include <numeric>
#include <sstream>

#include "micromouse/referee/commands/output.hpp"
#include "micromouse/referee/text/numerals.hpp"
#include "micromouse/referee/text/table.hpp"
#include "micromouse/referee/tournament/standings.hpp"
#include "tools/mouse_lab/depth_first.hpp"

namespace lab {
namespace {

using namespace micromouse;

using Player = Record Measures::*;

std::vector<double> cpu_ms_of(std::span<const Measures> samples, Player player) {
    std::vector<double> all;
    for (const Measures& sample : samples)
        all.insert(all.end(), (sample.*player).cpu_ms.begin(), (sample.*player).cpu_ms.end());
    return all;
}

// The players take turns on each maze, so a machine that slows down for a while slows them all.
void time_games(const Sample& sample, const Timing& timing, Measures& measures) {
    struct Entrant {
        Record& record;
        Mouse program;
        Sensors sensors = Sensors::working;
    };
    const Mouse racing{"racing", {timing.build + "/micromouse"}};
    const std::vector<Entrant> entrants{
        {measures.racing, racing},
        {measures.broken, racing, Sensors::broken},
        {measures.short_mouse, {"short", {timing.build + "/micromouse_short"}}},
        {measures.depth_first, {"depth-first", {timing.build + "/tools/mouse_lab", "depth-first"}}},
    };
    for (const Entrant& entrant : entrants)
        entrant.record.cpu_ms.assign(timing.games, std::numeric_limits<double>::infinity());

    for (int run = 0; run < timing.runs; ++run) {
        in_parallel(timing.games, [&](std::size_t number) {
            for (const Entrant& entrant : entrants) {
                const MatchResult game = play_match(sample.mazes[number], entrant.program,
                                                    {.conditions{.sensors = entrant.sensors}});
                if (!game.ruling.ok())
                    throw std::runtime_error(joined(sample.family, ' ', number, ": ", game.ruling.text()));
                double& fastest = entrant.record.cpu_ms[number];
                fastest = std::min(fastest, 1000 * game.cpu_time.count());
            }
        });
    }
}

}  // namespace

Measures measure(const Sample& sample, const Timing& timing) {
    std::fprintf(stderr, "playing  %s\n", sample.family.c_str());
    const std::vector samples{sample};
    const auto depth_first = [](const Maze& maze, std::size_t /*number*/) { return depth_first_score(maze); };

    Measures measures;
    measures.games = sample.mazes.size();
    measures.racing.ratio = headline(samples, play_all(samples, {}, agent::tuned));
    measures.broken.ratio = headline(samples, play_all(samples, {.sensors = Sensors::broken}, agent::tuned));
    measures.short_mouse.ratio = headline(samples, play_all_short(samples, {}));
    measures.depth_first.ratio = headline(samples, score_all(samples, depth_first));
    time_games(sample, timing, measures);
    return measures;
}

std::string ratio_fields(std::span<const Measures> samples) {
    const auto headline_of = [&](Player player) {
        std::vector<double> ratios;
        for (const Measures& sample : samples) ratios.push_back((sample.*player).ratio);
        return decimal(headline_ratio(ratios), 3);
    };
    std::size_t games = 0;
    for (const Measures& sample : samples) games += sample.games;
    return joined(games, ',', headline_of(&Measures::short_mouse), ',', headline_of(&Measures::racing), ',',
                  headline_of(&Measures::broken), ',', headline_of(&Measures::depth_first));
}

std::string mean_cpu_fields(std::span<const Measures> samples) {
    const auto mean = [&](Player player) {
        const std::vector<double> times = cpu_ms_of(samples, player);
        return decimal(std::accumulate(times.begin(), times.end(), 0.0) / static_cast<double>(times.size()),
                       2);
    };
    return joined(mean(&Measures::short_mouse), ',', mean(&Measures::racing), ',',
                  mean(&Measures::depth_first));
}

std::string slowest_fields(std::span<const Measures> samples) {
    const auto longest = [&](Player player) {
        const std::vector<double> times = cpu_ms_of(samples, player);
        return *std::max_element(times.begin(), times.end());
    };
    const double baseline = longest(&Measures::depth_first);
    const auto slowest = [&](Player player) { return decimal(longest(player) / baseline, 2); };
    return joined(slowest(&Measures::short_mouse), ',', slowest(&Measures::racing), ',',
                  slowest(&Measures::broken), ',', decimal(baseline, 1));
}

void publish(const std::string& path, const std::string& csv) {
    write_file(path, csv);

    std::istringstream rows(csv);
    Table table;
    for (std::string row; std::getline(rows, row);) {
        std::istringstream fields(row);
        table.emplace_back();
        for (std::string field; std::getline(fields, field, ',');) table.back().push_back(field);
    }
    std::printf("%sWritten to %s\n\n", laid_out(table).c_str(), path.c_str());
    std::fflush(stdout);
}

}  // namespace lab
