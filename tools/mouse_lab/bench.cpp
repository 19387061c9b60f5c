#include "tools/mouse_lab/bench.hpp"

#include <cstdio>
#include <sstream>

#include "micromouse/referee/process/janitor.hpp"
#include "micromouse/referee/text/numerals.hpp"
#include "micromouse/referee/text/table.hpp"
#include "micromouse/referee/tournament/tournament.hpp"
#include "shared/files.hpp"
#include "tools/mouse_lab/constants.hpp"
#include "tools/mouse_lab/trial.hpp"

namespace lab {
namespace {

using namespace micromouse;

/// An idea of the mouse, and constants that switch it off. The other constants are not tuned again.
struct Idea {
    const char* name;
    Tuning off;
};

std::vector<Idea> ideas() {
    const auto with = [](const char* changes) { return changed(agent::tuned, changes); };
    return {
        {"scent", with("guided.travel=1000")},
        {"more_readings", with("read_after=1e9")},
        {"kinds", with_one_kind(agent::tuned)},
        {"outer_wall", with("outer_chance=0,start_on_edge=0")},
        {"shortcuts", with("guided.new_cell_toll=1e6,guided.loop_toll=1e9,guided.detour_toll=1e6")},
        {"wall_odds", with("guided.doubt=0")},
        {"corridor_habits", with("guided.hugging=0,guided.forking=0")},
        {"risky_sprints", with("sprint_scent=1e30")},
    };
}

/// Small differences need more mazes than the suite's ratios do.
constexpr std::size_t mazes_for_ideas = 1000;

std::vector<Sample> every_family(std::size_t mazes) {
    std::vector<Sample> samples;
    for (const Family& family : families()) samples.push_back(suite_sample(family, mazes));
    return samples;
}

std::string families_csv(const std::string& build, const std::vector<Sample>& samples) {
    const std::vector<Mouse> mice{{"ours", {build + "/micromouse"}},
                                  {"depth-first", {build + "/tools/mouse_lab", "depth-first"}}};
    std::vector<Round> rounds = suite_rounds();
    play_rounds(rounds, mice, {});
    const Scores flaky = play_all(samples, {.sensors = Sensors::flaky}, agent::tuned);
    const Scores broken = play_all(samples, {.sensors = Sensors::broken}, agent::tuned);

    std::string csv = "family,ratio,cpu_ms,depth_first_ratio,depth_first_cpu_ms,flaky_ratio,broken_ratio\n";
    std::array<Scores, 2> scores;
    std::array<double, 2> mean_cpu_ms{};
    for (std::size_t n = 0; n < samples.size(); ++n) {
        csv += samples[n].family;
        for (std::size_t mouse = 0; mouse < mice.size(); ++mouse) {
            std::vector<double>& games = scores[mouse].emplace_back();
            double cpu_ms = 0;
            for (const Round& round : rounds) {
                if (round.family != samples[n].family) continue;
                const MatchResult& game = round.games[mouse];
                if (!game.ruling.ok()) throw std::runtime_error(round.maze + ": " + game.ruling.text());
                games.push_back(static_cast<double>(game.score()));
                cpu_ms += 1000 * game.cpu_time.count() / suite_size;
            }
            mean_cpu_ms[mouse] += cpu_ms / static_cast<double>(samples.size());
            csv += joined(',', decimal(ratio(samples[n], games), 3), ',', decimal(cpu_ms, 2));
        }
        csv += joined(',', decimal(ratio(samples[n], flaky[n]), 3), ',',
                      decimal(ratio(samples[n], broken[n]), 3), '\n');
    }
    csv += "all";
    for (std::size_t mouse = 0; mouse < mice.size(); ++mouse) {
        csv += joined(',', decimal(headline(samples, scores[mouse]), 3), ',', decimal(mean_cpu_ms[mouse], 2));
    }
    return csv + joined(',', decimal(headline(samples, flaky), 3), ',', decimal(headline(samples, broken), 3),
                        '\n');
}

std::string ideas_csv(const std::vector<Sample>& samples) {
    const Scores before = play_all(samples, {}, agent::tuned);
    std::string csv = "idea,ratio_without,change_percent,margin_percent\n";
    const auto add_row = [&](const char* name, const Scores& after) {
        const Change cost = change(before, after);
        csv += joined(name, ',', decimal(headline(samples, after), 3), ',', decimal(cost.percent, 1), ',',
                      decimal(cost.margin, 1), '\n');
    };
    add_row("none", before);
    for (const Idea& idea : ideas()) add_row(idea.name, play_all(samples, {}, idea.off));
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

void bench(const std::string& build, const std::string& csv_folder) {
    const Janitor janitor;
    publish(csv_folder + "/mouse_families.csv", families_csv(build, every_family(suite_size)));
    publish(csv_folder + "/mouse_ideas.csv", ideas_csv(every_family(mazes_for_ideas)));
}

}  // namespace lab
