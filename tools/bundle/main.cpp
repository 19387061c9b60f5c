// bundle: writes a program as a single file, or lists the files that it is made of.
#include <iostream>
#include <string>

#include "shared/arguments.hpp"
#include "shared/program.hpp"
#include "tools/bundle/bundle.hpp"

int main(int argc, char** argv) {
    return shared::run_program("bundle", [&] {
        const shared::Arguments arguments({argv + 1, argv + argc}, {"--list"}, {});
        if (arguments.has("--help")) {
            std::cout
                << "usage: bundle [--list] MAIN\n\n"
                   "Prints the program that starts at MAIN as one file, or with --list its files' names.\n\n"
                   "example: bundle roguelike_step/main.cpp\n";
        } else if (arguments.operands().size() != 1) {
            throw shared::BadInput("name one main file; see --help");
        } else if (arguments.has("--list")) {
            for (const std::string& file : bundle::files_of(arguments.operands()[0]))
                std::cout << file << '\n';
        } else {
            std::cout << bundle::single_file(arguments.operands()[0]);
        }
        return 0;
    });
}
