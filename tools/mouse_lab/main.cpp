// The instruments with which both mice are measured, and the racing mouse is tuned.

#include <filesystem>
#include <iostream>

#include "micromouse/referee/commands/output.hpp"
#include "micromouse/referee/maze_file.hpp"
#include "shared/arguments.hpp"
#include "shared/output.hpp"
#include "shared/program.hpp"
#include "tools/mouse_lab/bench.hpp"
#include "tools/mouse_lab/compare.hpp"
#include "tools/mouse_lab/constants.hpp"
#include "tools/mouse_lab/depth_first.hpp"
#include "tools/mouse_lab/details.hpp"
#include "tools/mouse_lab/fit.hpp"
#include "tools/mouse_lab/picture.hpp"
#include "tools/mouse_lab/soak.hpp"
#include "tools/mouse_lab/trial.hpp"
#include "tools/mouse_lab/tune.hpp"

namespace {

using micromouse::agent::tuned;
using shared::Arguments;

constexpr const char* help = R"(usage: mouse_lab COMMAND [options]

  compare [CHANGES...]  the mouse as it is, and with each list of changes to its constants
  costs                 where the score goes, for each family and leg
  bench                 both mice's ratio and CPU time beside a depth-first one, and their slowest games
  details               each idea of the racing mouse switched off, and large and regular mazes
  totals                both mice's scores in a few seeded games, as CSV, which change when their play does
  soak                  seeded games of both mice under all rules and sensors; status 1 if one is lost
  tune FILE             fits the constants again, and writes them as FILE
  draw MAZE FILE        what the mouse believes at one command, as SVG; prints the walls that it rated best
  depth-first           plays the baseline mouse on standard input and output

  --mazes NAME       a family or a folder, for compare and costs; may be repeated (default: every family)
  --side N           of the generated mazes, in place of the suite's sizes
  --games N          for each family (default 500; bench and details: 200), in all for soak,
                     in each round for tune
  --sensors S        working, broken or flaky, for compare, costs and draw; tune then fits that style alone
  --command N        of the game, for draw (default 1)
  --rounds N         of tuning (default 80)
  --seed N           of tuning (default 1)
  --build FOLDER     where bench and details find the programs (default build)
  --csv-folder DIR   where they write their CSV files (default: the build folder)

Example:
  mouse_lab compare 'distance*2' 'read_after=1,gap@bushy=1' --mazes kruskal --games 2000
)";

std::size_t games_of(const Arguments& arguments, std::int64_t usual) {
    return static_cast<std::size_t>(arguments.integer("--games", 1, 1'000'000'000).value_or(usual));
}

std::vector<lab::Sample> samples_of(const Arguments& arguments) {
    std::vector<std::string> names = arguments.values("--mazes");
    if (names.empty()) {
        for (const micromouse::Family& family : micromouse::families()) names.emplace_back(family.name);
    }
    const std::size_t games = games_of(arguments, 500);
    std::vector<lab::Sample> samples;
    samples.reserve(names.size());
    for (const std::string& name : names) {
        if (std::filesystem::is_directory(name)) {
            samples.push_back(lab::folder_sample(name, games));
        } else if (const micromouse::Family* const family = micromouse::find_family(name)) {
            samples.push_back(
                lab::suite_sample(*family, games, arguments.integer("--side", 2, micromouse::max_maze_side)));
        } else {
            throw shared::BadInput(name + " is neither a folder nor a family; see referee --help");
        }
    }
    return samples;
}

void tune(const Arguments& arguments, const std::string& file) {
    shared::OutputFile output(file);
    const lab::Effort effort{
        static_cast<int>(arguments.integer("--rounds", 0, 100'000).value_or(80)), games_of(arguments, 500),
        static_cast<std::uint64_t>(arguments.integer("--seed", 0, INT64_MAX).value_or(1))};
    const bool all = !arguments.has("--sensors");
    const bool broken = arguments.value("--sensors") == "broken";
    lab::Tuning tuning = tuned;
    const lab::Effort less{effort.rounds, effort.mazes / 8 + 1, effort.seed};  // for the steadier measures
    const lab::Effort least{effort.rounds, effort.mazes / 25 + 1, effort.seed};
    if (!broken) {
        tuning = lab::fit_clues(tuning, 3 * effort.mazes);
        tuning = lab::tune(tuning, lab::Part::guided_search, effort);
        tuning = lab::tune(tuning, lab::Part::runs, less);
    }
    if (all || broken) tuning = lab::tune(tuning, lab::Part::blind_search, least);
    output.write(lab::source_of(tuning));
    output.commit();
}

void draw(const Arguments& arguments, lab::Conditions conditions, const std::string& maze,
          const std::string& file) {
    shared::check_apart({{"the maze", maze}}, {{"the picture", file}});
    const lab::Decision decision = lab::decision_at(micromouse::load_maze(maze), conditions,
                                                    arguments.integer("--command", 1, INT64_MAX).value_or(1));
    micromouse::write_file(file, lab::picture_of(decision));
    std::cout << lab::table_of(decision);
}

int soak(std::size_t games) {
    const std::vector<std::string> lost = lab::soak(games, tuned);
    for (const std::string& line : lost) std::cout << line << '\n';
    std::cout << games - lost.size() << " of " << games << " games finished\n";
    return lost.empty() ? 0 : 1;
}

int run(const Arguments& arguments) {
    std::vector<std::string> operands = arguments.operands();
    if (arguments.has("--help")) {
        std::cout << help;
        return 0;
    }
    if (operands.empty()) throw shared::BadInput("no command; see --help");
    const std::string command = operands.front();
    operands.erase(operands.begin());
    const lab::Conditions conditions{.sensors = static_cast<micromouse::Sensors>(
                                         arguments.choice("--sensors", micromouse::sensors_names))};
    const std::string build = arguments.value("--build").value_or("build");
    const std::string csv_folder = arguments.value("--csv-folder").value_or(build);

    if (command == "compare") {
        lab::compare(samples_of(arguments), conditions, operands);
    } else if (command == "tune" && operands.size() == 1) {
        tune(arguments, operands.front());
    } else if (command == "draw" && operands.size() == 2) {
        draw(arguments, conditions, operands[0], operands[1]);
    } else if (command == "costs" && operands.empty()) {
        lab::print_costs(samples_of(arguments), conditions);
    } else if (command == "bench" && operands.empty()) {
        lab::bench(build, csv_folder, games_of(arguments, micromouse::suite_size));
    } else if (command == "details" && operands.empty()) {
        lab::details(build, csv_folder, games_of(arguments, micromouse::suite_size));
    } else if (command == "totals" && operands.empty()) {
        std::cout << lab::totals_csv();
    } else if (command == "soak" && operands.empty()) {
        return soak(games_of(arguments, 1'000'000));
    } else if (command == "depth-first" && operands.empty()) {
        lab::play_depth_first(micromouse::agent::ask_judge);
    } else {
        throw shared::BadInput("unknown command, or wrong operands for it: " + command + "; see --help");
    }
    return 0;
}

}  // namespace

int main(int argc, char** argv) {
    return shared::run_program("mouse_lab", [&] {
        return run(Arguments({argv + 1, argv + argc}, {},
                             {"--mazes", "--side", "--command", "--games", "--sensors", "--rounds", "--seed",
                              "--build", "--csv-folder"}));
    });
}
