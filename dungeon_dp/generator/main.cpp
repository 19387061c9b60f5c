// The generator of caves as a program of its own. `dungeon_dp generate` runs the same command.

#include "dungeon_dp/command/generate_command.hpp"
#include "shared/arguments.hpp"
#include "shared/program.hpp"

int main(int argc, char** argv) {
    const char* const name = "dungeon_dp_generate";
    return shared::run_program(name, [&] {
        cave::generate_command(name, shared::command_line(argc, argv));
        return 0;
    });
}
