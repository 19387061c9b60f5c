// Tries each golf entry on every case, and counts its bytes. It needs a compiler alone: see `make golf`.
#include <algorithm>
#include <array>
#include <climits>
#include <cstdint>
#include <filesystem>
#include <iostream>
#include <set>
#include <string>
#include <string_view>

#include "tests/roguelike_step/definition.hpp"

// The Makefile compiles each entry on its own, and names a lambda after its file.
extern void (*golf_short)(int* digit_and_grid);
extern void (*golf)(int* grid, int digit);
extern void (*golf_array)(int* digit_and_grid);
extern "C" int f(int* grid, int digit);

namespace {

struct Entry {
    const char* file;
    std::string_view glyphs;  // floor, wall and player
    std::uintmax_t most_bytes;
    void (*call)(int* digit_and_grid);
};

constexpr std::array entries {
#if LONG_MAX > INT_MAX
    Entry{"roguelike_step/golf_short.cpp", "v~w", 84, [](int* given) { golf_short(given); }},
#endif
        Entry{"roguelike_step/golf.cpp", "v#w", 102, [](int* given) { golf(given + 1, given[0]); }},
        Entry{"roguelike_step/golf.c", "v#w", 84, [](int* given) { f(given + 1, given[0]); }},
        Entry{"roguelike_step/golf_array.cpp", "v~w", 97, [](int* given) { golf_array(given); }},
};

// A tie is broken by `rand`, which is left unseeded here, or by the array's address modulo 9. Nine `int`s
// in a row have all nine remainders, so the tries start at each in turn, and every run has the same verdict.
constexpr std::size_t tries = 200;
constexpr std::size_t addresses = 9;

/// Spells a grid in the entry's characters, calls it with a phone's digit, and spells the result back.
std::string step(const Entry& entry, std::string grid, int digit, std::size_t offset) {
    constexpr std::string_view usual = ".#@?";
    std::array<int, addresses + 9> memory{};
    int* const given = &memory[offset];
    given[0] = digit;
    for (std::size_t cell = 0; cell < 9; ++cell)
        given[cell + 1] = entry.glyphs[usual.find(grid[cell])] & 0xFF;
    entry.call(given);
    for (std::size_t cell = 0; cell < 9; ++cell) {
        grid[cell] = usual[std::min<std::size_t>(entry.glyphs.find(static_cast<char>(given[cell + 1])), 3)];
    }
    return grid;
}

bool judge(const Entry& entry) {
    int cases = 0;
    int ties = 0;
    for (const std::string& grid : definition::all_grids()) {
        for (int digit = 1; digit <= 9; ++digit, ++cases) {
            std::set<std::string> seen;
            for (std::size_t time = 0; time < tries; ++time)
                seen.insert(step(entry, grid, digit, time % addresses));
            ties += seen.size() == 2 ? 1 : 0;
            if (seen == definition::outcomes(grid, static_cast<std::size_t>(digit - 1))) continue;
            std::cout << entry.file << ": WRONG for " << digit << ' ' << grid << ", where it gives";
            for (const std::string& outcome : seen) std::cout << ' ' << outcome;
            std::cout << '\n';
            return false;
        }
    }
    const std::uintmax_t bytes = std::filesystem::file_size(entry.file);
    std::cout << entry.file << ": " << bytes << " bytes, right in " << cases
              << " cases, with both outcomes of " << ties << " ties\n";
    if (bytes > entry.most_bytes)
        std::cout << entry.file << ": TOO LONG, as it had " << entry.most_bytes << '\n';
    return bytes <= entry.most_bytes;
}

}  // namespace

int main() {
    if (LONG_MAX == INT_MAX)
        std::cout << "roguelike_step/golf_short.cpp: skipped, as it needs a 64-bit long\n";
    return std::count_if(entries.begin(), entries.end(), judge) == std::ssize(entries) ? 0 : 1;
}
