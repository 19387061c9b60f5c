// A scene as an SVG picture. It holds no words, so it suits a report in any language.
#pragma once

#include <string>

#include "dungeon_dp/picture/scene.hpp"

namespace cave {

inline constexpr int max_svg_side = 100;

/// Each cell has its value and, below that, its entry in the DP table. Arrows follow the path.
std::string draw_svg(const Scene& scene);

}  // namespace cave
