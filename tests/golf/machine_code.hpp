// Whether golf.s can be run here. The Makefile defines GOLF_BIN where it can be assembled.
#pragma once

#include <string_view>

#ifdef GOLF_BIN
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#endif

namespace machine_code {

#ifdef GOLF_BIN
/// golf.s uses the sign of what it draws. Some AMD processors draw all ones, and nothing else, after a
/// suspend.
inline bool rdrand_draws_both_signs() {
    constexpr int draws = 64;
    int negative = 0;
    for (int draw = 0; draw < draws; ++draw) {
        int number = 0;
        asm volatile("rdrand %0" : "=a"(number) : : "cc");
        negative += number < 0 ? 1 : 0;
    }
    return negative != 0 && negative != draws;
}

/// Why it cannot, or nothing. A processor that lacks the instruction ends the process that tries it.
inline std::string_view obstacle() {
    if (fork() == 0) {
        std::signal(SIGILL, [](int /*signal*/) { std::_Exit(1); });
        std::_Exit(rdrand_draws_both_signs() ? 0 : 1);
    }
    int status = 1;
    wait(&status);
    return status == 0 ? "" : "this processor's instruction rdrand is missing or draws no random numbers";
}
#else
inline std::string_view obstacle() {
    return "it needs x86-64 Linux";
}
#endif

}  // namespace machine_code
