// The cave: writes to resultado.txt the path to F, by moves up and left, that leaves the most HP.
// Compile and run: g++ -O2 -std=gnu++20 dungeon_dp.cpp -o cave && ./cave CAVE
// The core is the dynamic programme of dungeon_dp/textbook.hpp. To race on large files, it is run a row at
// a time by dungeon_dp/recurrence.hpp. The rest reads files fast, draws, and generates caves.

#include <string>
#include <vector>

#include "dungeon_dp/command/generate_command.hpp"
#include "dungeon_dp/command/solve_command.hpp"
#include "shared/arguments.hpp"
#include "shared/program.hpp"

int main(int argc, char** argv) {
    return shared::run_program("dungeon_dp", [&] {
        const std::vector<std::string> words = shared::command_line(argc, argv);
        if (!words.empty() && words.front() == "generate") {
            cave::generate_command("dungeon_dp generate", {words.begin() + 1, words.end()});
        } else {
            cave::solve_command(words);
        }
        return 0;
    });
}
