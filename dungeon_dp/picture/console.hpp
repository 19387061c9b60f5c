// A scene as text for a terminal.
#pragma once

#include <string>

#include "dungeon_dp/picture/scene.hpp"

namespace cave {

inline constexpr int max_text_rows = 100;
inline constexpr int max_text_columns = 40;

enum class Ink { plain, colour };

/// The cave, with the path in brackets and the HP after each of its cells.
std::string draw_cave(const Scene& scene, Ink ink);

/// The DP table, with the path in brackets.
std::string draw_table(const Scene& scene, Ink ink);

}  // namespace cave
