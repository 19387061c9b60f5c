// cave_bench: dungeon_dp beside the baseline and `wc -l`, on generated caves of 10^4 to 10^8 cells.

#include <algorithm>
#include <array>
#include <cstdio>
#include <filesystem>
#include <string>
#include <vector>

#include "shared/arguments.hpp"
#include "shared/output.hpp"
#include "shared/program.hpp"
#include "tools/cave_bench/measure.hpp"

namespace {

namespace fs = std::filesystem;
using cave_bench::Measurement;

constexpr const char* help =
    R"(Usage: cave_bench [--build FOLDER] [--csv FILE] [--programs-csv FILE] [--largest SIDE]

Times dungeon_dp, portable/dungeon_dp, tools/cave_baseline and wc -l on square caves,
and measures their peak memory. Then times dungeon_dp_short and dungeon_dp_c beside
dungeon_dp, at a side of 2000.

  --build FOLDER       where the programs are, and where the caves are kept meanwhile [build]
  --csv FILE           write the first figures there too
  --programs-csv FILE  write the second there too
  --largest SIDE       skip caves with a longer side [10000, a file of 290 MB]

Example:
  cave_bench --largest 4000 --csv cave.csv
)";

constexpr const char* csv_heading =
    "side,cells,ours_ms,baseline_ms,wc_ms,time_ratio,wc_ratio,ours_mb,baseline_mb,memory_ratio,"
    "portable_ms,portable_ratio\n";

constexpr const char* table_heading = R"(
                  -------- time, ms --------  baseline over  ---- peak memory, MB ----  -- portable --
  side      cells     ours  baseline   wc -l    ours  wc -l     ours  baseline   ratio       ms  ratio
)";

constexpr std::array sides{100, 316, 1'000, 2'000, 4'000, 7'000, 10'000};

struct Figures {
    int side = 0;
    Measurement ours;
    Measurement baseline;
    Measurement floor;
    Measurement portable;  // built with CAVE_PORTABLE
};

using Command = std::vector<std::string>;

void generate_cave(int side, const fs::path& build, const fs::path& folder) {
    const std::string size = std::to_string(side);
    cave_bench::measure({(build / "dungeon_dp_generate").string(), "--rows", size, "--columns", size,
                         "--outcome", "solvable", "-o", "cave.txt"},
                        folder);
}

/// The programs take turns, and each keeps its quickest run, since other work can only slow one down.
std::vector<Measurement> quickest_runs(const std::vector<Command>& commands, int side,
                                       const fs::path& folder) {
    std::vector<Measurement> quickest(commands.size());
    for (int round = 0; round < (side <= 4'000 ? 7 : 3); ++round) {
        for (std::size_t at = 0; at < commands.size(); ++at) {
            const Measurement now = cave_bench::measure(commands[at], folder);
            if (round == 0 || now.milliseconds < quickest[at].milliseconds) quickest[at] = now;
        }
    }
    return quickest;
}

Command solving(const fs::path& solver) {
    return {solver.string(), "cave.txt"};
}

/// The first number that a solver prints is the HP left, in whatever language its message is.
std::string hp_left(const Measurement& run) {
    constexpr const char* digits = "0123456789";
    const std::string rest = run.output.substr(std::min(run.output.find_first_of(digits), run.output.size()));
    return rest.substr(0, rest.find_first_not_of(digits));
}

bool gives_same_hp(const Measurement& ours, const Measurement& other) {
    return !hp_left(ours).empty() && hp_left(ours) == hp_left(other);
}

std::runtime_error disagreement(const fs::path& folder) {
    return std::runtime_error("the solvers disagree on " + (folder / "cave.txt").string());
}

Figures measure_side(int side, const fs::path& build, const fs::path& folder) {
    generate_cave(side, build, folder);
    const std::vector<Measurement> runs = quickest_runs({solving(build / "dungeon_dp"),
                                                         solving(build / "tools/cave_baseline"),
                                                         {"wc", "-l", "cave.txt"},
                                                         solving(build / "portable/dungeon_dp")},
                                                        side, folder);
    Figures figures{side, runs[0], runs[1], runs[2], runs[3]};
    if (!gives_same_hp(figures.ours, figures.baseline) || figures.portable.output != figures.ours.output)
        throw disagreement(folder);
    return figures;
}

/// Prints the times of the short and C programs as ratios, and returns them as CSV.
std::string compare_programs(int side, const fs::path& build, const fs::path& folder) {
    generate_cave(side, build, folder);
    const std::vector<Measurement> runs = quickest_runs(
        {solving(build / "dungeon_dp"), solving(build / "dungeon_dp_short"), solving(build / "dungeon_dp_c")},
        side, folder);
    if (!gives_same_hp(runs[0], runs[1]) || !gives_same_hp(runs[0], runs[2])) throw disagreement(folder);
    const double short_ratio = runs[1].milliseconds / runs[0].milliseconds;
    const double c_ratio = runs[2].milliseconds / runs[0].milliseconds;
    std::printf(
        "\nAt a side of %d, dungeon_dp_short takes %.1f times as long as ours, and dungeon_dp_c %.1f.\n",
        side, short_ratio, c_ratio);
    std::array<char, 128> text{};
    std::snprintf(text.data(), text.size(),
                  "set,side,short_ratio,c_ratio,short_over_c\nall,%d,%.1f,%.1f,%.2f\n", side, short_ratio,
                  c_ratio, short_ratio / c_ratio);
    return text.data();
}

/// `format` takes the side, the cells, and then the figures in the order of the CSV's columns.
std::string line_of(const char* format, const Figures& figures) {
    const auto& [side, ours, baseline, floor, portable] = figures;
    std::array<char, 256> line{};
    std::snprintf(line.data(), line.size(), format, side, side * side, ours.milliseconds,
                  baseline.milliseconds, floor.milliseconds, baseline.milliseconds / ours.milliseconds,
                  baseline.milliseconds / floor.milliseconds, ours.megabytes, baseline.megabytes,
                  baseline.megabytes / ours.megabytes, portable.milliseconds,
                  baseline.milliseconds / portable.milliseconds);
    return line.data();
}

void run_benchmark(const shared::Arguments& arguments) {
    const fs::path build = fs::absolute(arguments.value("--build").value_or("build"));
    const std::int64_t largest =
        arguments.integer("--largest", sides.front(), sides.back()).value_or(sides.back());
    shared::OutputFile csv(arguments.value("--csv").value_or("/dev/null"));
    shared::OutputFile programs_csv(arguments.value("--programs-csv").value_or("/dev/null"));
    const fs::path folder = build / "cave_bench.tmp";
    fs::create_directory(folder);

    csv.write(csv_heading);
    std::fputs(table_heading, stdout);
    for (const int side : sides) {
        if (side > largest) break;
        const Figures figures = measure_side(side, build, folder);
        csv.write(line_of("%d,%d,%.2f,%.2f,%.2f,%.1f,%.1f,%.1f,%.1f,%.1f,%.2f,%.1f\n", figures));
        std::fputs(line_of("%6d %10d %8.1f %9.1f %7.1f %7.1f %6.1f %8.1f %9.1f %7.1f %8.1f %6.1f\n", figures)
                       .c_str(),
                   stdout);
    }
    programs_csv.write(compare_programs(std::min(static_cast<int>(largest), 2'000), build, folder));
    fs::remove_all(folder);
    csv.commit();
    programs_csv.commit();
}

}  // namespace

int main(int argc, char** argv) {
    return shared::run_program("cave_bench", [&] {
        const shared::Arguments arguments({argv + 1, argv + argc}, {},
                                          {"--build", "--csv", "--programs-csv", "--largest"});
        if (arguments.has("--help")) {
            std::fputs(help, stdout);
        } else {
            run_benchmark(arguments);
        }
        return 0;
    });
}
