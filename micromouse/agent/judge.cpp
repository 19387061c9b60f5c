#include "micromouse/agent/judge.hpp"

#include <array>
#include <cstdio>
#include <stdexcept>
#include <string>

#include "shared/number.hpp"
#include "shared/program.hpp"

namespace micromouse::agent {

int ask_judge(Command command) {
    const char letter = static_cast<char>(command);
    if (std::putchar(letter) == EOF || std::putchar('\n') == EOF || std::fflush(stdout) != 0) {
        throw std::runtime_error("cannot write to the judge");
    }
    std::array<char, 32> word{};
    if (std::scanf("%31s", word.data()) != 1) {
        throw shared::BadInput(std::string("the input ended before the reply to '") + letter + "'");
    }
    const std::optional<int> reply = shared::parse_number<int>(word.data());
    if (!reply) {
        throw shared::BadInput(std::string("the reply to '") + letter + "' is no integer: " + word.data());
    }
    return *reply;
}

}  // namespace micromouse::agent
