// Finds a drawing among the titles, comments and notes of a text, and tells how wide its cells are.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "micromouse/referee/formats/sketch.hpp"

namespace micromouse {

/// The start facing each Direction, the other starts, and the goals. E is a goal in narrow cells only.
inline constexpr std::u32string_view marks = U"^>v<VSsxXGgEe";

constexpr bool is_mark(char32_t code) {
    return marks.find(code) != std::u32string_view::npos;
}

struct Frame {
    std::vector<Line> lines;  // from the top wall to the bottom wall
    std::size_t pitch = 4;    // characters from post to post: 4, or 2 in a narrow or a block drawing

    bool is_blocks() const { return pitch == 2 && has_one_ink(); }
    bool has_one_ink() const;
};

/// Takes the drawing out of `lines`, if they hold one. Its shape is not checked yet. Throws MazeFault.
std::optional<Frame> take_frame(std::vector<Line>& lines);

}  // namespace micromouse
