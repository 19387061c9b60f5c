#include "dungeon_dp/command/solve_command.hpp"

#include <array>
#include <cstdio>
#include <filesystem>
#include <optional>

#include "dungeon_dp/answer.hpp"
#include "dungeon_dp/least_hp.hpp"
#include "dungeon_dp/picture/console.hpp"
#include "dungeon_dp/picture/svg.hpp"
#include "dungeon_dp/solve.hpp"
#include "shared/arguments.hpp"
#include "shared/files.hpp"
#include "shared/program.hpp"
#include "shared/terminal.hpp"

namespace cave {
namespace {

constexpr const char* solve_help = R"(Usage: dungeon_dp [OPTION]... CAVE
       dungeon_dp generate [OPTION]...     (see dungeon_dp generate --help)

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

bool is_same_file(const std::string& one, const std::string& other) {
    namespace fs = std::filesystem;
    std::error_code error;
    if (fs::exists(one, error)) return fs::is_regular_file(one, error) && fs::equivalent(one, other, error);
    const fs::path place = fs::weakly_canonical(fs::absolute(one, error), error);
    return !error && place == fs::weakly_canonical(fs::absolute(other, error), error);
}

/// Refuses a command that would write one of its files over another.
void check_apart(const std::string& input, const std::string& result, const std::optional<std::string>& svg) {
    for (const std::string& output : {result, svg.value_or("-")}) {
        if (output != "-" && is_same_file(input == "-" ? "/dev/stdin" : input, output)) {
            throw shared::BadInput(output +
                                   " is the cave itself and would be overwritten; name another output file");
        }
    }
    if (svg && (is_same_file(result, *svg) ||
                (shared::is_standard_output(result) && shared::is_standard_output(*svg)))) {
        throw shared::BadInput("the path and the picture cannot both go to " + *svg);
    }
}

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

}  // namespace

void solve_command(const std::vector<std::string>& words) {
    const shared::Arguments arguments(words, {"--min-hp", "--show", "--table"}, {"--start", "-o", "--svg"});
    if (arguments.has("--help")) {
        std::fputs(solve_help, stdout);
        return;
    }
    if (arguments.operands().size() != 1)
        throw shared::BadInput("name one cave file, or - for stdin; see --help");
    constexpr std::array<std::string_view, 2> rules{"entrance", "border"};
    const auto rule = static_cast<StartRule>(arguments.choice("--start", rules));
    const std::string result_path = arguments.value("-o").value_or("resultado.txt");
    const std::optional<std::string> svg_path = arguments.value("--svg");
    check_apart(arguments.operands().front(), result_path, svg_path);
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
    const Solution solution = solve(file, rule, hp);
    report += summary(solution, rule);

    const bool show = will_draw(arguments, "--show", file.header(), max_text_rows, max_text_columns);
    const bool table = will_draw(arguments, "--table", file.header(), max_text_rows, max_text_columns);
    const bool svg = will_draw(arguments, "--svg", file.header(), max_svg_side, max_svg_side);
    const Scene scene = show || table || svg ? make_scene(file, rule, hp) : Scene{};
    const Ink ink = shared::wants_colour(screen) ? Ink::colour : Ink::plain;
    if (show) report += "\n" + draw_cave(scene, ink);
    if (table) report += "\n" + draw_table(scene, ink);

    shared::OutputFile result(result_path);
    write_result(solution, result);
    if (svg) {  // first, so that the result stays as it was if the picture fails
        shared::OutputFile picture(*svg_path);
        picture.write(draw_svg(scene));
        picture.commit();
    }
    result.commit();
    std::fputs(report.c_str(), screen);
}

}  // namespace cave
