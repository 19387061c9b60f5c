#include "tools/mouse_lab/bench.hpp"

#include <numeric>

#include "micromouse/referee/generators/patterns.hpp"
#include "micromouse/referee/process/janitor.hpp"
#include "micromouse/referee/text/numerals.hpp"
#include "micromouse/referee/tournament/standings.hpp"
#include "tools/mouse_lab/measures.hpp"

namespace lab {
namespace {

using namespace micromouse;

std::string families_csv(const std::string& build, std::size_t games) {
    std::string csv = joined("family,", ratio_columns, ",flaky_ratio,", mean_cpu_columns, '\n');
    const auto add_row = [&](const std::string& name, std::span<const Measures> samples, double flaky) {
        csv += joined(name, ',', ratio_fields(samples), ',', decimal(flaky, 3), ',', mean_cpu_fields(samples),
                      '\n');
    };
    std::vector<Measures> all;
    std::vector<double> flaky;
    for (const Sample& sample : samples_of(families(), games)) {
        all.push_back(measure(sample, {build, games}));
        flaky.push_back(ratio(sample, play_all({sample}, {.sensors = Sensors::flaky}, agent::tuned).front()));
        add_row(sample.family, std::span(all).last(1), flaky.back());
    }
    add_row("all", all, headline_ratio(flaky));
    return csv;
}

/// One game over the judge's time limit voids a score, and both mice are slowest in winding mazes.
std::string slowest_csv(const std::string& build, std::size_t games) {
    std::string csv = joined("side,games,", slowest_columns, '\n');
    for (const int side : {32, 50, 100}) {
        Sample sample = suite_sample(family_named("backtracker"), games, side);
        sample.family += joined(' ', side, 'x', side);
        const std::vector measures{measure(sample, {.build = build, .games = games, .runs = 3})};
        csv += joined(side, ',', games, ',', slowest_fields(measures), '\n');
    }
    return csv;
}

}  // namespace

void bench(const std::string& build, const std::string& csv_folder, std::size_t games) {
    const Janitor janitor;
    publish(csv_folder + "/mouse_families.csv", families_csv(build, games));
    publish(csv_folder + "/mouse_slowest.csv", slowest_csv(build, (games + 9) / 10));
}

std::string totals_csv() {
    constexpr std::size_t games = 10;
    std::vector<Sample> samples = samples_of(families(), games);
    for (const Family& pattern : patterns()) samples.push_back(suite_sample(pattern, games));

    const auto total = [](const Scores& scores) {
        return decimal(std::accumulate(scores.front().begin(), scores.front().end(), 0.0), 0);
    };
    std::string csv = "family,sensors,short_total,total\n";
    for (const Sample& sample : samples) {
        for (std::size_t sensors = 0; sensors < sensors_names.size(); ++sensors) {
            const Conditions conditions{.sensors = static_cast<Sensors>(sensors)};
            csv += joined(sample.family, ',', sensors_names[sensors], ',',
                          total(play_all_short({sample}, conditions)), ',',
                          total(play_all({sample}, conditions, agent::tuned)), '\n');
        }
    }
    return csv;
}

}  // namespace lab
