// bundle: writes a program as a single file, or lists the files that it is made of.
#include <iostream>
#include <string>

#include "shared/arguments.hpp"
#include "shared/program.hpp"
#include "tools/bundle/bundle.hpp"

int main(int argc, char** argv) {
    return shared::run_program("bundle", [&] {
        const shared::Arguments arguments({argv + 1, argv + argc}, {"--list", "--c++17"}, {});
        if (arguments.has("--help")) {
            std::cout
                << "usage: bundle [--list] [--c++17] MAIN\n\n"
                   "Prints the program that starts at MAIN as one file, or with --list its files' names.\n"
                   "The file asks for C++20, or with --c++17 for that standard.\n\n"
                   "example: bundle roguelike_step/main.cpp\n";
        } else if (arguments.operands().size() != 1) {
            throw shared::BadInput("name one main file; see --help");
        } else if (arguments.has("--list")) {
            for (const std::string& file : bundle::files_of(arguments.operands()[0]))
                std::cout << file << '\n';
        } else {
            const auto standard =
                arguments.has("--c++17") ? bundle::Standard::cpp17 : bundle::Standard::cpp20;
            std::cout << bundle::single_file(arguments.operands()[0], standard);
        }
        return 0;
    });
}
