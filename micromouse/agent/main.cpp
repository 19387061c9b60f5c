// Micromouse: finds the goal of an unknown maze, returns, and runs again, at the least cost that it can.
// Compile: g++ -O2 -std=gnu++20 micromouse.cpp -o mouse. It talks to the judge on standard input and output.
// The core is the three legs of micromouse/agent/agent.cpp. They ask plan/ for a route, which plan/ finds
// from what the mouse knows (knowledge/) and believes (belief/).

#include <csignal>
#include <cstdio>
#include <string>
#include <string_view>

#include "micromouse/agent/agent.hpp"
#include "shared/program.hpp"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

namespace {

constexpr const char* help = R"(usage: micromouse

Plays the judge's micromouse problem: finds the goal of an unknown maze, returns, and runs again.
It prints one command a line (l r w j R s c d) and reads one integer after each.

Example, with the referee in the judge's place:
  referee play maze.txt --mouse ./micromouse
)";

}  // namespace

int main(int argc, char** argv) {
#ifdef SIGPIPE
    std::signal(SIGPIPE, SIG_IGN);  // A judge that has left gets a message, not a silent death.
#endif
#ifdef _WIN32
    _setmode(_fileno(stdout), _O_BINARY);  // Lines end in LF alone.
#endif
    return shared::run_program("micromouse", [&] {
        const std::string_view argument = argc > 1 ? argv[1] : "";
        if (argc == 1) {
            micromouse::agent::Agent(micromouse::agent::ask_judge).play();
        } else if (argument == "--help" || argument == "-h") {
            std::fputs(help, stdout);
        } else {
            throw shared::BadInput("unknown argument " + std::string(argument) + "; see --help");
        }
        return 0;
    });
}
