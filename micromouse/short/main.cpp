// Micromouse, the short version: finds the goal of an unknown maze, returns, and runs again.
// Compile: g++ -O2 -std=c++17 micromouse_short.cpp -o mouse. The core is micromouse/short/mouse.hpp.

#include <iostream>
#include <sstream>
#include <string>

#include "micromouse/short/mouse.hpp"

static int ask_judge(char command) {
    std::cout << command << std::endl;
    std::string word;
    short_mouse::require(!(std::cin >> word).fail(), "the input ended before a reply");
    std::istringstream text(word);
    int reply = 0;
    const bool is_turn = command == 'l' || command == 'r';  // Its reply means nothing.
    short_mouse::require(is_turn || (text >> reply && text.eof()), "a reply is no integer");
    return reply;
}

int main() try {
    short_mouse::Mouse(ask_judge).play();
    return 0;
} catch (const std::exception& error) {
    std::cerr << "micromouse_short: " << error.what() << '\n';
    return 2;
}
