// cave_bench: dungeon_dp beside the baseline and `wc -l`, on generated caves of 10^4 to 10^8 cells.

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

constexpr const char* help = R"(Usage: cave_bench [--build FOLDER] [--csv FILE] [--largest SIDE]

Times dungeon_dp, portable/dungeon_dp, dungeon_dp_short, dungeon_dp_c, tools/cave_baseline
and wc -l on square caves, and measures the peak memory of the first and of the baseline.

  --build FOLDER  where the programs are, and where the caves are kept meanwhile [build]
  --csv FILE      write the figures there too
  --largest SIDE  skip caves with a longer side [10000, which takes 290 MB of disk and 2 GB of memory]

Example:
  cave_bench --largest 4000 --csv cave.csv
)";

constexpr const char* csv_heading =
    "side,cells,ours_ms,baseline_ms,wc_ms,time_ratio,wc_ratio,ours_mb,baseline_mb,memory_ratio,"
    "portable_ms,portable_ratio,short_ms,c_ms,short_over_c\n";

constexpr const char* table_heading = R"(
                  -------- time, ms --------  baseline over  ---- peak memory, MB ----  -- portable --  -- short and C, ms ---
  side      cells     ours  baseline   wc -l    ours  wc -l     ours  baseline   ratio       ms  ratio    short        C ratio
)";

constexpr std::array sides{100, 316, 1'000, 2'000, 4'000, 7'000, 10'000};

struct Figures {
    int side = 0;
    Measurement ours;
    Measurement baseline;
    Measurement floor;
    Measurement portable;  // built with CAVE_PORTABLE
    Measurement short_cpp;
    Measurement in_c;
};

/// The programs take turns, and each keeps its quickest run, since other work can only slow one down.
Figures measure_side(int side, const fs::path& build, const fs::path& folder) {
    const std::string solver = (build / "dungeon_dp").string();
    const std::string size = std::to_string(side);
    cave_bench::measure({(build / "dungeon_dp_generate").string(), "--rows", size, "--columns", size,
                         "--outcome", "solvable", "-o", "cave.txt"},
                        folder);

    const auto run = [&](const std::vector<std::string>& command, Measurement& quickest) {
        const Measurement now = cave_bench::measure(command, folder);
        if (quickest.output.empty() || now.milliseconds < quickest.milliseconds) quickest = now;
    };
    Figures figures;
    figures.side = side;
    for (int round = 0; round < (side <= 4'000 ? 7 : 3); ++round) {
        run({solver, "cave.txt"}, figures.ours);
        run({(build / "portable/dungeon_dp").string(), "cave.txt"}, figures.portable);
        run({(build / "tools/cave_baseline").string(), "cave.txt"}, figures.baseline);
        run({(build / "dungeon_dp_short").string(), "cave.txt"}, figures.short_cpp);
        run({(build / "dungeon_dp_c").string(), "cave.txt"}, figures.in_c);
        run({"wc", "-l", "cave.txt"}, figures.floor);
    }
    for (const Measurement& other : {figures.baseline, figures.portable, figures.short_cpp, figures.in_c}) {
        if (other.output.empty() || !figures.ours.output.starts_with(other.output))
            throw std::runtime_error("the solvers disagree on " + (folder / "cave.txt").string());
    }
    return figures;
}

/// `format` takes the side, the cells, and then the figures in the order of the CSV's columns.
std::string line_of(const char* format, const Figures& figures) {
    const auto& [side, ours, baseline, floor, portable, short_cpp, in_c] = figures;
    std::array<char, 256> line{};
    std::snprintf(line.data(), line.size(), format, side, side * side, ours.milliseconds,
                  baseline.milliseconds, floor.milliseconds, baseline.milliseconds / ours.milliseconds,
                  baseline.milliseconds / floor.milliseconds, ours.megabytes, baseline.megabytes,
                  baseline.megabytes / ours.megabytes, portable.milliseconds,
                  baseline.milliseconds / portable.milliseconds, short_cpp.milliseconds, in_c.milliseconds,
                  short_cpp.milliseconds / in_c.milliseconds);
    return line.data();
}

void run_benchmark(const shared::Arguments& arguments) {
    const fs::path build = fs::absolute(arguments.value("--build").value_or("build"));
    const std::int64_t largest =
        arguments.integer("--largest", sides.front(), sides.back()).value_or(sides.back());
    shared::OutputFile csv(arguments.value("--csv").value_or("/dev/null"));
    const fs::path folder = build / "cave_bench.tmp";
    fs::create_directory(folder);

    csv.write(csv_heading);
    std::fputs(table_heading, stdout);
    for (const int side : sides) {
        if (side > largest) break;
        const Figures figures = measure_side(side, build, folder);
        csv.write(
            line_of("%d,%d,%.2f,%.2f,%.2f,%.1f,%.1f,%.1f,%.1f,%.1f,%.2f,%.1f,%.2f,%.2f,%.2f\n", figures));
        const std::string row = line_of(
            "%6d %10d %8.1f %9.1f %7.1f %7.1f %6.1f %8.1f %9.1f %7.1f %8.1f %6.1f %8.1f %8.1f %5.2f\n",
            figures);
        std::fputs(row.c_str(), stdout);
    }
    fs::remove_all(folder);
    csv.commit();
}

}  // namespace

int main(int argc, char** argv) {
    return shared::run_program("cave_bench", [&] {
        const shared::Arguments arguments({argv + 1, argv + argc}, {}, {"--build", "--csv", "--largest"});
        if (arguments.has("--help")) {
            std::fputs(help, stdout);
        } else {
            run_benchmark(arguments);
        }
        return 0;
    });
}
