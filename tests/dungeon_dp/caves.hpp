// Caves for the tests: from text, and at random.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include "dungeon_dp/large/solve.hpp"
#include "shared/grid.hpp"
#include "shared/random.hpp"

namespace caves {

inline constexpr std::array both_rules{cave::StartRule::entrance, cave::StartRule::border};

inline cave::CaveFile file_of(std::string_view bytes, std::size_t block_size = 4096) {
    return cave::CaveFile(
        cave::Source("cave.txt", std::make_unique<std::istringstream>(std::string(bytes)), block_size));
}

/// What the reader makes of a file, written out as a clean one.
std::string read(std::string_view bytes, std::size_t block_size, cave::Order order);

inline std::optional<cave::Hp> best_hp(std::string_view text,
                                       cave::StartRule rule = cave::StartRule::entrance) {
    cave::CaveFile file = file_of(text);
    return cave::solve(cave::read_cave(file, file.header().hp), rule).hp_left;
}

/// A cave held whole, with the statement's rules spelt out apart from the solver's.
struct Model {
    shared::Grid<cave::Hp> gains;
    cave::Hp hp = 0;
    shared::Cell exit;
    std::optional<shared::Cell> entrance;

    bool is_open(shared::Cell cell) const { return gains.contains(cell) && gains[cell] != cave::rock; }
    bool is_start(shared::Cell cell, cave::StartRule rule) const;

    /// The HP at the end of a path; none if the path breaks a rule or the hero dies.
    std::optional<cave::Hp> walk(const std::vector<shared::Cell>& path, cave::StartRule rule) const;

    std::string text() const;
};

/// Sides from 1 to `longest`, with or without rock and an I.
Model random_model(shared::Random& random, int longest);

}  // namespace caves
