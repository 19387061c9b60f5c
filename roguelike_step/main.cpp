// The wall-sliding step: given a direction and the 3x3 cells around a player, prints those cells after one
// step. If a wall is in the way the player slides to the nearest floor, and a tie is broken at random.
// Compile: g++ -O2 -std=gnu++20 roguelike_step.cpp -o roguelike_step
// Run:     ./roguelike_step 9 '#...@##.#'
// The core is outcomes(), in roguelike_step/step.cpp. The rest reads cases and options.

#include <array>
#include <cctype>
#include <cstdint>
#include <iostream>
#include <limits>
#include <random>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "roguelike_step/notation.hpp"
#include "roguelike_step/reader.hpp"
#include "roguelike_step/step.hpp"
#include "shared/arguments.hpp"
#include "shared/program.hpp"
#include "shared/random.hpp"

namespace roguelike {
namespace {

constexpr std::string_view help = R"(usage: roguelike_step [OPTION...] [DIGIT CELLS...]

Moves the player of a 3x3 grid one step, sliding to the nearest floor if a wall is in the way.
A case is a digit from 1 to 9, then nine cells; white space, brackets, commas, quotes and labels
such as 'Entrada:' are ignored. The arguments hold one case. Without them, any number of cases is
read from standard input.

  --layout numpad|phone  the digits' top row: 7 8 9 (numpad, the default) or 1 2 3 (phone)
  --glyphs CHARS         the characters for floor, wall and player (default '.#@')
  --seed N               break ties in the same way on every run
  --all                  print every possible outcome

example: roguelike_step 9 '#...@##.#'
)";

constexpr std::array<std::string_view, 2> layout_names{"numpad", "phone"};

/// A word that starts with a dash is a mistyped option, unless it can be cells or a (wrong) direction.
void refuse_unknown_options(const std::vector<std::string>& operands, const Glyphs& glyphs) {
    if (glyphs.tile('-')) return;
    for (const std::string& word : operands) {
        if (word.size() > 1 && word[0] == '-' && std::isdigit(static_cast<unsigned char>(word[1])) == 0) {
            throw shared::unknown_option(word);
        }
    }
}

int run(const std::vector<std::string>& words) {
    const shared::Arguments arguments(words, {"--all"}, {"--layout", "--glyphs", "--seed"},
                                      shared::UnknownOption::is_operand);
    if (arguments.has("--help")) {
        std::cout << help;
        return 0;
    }
    const auto layout = static_cast<Layout>(arguments.choice("--layout", layout_names));
    const Glyphs glyphs(arguments.value("--glyphs").value_or(std::string(default_glyphs)));
    const bool all = arguments.has("--all");
    const auto seed = arguments.integer("--seed", 0, std::numeric_limits<std::int64_t>::max());
    shared::Random random(seed ? static_cast<std::uint64_t>(*seed) : std::random_device{}());
    refuse_unknown_options(arguments.operands(), glyphs);

    std::string_view gap;
    const auto answer = [&](const Case& given) {
        for (const Room& room : all ? outcomes(given.room, given.aim)
                                    : std::vector{step(given.room, given.aim, random.next())}) {
            std::cout << gap << glyphs.draw(room);
            gap = "\n";
        }
        if (all) gap = "\n\n";
        if (!std::cout) throw std::runtime_error("cannot write to standard output");
    };
    if (arguments.operands().empty()) {
        read_cases(layout, glyphs, answer);
    } else {
        answer(read_case(arguments.operands(), layout, glyphs));
    }
    return 0;
}

}  // namespace
}  // namespace roguelike

int main(int argc, char** argv) {
    return shared::run_program("roguelike_step",
                               [&] { return roguelike::run(shared::command_line(argc, argv)); });
}
