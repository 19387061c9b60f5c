// Seeded mazes of many kinds, the same on every platform.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "micromouse/referee/maze.hpp"
#include "shared/random.hpp"

namespace micromouse {

struct Family {
    std::string_view name;
    std::string_view description;
    void (*build)(Maze&, shared::Random&);  // opens walls, and places the start and the goal
    int least_side = 5;                     // in the suite
    int most_side = 40;
};

std::span<const Family> families();

/// These know the regular patterns too. For an unknown name, the first gives null and the second throws
/// BadInput.
const Family* find_family(std::string_view name);
const Family& family_named(std::string_view name);

/// Requires sides from 1 to max_maze_side and at least two cells. The goal can always be reached.
/// O(cells · log cells).
Maze generate(const Family& family, int rows, int columns, std::uint64_t seed);

/// Maze `number` of a family in the endless seeded suite, with a size that the number picks too.
Maze suite_maze(const Family& family, std::uint64_t number);

/// The published figures use the numbers from 0 to suite_size - 1. Tuning uses none of them.
inline constexpr int suite_size = 200;

}  // namespace micromouse
