// The cave: writes to resultado.txt the path to F, by moves up and left, that leaves the most HP.
// Compile and run: g++ -O2 -std=gnu++20 dungeon_dp.cpp -o cave && ./cave CAVE
// The core is the dynamic programme of dungeon_dp/textbook.hpp, which solves caves of up to 100 by 100.
// For larger ones, dungeon_dp/large/recurrence.hpp runs it a row at a time. The rest reads files and draws.

#include <array>
#include <cstdio>
#include <optional>
#include <string>
#include <vector>

#include "dungeon_dp/answer.hpp"
#include "dungeon_dp/large/least_hp.hpp"
#include "dungeon_dp/large/solve.hpp"
#include "dungeon_dp/picture/console.hpp"
#include "dungeon_dp/picture/svg.hpp"
#include "shared/arguments.hpp"
#include "shared/output.hpp"
#include "shared/program.hpp"
#include "shared/terminal.hpp"

namespace cave {
namespace {

constexpr const char* help = R"(Usage: dungeon_dp [OPTION]... CAVE

Finds the path to F, by moves up and left, that leaves the most HP, and writes it to resultado.txt.
CAVE has a line 'rows columns HP', then a line a row, of whole numbers, I, F, and X or # for rock.
For any file, - is the standard input or output.

  --start RULE  entrance: start at I, or at the best border cell if there is no I (the default)
                border: start at the best border cell
  -o FILE       write the path to FILE instead
  --min-hp      find the least starting HP that gets out, and write the path for it
  --show        draw the cave, the path and the HP along it
  --table       print the table of the dynamic programme
  --svg FILE    draw the cave, the table and the path as a picture

Exit status: 0 done (an impossible cave too), 2 bad usage or input, 1 any other failure.

Example:
  printf '2 3 10\nF -5 +20\n-9 0 I\n' | dungeon_dp --show -
)";

static_assert(max_text_rows <= max_svg_side && max_text_columns <= max_svg_side);

/// Whether a picture is asked for and can be drawn. If the cave is too large for it, says so.
bool will_draw(const shared::Arguments& arguments, const char* option, const Header& header, int rows,
               int columns) {
    if (!arguments.has(option)) return false;
    if (header.rows <= rows && header.columns <= columns) return true;
    std::fprintf(stderr,
                 "dungeon_dp: %s skipped: a cave of %d by %d is too large to draw; the limit is %d by %d\n",
                 option, header.rows, header.columns, rows, columns);
    return false;
}

void run(const std::vector<std::string>& words) {
    const shared::Arguments arguments(words, {"--min-hp", "--show", "--table"}, {"--start", "-o", "--svg"});
    if (arguments.has("--help")) {
        std::fputs(help, stdout);
        return;
    }
    if (arguments.operands().size() != 1)
        throw shared::BadInput("name one cave file, or - for stdin; see --help");
    constexpr std::array<std::string_view, 2> rules{"entrance", "border"};
    const auto rule = static_cast<StartRule>(arguments.choice("--start", rules));
    const std::string result_path = arguments.value("-o").value_or("resultado.txt");
    const std::optional<std::string> svg_path = arguments.value("--svg");
    std::vector<shared::FileUse> outputs{{"the path", result_path}};
    if (svg_path) outputs.push_back({"the picture", *svg_path});
    shared::check_apart({{"the cave", arguments.operands().front()}}, outputs);
    const bool stdout_is_taken =
        shared::is_standard_output(result_path) || (svg_path && shared::is_standard_output(*svg_path));
    std::FILE* const screen = stdout_is_taken ? stderr : stdout;

    CaveFile file{Source(arguments.operands().front())};
    Hp hp = file.header().hp;
    std::string report;
    if (arguments.has("--min-hp")) {
        const std::optional<Hp> least = least_hp(file, rule);
        hp = least.value_or(hp);
        report = least_hp_summary(least);
    }

    // The textbook's solver takes every cave that can be drawn, so a picture shows the answer above it.
    const bool is_small = file.header().rows <= max_svg_side && file.header().columns <= max_svg_side;
    const Cave cave = is_small ? read_cave(file, hp) : Cave{};
    const Solution solution = is_small ? solve(cave, rule) : solve_large(file, rule, hp);
    report += summary(solution, rule);

    const bool show = will_draw(arguments, "--show", file.header(), max_text_rows, max_text_columns);
    const bool table = will_draw(arguments, "--table", file.header(), max_text_rows, max_text_columns);
    const bool svg = will_draw(arguments, "--svg", file.header(), max_svg_side, max_svg_side);
    const Scene scene = show || table || svg ? make_scene(cave, solution) : Scene{};
    const Ink ink = shared::wants_colour(screen) ? Ink::colour : Ink::plain;
    if (show) report += "\n" + draw_cave(scene, ink);
    if (table) report += "\n" + draw_table(scene, ink);

    // The result is replaced last, so that it stays as it was if anything else fails.
    shared::OutputFile result(result_path);
    write_result(solution, result);
    std::optional<shared::OutputFile> picture;
    if (svg) picture.emplace(*svg_path).write(draw_svg(scene));
    shared::flush_standard_output();  // on one screen, the path comes before the summary
    std::fputs(report.c_str(), screen);
    shared::flush_standard_output();
    if (picture) picture->commit();
    result.commit();
}

}  // namespace
}  // namespace cave

int main(int argc, char** argv) {
    return shared::run_program("dungeon_dp", [&] {
        cave::run(shared::command_line(argc, argv));
        return 0;
    });
}
