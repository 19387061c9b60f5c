// referee: a practice ground for any micromouse program.
#include <iomanip>
#include <iostream>
#include <system_error>

#include "micromouse/referee/commands/commands.hpp"
#include "micromouse/referee/generators/patterns.hpp"
#include "micromouse/referee/text/numerals.hpp"
#include "shared/program.hpp"
#include "shared/text.hpp"

namespace micromouse {
namespace {

constexpr const char* notes = R"(
A MAZE is a wide, narrow or block drawing, an mms map or num file, a .maz file, a C array of
its bytes, or suite:FAMILY:NUMBER.

Exit status: 0 done, 1 a mouse or something else failed, 2 bad usage or a bad maze.

example: referee generate contest --size 16x16 --seed 7 -o maze.txt
         referee play maze.txt --mouse 'python3 mouse.py' --replay game.html
         referee tournament suite:contest --games 20 --mouse ./mouse --costs

families:
)";

int print_help(const std::vector<Subcommand>& commands) {
    std::cout << "A practice ground for any micromouse program.\n" << std::left;
    for (const Subcommand& command : commands) {
        std::cout << joined("\nusage: referee ", command.name, ' ', command.operands, "\n  ", command.help,
                            '\n');
        for (const auto& [name, value, help] : command.options) {
            std::cout << "  " << std::setw(22) << joined(name, ' ', value) << help << '\n';
        }
    }
    const auto list = [](const char* heading, std::span<const Family> some) {
        std::cout << heading;
        for (const Family& family : some)
            std::cout << "  " << std::setw(13) << family.name << family.description << '\n';
    };
    list(notes, families());
    list("Regular patterns, which the default tournament leaves out:\n", patterns());
    return 0;
}

int run(const std::vector<std::string>& line) try {
    if (line.size() < 2) {
        throw shared::BadInput("give a command: play, tournament, generate or judge; see --help");
    }
    const std::vector commands{play_command(), tournament_command(), generate_command(), judge_command()};
    for (const Subcommand& command : commands) {
        if (command.name != line[1]) continue;
        const shared::Arguments arguments = command.parse({line.begin() + 2, line.end()});
        return arguments.has("--help") ? print_help({command}) : command.run(arguments, line[0]);
    }
    if (line[1] == "--help" || line[1] == "-h" || line[1] == "help") return print_help(commands);
    throw shared::BadInput(shared::quoted(line[1]) +
                           " is no command; start with play, tournament, generate or judge");
} catch (const std::system_error& error) {
    if (error.code() != std::errc::resource_unavailable_try_again) throw;
    throw std::runtime_error("cannot start a thread: out of memory, or too many processes");
}

}  // namespace
}  // namespace micromouse

int main(int argc, char** argv) {
    return shared::run_program("referee", [&] { return micromouse::run({argv, argv + argc}); });
}
