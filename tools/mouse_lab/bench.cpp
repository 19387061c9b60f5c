#include "tools/mouse_lab/bench.hpp"

#include <algorithm>
#include <cstdio>
#include <numeric>
#include <sstream>

#include "micromouse/referee/generators/patterns.hpp"
#include "micromouse/referee/process/janitor.hpp"
#include "micromouse/referee/text/numerals.hpp"
#include "micromouse/referee/text/table.hpp"
#include "micromouse/referee/tournament/standings.hpp"
#include "shared/files.hpp"
#include "tools/mouse_lab/constants.hpp"
#include "tools/mouse_lab/depth_first.hpp"
#include "tools/mouse_lab/trial.hpp"

namespace lab {
namespace {

using namespace micromouse;

/// An idea of the racing mouse, and constants that switch it off. The others are not tuned again.
struct Idea {
    const char* name;
    Tuning off;
    const char* home;  // a family or a pattern where it matters
};

std::vector<Idea> ideas() {
    const auto with = [](const char* changes) { return changed(agent::tuned, changes); };
    return {
        {"field", with("distance=0,gap=0"), "sparse"},
        {"more_readings", with("read_after=1e9"), "sparse"},
        {"kinds", with_one_kind(agent::tuned), "backtracker"},
        {"outer_wall", with("guided.outer_chance=0,guided.start_on_edge=0"), "braided"},
        {"shortcuts", with("guided.new_cell_toll=1e6,loop_toll=1e9"), "field"},
        {"wall_odds", with("guided.doubt=0"), "contest"},
        {"corridor_habits", with("guided.forking=0"), "serpentine"},
        {"risky_sprints", with("sprint_gain=1000"), "spiral"},
        {"habits", with("learning_rate=0"), "fishbone"},
        {"squareness", with("squareness=0"), "fishbone"},
        {"drag", with("drag=0"), "braided"},
    };
}

using Samples = std::vector<Sample>;

/// The program's CPU time in each game over pipes, in ms, on the first `mazes` mazes of each sample.
Scores cpu_times(const Samples& samples, std::size_t mazes, const Mouse& mouse, Sensors sensors) {
    Scores all;
    for (const Sample& sample : samples) {
        std::vector<double>& times = all.emplace_back(mazes);
        in_parallel(mazes, [&](std::size_t n) {
            const MatchResult game = play_match(sample.mazes[n], mouse, {.conditions{.sensors = sensors}});
            if (!game.ruling.ok())
                throw std::runtime_error(joined(sample.family, ' ', n, ": ", game.ruling.text()));
            times[n] = 1000 * game.cpu_time.count();
        });
    }
    return all;
}

/// All that is measured on some samples. A row of a table sums up a range of them.
struct Measures {
    Measures(Samples some, std::size_t timed, const std::string& build) : samples(std::move(some)) {
        const Mouse mouse{"ours", {build + "/micromouse"}};
        const Mouse short_one{"short", {build + "/micromouse_short"}};
        const Mouse baseline{"depth-first", {build + "/tools/mouse_lab", "depth-first"}};
        working = play_all(samples, {}, agent::tuned);
        flaky = play_all(samples, {.sensors = Sensors::flaky}, agent::tuned);
        broken = play_all(samples, {.sensors = Sensors::broken}, agent::tuned);
        short_working = play_all_short(samples, {});
        depth_first = score_all(
            samples, [](const Maze& maze, std::size_t /*number*/) { return depth_first_score(maze); });
        cpu = cpu_times(samples, timed, mouse, Sensors::working);
        broken_cpu = cpu_times(samples, timed, mouse, Sensors::broken);
        short_cpu = cpu_times(samples, timed, short_one, Sensors::working);
        depth_first_cpu = cpu_times(samples, timed, baseline, Sensors::working);
    }

    Samples samples;
    Scores working, flaky, broken, short_working, depth_first;
    Scores cpu, broken_cpu, short_cpu, depth_first_cpu;
};

constexpr const char* columns =
    ",ratio,cpu_ms,depth_first_ratio,depth_first_cpu_ms,flaky_ratio,broken_ratio,games,slowest,"
    "broken_slowest,short_ratio,short_cpu_ms,short_slowest\n";

/// A column without a mouse's name is the racing mouse's.
/// `slowest` is the CPU time of a mouse's slowest game over that of the depth-first mouse's.
std::string row(const std::string& name, const Measures& all, std::size_t first, std::size_t count) {
    const auto headline_of = [&](const Scores& scores) {
        std::vector<double> ratios;
        for (std::size_t n = first; n < first + count; ++n)
            ratios.push_back(ratio(all.samples[n], scores[n]));
        return decimal(headline_ratio(ratios), 3);
    };
    const auto games_of = [&](const Scores& scores) {
        std::vector<double> games;
        for (std::size_t n = first; n < first + count; ++n)
            games.insert(games.end(), scores[n].begin(), scores[n].end());
        return games;
    };
    const auto mean = [&](const Scores& times) {
        const std::vector<double> games = games_of(times);
        return decimal(std::accumulate(games.begin(), games.end(), 0.0) / static_cast<double>(games.size()),
                       2);
    };
    const auto longest = [&](const Scores& times) {
        const std::vector<double> games = games_of(times);
        return *std::max_element(games.begin(), games.end());
    };
    const auto slowest = [&](const Scores& times) {
        return decimal(longest(times) / longest(all.depth_first_cpu), 2);
    };
    return joined(name, ',', headline_of(all.working), ',', mean(all.cpu), ',', headline_of(all.depth_first),
                  ',', mean(all.depth_first_cpu), ',', headline_of(all.flaky), ',', headline_of(all.broken),
                  ',', games_of(all.working).size(), ',', slowest(all.cpu), ',', slowest(all.broken_cpu), ',',
                  headline_of(all.short_working), ',', mean(all.short_cpu), ',', slowest(all.short_cpu),
                  '\n');
}

/// A row for each sample, and one for them all.
std::string rows(const std::string& name, const Measures& all) {
    std::string csv;
    for (std::size_t n = 0; n < all.samples.size(); ++n) csv += row(all.samples[n].family, all, n, 1);
    return csv + row(name, all, 0, all.samples.size());
}

/// Large and regular mazes. Few are timed, since a game over pipes takes up to seconds.
std::string sets_csv(const std::string& build, std::size_t games) {
    std::vector<Family> six;
    for (const char* name : {"backtracker", "kruskal", "braided", "sparse", "rooms", "wilson"})
        six.push_back(family_named(name));
    std::string csv = joined("set", columns);
    for (const int side : {100, 200}) {
        const Measures large(samples_of(six, (games + 3) / 4, side), (games + 9) / 10, build);
        csv += row(joined(side, 'x', side), large, 0, six.size());
        if (side == 200) csv += row("backtracker_200x200", large, 0, 1);
    }
    return csv + rows("patterns", {samples_of(patterns(), (games + 1) / 2), (games + 9) / 10, build});
}

/// What each idea is worth on the whole suite, and on its home.
std::string ideas_csv(std::size_t games) {
    const Samples suite = samples_of(families(), games);
    const Scores before = play_all(suite, {}, agent::tuned);
    const auto fields = [](Change cost) {
        return joined(decimal(cost.percent, 1), ',', decimal(cost.margin, 1));
    };
    std::string csv =
        "idea,ratio_without,change_percent,margin_percent,home,home_change_percent,home_margin_percent\n";
    csv += joined("none,", decimal(headline(suite, before), 3), ',', fields({}), ",all,", fields({}), '\n');
    for (const Idea& idea : ideas()) {
        const Scores after = play_all(suite, {}, idea.off);
        const Samples home{suite_sample(family_named(idea.home), games)};
        const Change at_home = change(play_all(home, {}, agent::tuned), play_all(home, {}, idea.off));
        csv += joined(idea.name, ',', decimal(headline(suite, after), 3), ',', fields(change(before, after)),
                      ',', idea.home, ',', fields(at_home), '\n');
    }
    return csv;
}

/// Writes the table, and prints it in columns.
void publish(const std::string& path, const std::string& csv) {
    shared::OutputFile file(path);
    file.write(csv);
    file.commit();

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

}  // namespace

void bench(const std::string& build, const std::string& csv_folder, std::size_t games) {
    const Janitor janitor;
    publish(csv_folder + "/mouse_families.csv",
            joined("family", columns, rows("all", {samples_of(families(), games), games, build})));
    publish(csv_folder + "/mouse_sets.csv", sets_csv(build, games));
    // Small differences need more mazes than ratios do.
    publish(csv_folder + "/mouse_ideas.csv", ideas_csv(5 * games));
}

}  // namespace lab
