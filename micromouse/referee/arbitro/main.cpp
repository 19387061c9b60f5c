// arbitro FILE: `referee judge` as MOJ runs a problem's referee. MOJ wants status 0 whatever happens, and
// takes the last line of stderr for the score unless it opens with WRONG.
#include "micromouse/referee/commands/commands.hpp"
#include "shared/program.hpp"

int main(int argc, char** argv) {
    shared::run_program("WRONG arbitro", [&] {
        const micromouse::Subcommand judge = micromouse::judge_command();
        const shared::Arguments arguments = judge.parse({argv + 1, argv + argc});
        if (arguments.has("--help") || arguments.operands().empty()) {
            throw shared::BadInput("usage: arbitro MAZE, with the options of `referee judge --help`");
        }
        return judge.run(arguments, argv[0]);
    });
    return 0;
}
