// Tries each golf entry on every case, and counts its bytes. It needs a compiler alone: see `make golf`.
// With --obstacle, it only prints why golf.s cannot be run here, if it cannot.
#include <algorithm>
#include <array>
#include <cstdint>
#include <filesystem>
#include <iostream>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "tests/golf/machine_code.hpp"
#include "tests/roguelike_step/definition.hpp"

// The Makefile compiles each entry on its own, and gives the lambda and the machine code these names.
extern void (*golf)(int* digit_and_grid);
extern "C" void golf_s(int* digit_and_grid);
extern "C" int f(int* digit_and_grid);

namespace {

struct Entry {
    const char* file;
    const char* counted_file;
    std::uintmax_t most_bytes;
    void (*call)(int* digit_and_grid);
};

/// Those that can be run here.
std::vector<Entry> entries() {
    std::vector<Entry> all{
        {"roguelike_step/golf.cpp", "roguelike_step/golf.cpp", 96, [](int* given) { golf(given); }},
        {"roguelike_step/golf.c", "roguelike_step/golf.c", 80, [](int* given) { f(given); }},
    };
    if (const std::string_view obstacle = machine_code::obstacle(); !obstacle.empty()) {
        std::cout << "roguelike_step/golf.s: skipped, since " << obstacle << '\n';
        return all;
    }
#ifdef GOLF_BIN
    all.insert(all.begin(), {"roguelike_step/golf.s", GOLF_BIN, 44, golf_s});
#endif
    return all;
}

// Each side of a tie comes up at least 2 times in 9, so the odds that this many calls miss one are 1e-22.
constexpr int calls = 200;

// Every call gets this one array, so only a true random choice shows both sides of a tie.
std::array<int, 10> digit_and_grid;

/// Spells a grid in the entries' characters, calls one with a phone's digit, and spells the result back.
std::string step(const Entry& entry, std::string grid, int digit) {
    constexpr std::string_view usual = ".#@";
    constexpr std::string_view golfed = "v~w";
    digit_and_grid[0] = digit;
    for (std::size_t cell = 0; cell < 9; ++cell)
        digit_and_grid[cell + 1] = static_cast<unsigned char>(golfed[usual.find(grid[cell])]);
    entry.call(digit_and_grid.data());
    for (std::size_t cell = 0; cell < 9; ++cell) {
        const std::size_t tile = golfed.find(static_cast<char>(digit_and_grid[cell + 1]));
        grid[cell] = tile == std::string_view::npos ? '?' : usual[tile];
    }
    return grid;
}

bool judge(const Entry& entry) {
    std::cout << entry.file << ": " << std::flush;  // so that an entry that crashes or loops is named
    int cases = 0;
    int ties = 0;
    for (const std::string& grid : definition::all_grids()) {
        for (int digit = 1; digit <= 9; ++digit, ++cases) {
            std::set<std::string> seen;
            for (int call = 0; call < calls; ++call) seen.insert(step(entry, grid, digit));
            ties += seen.size() == 2 ? 1 : 0;
            if (seen == definition::outcomes(grid, static_cast<std::size_t>(digit - 1))) continue;
            std::cout << "WRONG for " << digit << ' ' << grid << ", where it gives";
            for (const std::string& outcome : seen) std::cout << ' ' << outcome;
            std::cout << '\n';
            return false;
        }
    }
    const std::uintmax_t bytes = std::filesystem::file_size(entry.counted_file);
    std::cout << bytes << " bytes, right in " << cases << " cases, with both outcomes of " << ties
              << " ties\n";
    if (bytes > entry.most_bytes)
        std::cout << entry.file << ": TOO LONG, as its limit is " << entry.most_bytes << " bytes\n";
    return bytes <= entry.most_bytes;
}

}  // namespace

int main(int argc, char** argv) {
    if (argc == 2 && std::string_view(argv[1]) == "--obstacle") {
        std::cout << machine_code::obstacle();
        return 0;
    }
    const std::vector<Entry> tried = entries();
    return std::count_if(tried.begin(), tried.end(), judge) == std::ssize(tried) ? 0 : 1;
}
