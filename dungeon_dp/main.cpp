// dungeon_dp: finds the way out of a cave that leaves the most HP. The method is in recurrence.hpp.

#include <string>
#include <vector>

#include "dungeon_dp/command/generate_command.hpp"
#include "dungeon_dp/command/solve_command.hpp"
#include "shared/program.hpp"

int main(int argc, char** argv) {
    return shared::run_program("dungeon_dp", [&] {
        const std::vector<std::string> words(argv + 1, argv + argc);
        if (!words.empty() && words.front() == "generate") {
            cave::generate_command({words.begin() + 1, words.end()});
        } else {
            cave::solve_command(words);
        }
        return 0;
    });
}
