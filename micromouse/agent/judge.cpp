#include "micromouse/agent/judge.hpp"

#include <array>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <string>

#include "shared/program.hpp"

namespace micromouse::agent {

int ask_judge(Command command) {
    const char letter = static_cast<char>(command);
    if (std::putchar(letter) == EOF || std::putchar('\n') == EOF || std::fflush(stdout) != 0) {
        throw std::runtime_error("cannot write to the judge");
    }
    std::array<char, 32> word{};
    if (std::scanf("%31s%*[0-9]", word.data()) != 1) {  // Further digits only make a huge number larger.
        throw shared::BadInput(std::string("the input ended before the reply to '") + letter + "'");
    }
    char* end = nullptr;
    const long long reply = std::strtoll(word.data(), &end, 10);
    const bool is_turn = command == Command::left || command == Command::right;  // Its reply means nothing.
    if (*end != '\0' || (!is_turn && (reply < INT_MIN || reply > INT_MAX))) {
        throw shared::BadInput(std::string("the reply to '") + letter + "' is no integer: " + word.data());
    }
    return static_cast<int>(reply);
}

}  // namespace micromouse::agent
