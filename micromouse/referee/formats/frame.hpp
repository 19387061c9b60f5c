// Parts the lines of a drawing from the titles, comments and notes around them. A line that may be drawn is
// never left out, so a damaged one reaches read_drawing(), which refuses it.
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
    std::size_t width = 0;    // that every line should have
    std::size_t pitch = 4;    // characters from post to post: 4, or 2 in a narrow or a block drawing
    bool one_ink = false;     // an ink is a character that draws walls or posts

    bool is_blocks() const { return pitch == 2 && one_ink; }
};

/// Nothing if the lines hold no drawing. Throws MazeFault if they hold two.
std::optional<Frame> find_frame(std::vector<Line> lines);

}  // namespace micromouse
