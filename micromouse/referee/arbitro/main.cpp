// arbitro FILE: `referee judge` as MOJ runs a problem's referee, with status 0 whatever happens. MOJ takes
// the last line of stderr for the mouse's result, so a fault that is not the mouse's is shown only on a
// terminal.
#include <cstdio>
#include <exception>

#include "micromouse/referee/commands/commands.hpp"
#include "shared/terminal.hpp"

int main(int argc, char** argv) try {
    const micromouse::Subcommand judge = micromouse::judge_command();
    const shared::Arguments arguments = judge.parse({argv + 1, argv + argc});
    if (arguments.has("--help")) {
        std::puts("usage: arbitro MAZE, with the options of `referee judge --help`");
    } else {
        judge.run(arguments, argv[0]);
    }
    return 0;
} catch (const std::exception& error) {
    if (shared::is_terminal(stderr)) std::fprintf(stderr, "arbitro: %s\n", error.what());
    return 0;
}
