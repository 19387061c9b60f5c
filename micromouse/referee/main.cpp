// referee: a practice ground for any micromouse program.
#include <cstdio>
#include <string>
#include <vector>

#include "micromouse/referee/commands/commands.hpp"
#include "micromouse/referee/generate.hpp"
#include "micromouse/referee/text/numerals.hpp"
#include "shared/program.hpp"
#include "shared/text.hpp"

namespace micromouse {
namespace {

constexpr const char* usage = R"(A practice ground for any micromouse program.

usage: referee play MAZE              play one game; print each leg's cost, the score and the bound
       referee tournament [PATH...]   play files and folders of mazes, or else a seeded suite
       referee generate FAMILY        write a maze
       referee judge MAZE             be the judge on stdin and stdout; the score goes to stderr

A MAZE is a drawing, an mms map or num file, a .maz file, or suite:FAMILY:NUMBER.

play, tournament and judge:
  --rules RULES        when a leg ends: walk (default), stop, touch or halt
  --sensors SENSORS    working (default), broken or flaky
  --timeout SECONDS    how long to wait for a command (default 5)
play and tournament:
  --mouse COMMAND      the program that plays (default: ours); a tournament takes several
play and judge:
  --start ROW,COLUMN   in place of the file's start; 0,0 is the top left
  --heading HEADING    north, east, south or west
  --goal ROW,COLUMN    in place of the file's goal
  --trace              print each command, its reply and the maze
play:
  --replay FILE        write a web page that replays the game
  --svg FILE           write a picture of the game
tournament:
  --csv                print a row a game in place of the tables
generate:
  --size ROWSxCOLUMNS  or one number for a square (default 16)
  --seed NUMBER        the same seed gives the same maze (default 1)
  -o FILE              write to a file in place of stdout

Exit status: 0 done, 1 a mouse or something else failed, 2 bad usage or a bad maze.

example: referee generate contest --size 16x16 --seed 7 -o maze.txt
         referee play maze.txt --mouse 'python3 mouse.py' --replay game.html

families:
)";

int print_help() {
    std::fputs(usage, stdout);
    for (const Family& family : families()) {
        std::puts(joined("  ", std::left, std::setw(13), family.name, family.description).c_str());
    }
    return 0;
}

int run(const std::vector<std::string>& line) {
    if (line.size() < 2) {
        throw shared::BadInput("give a command: play, tournament, generate or judge; see --help");
    }
    const std::string& command = line[1];
    const std::vector<std::string> words(line.begin() + 2, line.end());
    if (command == "play") {
        const shared::Arguments arguments(words, {"--trace"},
                                          {"--mouse", "--rules", "--sensors", "--timeout", "--start",
                                           "--heading", "--goal", "--replay", "--svg"});
        return arguments.has("--help") ? print_help() : play_command(arguments, line[0]);
    }
    if (command == "tournament") {
        const shared::Arguments arguments(words, {"--csv"}, {"--mouse", "--rules", "--sensors", "--timeout"});
        return arguments.has("--help") ? print_help() : tournament_command(arguments, line[0]);
    }
    if (command == "generate") {
        const shared::Arguments arguments(words, {}, {"--size", "--seed", "-o"});
        return arguments.has("--help") ? print_help() : generate_command(arguments);
    }
    if (command == "judge") {
        const shared::Arguments arguments(
            words, {"--trace"}, {"--rules", "--sensors", "--timeout", "--start", "--heading", "--goal"});
        return arguments.has("--help") ? print_help() : judge_command(arguments);
    }
    if (command == "--help" || command == "-h" || command == "help") return print_help();
    throw shared::BadInput(shared::quoted(command) +
                           " is no command; start with play, tournament, generate or judge");
}

}  // namespace
}  // namespace micromouse

int main(int argc, char** argv) {
    return shared::run_program("referee", [&] { return micromouse::run({argv, argv + argc}); });
}
