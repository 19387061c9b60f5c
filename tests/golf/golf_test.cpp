// The golf entries, as the Makefile compiles them from roguelike_step/golf.cpp and golf.c.
#include <gtest/gtest.h>

#include <filesystem>
#include <iostream>
#include <set>
#include <string>
#include <vector>

#include "tests/roguelike_step/definition.hpp"

extern void (*golf_lambda)(int* grid, int digit);
extern "C" int f(int* grid, int digit);

namespace {

constexpr std::string_view usual_glyphs = ".#@";
constexpr std::string_view golf_glyphs = "v#w";

/// Spells a grid in the entry's characters, calls it with a phone's digit, and spells the result back.
template <typename Entry>
std::string call(Entry entry, const std::string& grid, int digit) {
    std::vector<int> cells;
    for (const char glyph : grid) cells.push_back(golf_glyphs[usual_glyphs.find(glyph)]);
    entry(cells.data(), digit);
    std::string after;
    for (const int cell : cells) after += usual_glyphs.at(golf_glyphs.find(static_cast<char>(cell)));
    return after;
}

template <typename Entry>
void judge(Entry entry, const std::string& file, std::uintmax_t most_bytes) {
    constexpr int tries = 200;
    int cases = 0;
    int ties = 0;
    for (const std::string& grid : definition::all_grids()) {
        for (int digit = 1; digit <= 9; ++digit) {
            std::set<std::string> seen;
            for (int time = 0; time < tries; ++time) seen.insert(call(entry, grid, digit));
            ASSERT_EQ(seen, definition::outcomes(grid, static_cast<std::size_t>(digit - 1)))
                << digit << ' ' << grid;
            ++cases;
            ties += seen.size() == 2 ? 1 : 0;
        }
    }
    const std::uintmax_t bytes = std::filesystem::file_size(file);
    std::cout << file << ": " << bytes << " bytes, right in " << cases << " cases, with both outcomes of "
              << ties << " ties\n";
    EXPECT_LE(bytes, most_bytes);
}

TEST(Golf, TheCppEntryIsRightAndShort) {
    judge(golf_lambda, "roguelike_step/golf.cpp", 104);
}

TEST(Golf, TheCEntryIsRightAndShort) {
    judge(f, "roguelike_step/golf.c", 86);
}

}  // namespace
