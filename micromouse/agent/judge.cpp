#include "micromouse/agent/judge.hpp"

#include <array>
#include <charconv>
#include <cstdio>
#include <cstring>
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
    if (std::scanf("%31s", word.data()) != 1) {
        throw shared::BadInput(std::string("the input ended before the reply to '") + letter + "'");
    }
    int reply = 0;
    const char* const end = word.data() + std::strlen(word.data());
    const auto [stop, error] = std::from_chars(word.data(), end, reply);
    if (error != std::errc{} || stop != end) {
        throw shared::BadInput(std::string("the reply to '") + letter + "' is no integer: " + word.data());
    }
    return reply;
}

}  // namespace micromouse::agent
