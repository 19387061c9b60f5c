// The generator of caves: its options, turned into a recipe.

#include <array>
#include <cstdio>
#include <limits>
#include <string>
#include <vector>

#include "dungeon_dp/generator/generate.hpp"
#include "shared/arguments.hpp"
#include "shared/cell_option.hpp"
#include "shared/output.hpp"
#include "shared/program.hpp"
#include "shared/terminal.hpp"
#include "shared/text.hpp"

namespace cave {
namespace {

constexpr const char* help = R"(Usage: dungeon_dp_generate [OPTION]...

Writes a random cave. The same options always give the same cave. Defaults are in brackets.

  --rows N, --columns N   the size [10 by 10]
  --hp N                  the starting HP [40]
  --monsters PERCENT      the share of cells with a monster [25]
  --potions PERCENT       the share with a potion [25]
  --rock PERCENT          the share of rock, which the course's format lacks [0]
  --damage N              a monster takes from 1 to N HP [40]
  --healing N             a potion gives from 1 to N HP [40]
  --entrance ROW,COLUMN   the place of I, counted from 0, or none [bottom right]
  --exit ROW,COLUMN       the place of F [0,0]
  --outcome OUTCOME       any: leave it to chance [any]
                          solvable: some path survives
                          impossible: none does, since two monsters too strong for anyone guard F
  --seed N                another seed gives another cave [1]
  -o FILE                 where to write it [the standard output]

Example:
  dungeon_dp_generate --rows 8 --columns 12 --rock 10 --outcome solvable --seed 7 -o cave.txt
)";

Recipe recipe_from(const shared::Arguments& arguments) {
    const auto read = [&]<typename Number>(const char* name, Number& number, std::int64_t least,
                                           std::int64_t most) {
        if (const auto given = arguments.integer(name, least, most)) number = static_cast<Number>(*given);
    };
    Recipe recipe;
    read("--rows", recipe.header.rows, 1, max_side);
    read("--columns", recipe.header.columns, 1, max_side);
    read("--hp", recipe.header.hp, 1, max_value);
    read("--monsters", recipe.monsters, 0, 100);
    read("--potions", recipe.potions, 0, 100);
    read("--rock", recipe.rock, 0, 100);
    read("--damage", recipe.damage, 1, max_value);
    read("--healing", recipe.healing, 1, max_value);
    read("--seed", recipe.seed, 0, std::numeric_limits<std::int64_t>::max());
    if (arguments.value("--entrance") != "none") {
        recipe.entrance = shared::cell_option(arguments, "--entrance")
                              .value_or(Cell{recipe.header.rows - 1, recipe.header.columns - 1});
    }
    recipe.exit = shared::cell_option(arguments, "--exit").value_or(recipe.exit);
    constexpr std::array<std::string_view, 3> outcomes{"any", "solvable", "impossible"};
    recipe.outcome = static_cast<Outcome>(arguments.choice("--outcome", outcomes));
    return recipe;
}

void run(const std::vector<std::string>& words) {
    const shared::Arguments arguments(
        words, {},
        {"--rows", "--columns", "--hp", "--monsters", "--potions", "--rock", "--damage", "--healing",
         "--entrance", "--exit", "--outcome", "--seed", "-o"});
    if (arguments.has("--help")) {
        std::fputs(help, stdout);
        return;
    }
    if (!arguments.operands().empty())
        throw shared::BadInput(shared::quoted(arguments.operands().front()) + " is no option; see --help");
    const Recipe recipe = recipe_from(arguments);
    check(recipe);

    const std::string path = arguments.value("-o").value_or("-");
    const bool cave_is_on_screen = shared::is_standard_output(path) && shared::is_terminal(stdout);
    shared::OutputFile file(path);
    shared::Progress progress("Generating", recipe.header.rows);
    std::int64_t rows_done = 0;
    generate(recipe, [&](std::string_view line) {
        file.write(line);
        if (!cave_is_on_screen) progress.update(rows_done++);
    });
    file.commit();
}

}  // namespace
}  // namespace cave

int main(int argc, char** argv) {
    return shared::run_program("dungeon_dp_generate", [&] {
        cave::run(shared::command_line(argc, argv));
        return 0;
    });
}
