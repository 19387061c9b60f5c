// The graded mouse, talking to the judge on standard input and output.

#include <array>
#include <charconv>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <string>
#include <string_view>

#include "micromouse/agent/mouse.hpp"
#include "shared/program.hpp"

namespace {

constexpr const char* help = R"(usage: micromouse

Plays the judge's micromouse problem: finds the goal of an unknown maze, returns, and runs again.
It prints one command a line (l r w j R s c d) and reads one integer after each.

Example, with the referee in the judge's place:
  referee play maze.txt --mouse ./micromouse
)";

int ask_judge(micromouse::Command command) {
    const char letter = static_cast<char>(command);
    if (std::putchar(letter) == EOF || std::putchar('\n') == EOF || std::fflush(stdout) != 0) {
        throw std::runtime_error("cannot write to the judge");
    }
    std::array<char, 32> word{};
    if (std::scanf("%31s", word.data()) != 1) {
        throw shared::BadInput(std::string("the input ended before the reply to '") + letter + "'");
    }
    int reply = 0;
    const char* const end = word.data() + std::strlen(word.data());
    const auto [stop, error] = std::from_chars(word.data(), end, reply);
    if (error != std::errc{} || stop != end) {
        throw shared::BadInput(std::string("the reply to '") + letter + "' is no integer: " + word.data());
    }
    return reply;
}

}  // namespace

int main(int argc, char** argv) {
#ifdef SIGPIPE
    std::signal(SIGPIPE, SIG_IGN);  // A judge that has left gets a message, not a silent death.
#endif
    return shared::run_program("micromouse", [&] {
        const std::string_view argument = argc > 1 ? argv[1] : "";
        if (argc == 1) {
            micromouse::play(ask_judge);
        } else if (argument == "--help" || argument == "-h") {
            std::fputs(help, stdout);
        } else {
            throw shared::BadInput("unknown argument " + std::string(argument) + "; see --help");
        }
        return 0;
    });
}
