#include "micromouse/referee/formats/cell_width.hpp"

#include <algorithm>

namespace micromouse {
namespace {

/// Most wide drawings fit narrow cells too, even after a slip. So once an absent wall shows the width, it is
/// enough that the level lines fit or that the rows do, and the slip is refused when the drawing is read.
bool fits(const Canvas& canvas, std::size_t width) {
    if (canvas.lines[0].size() % width != 1) return false;
    const bool has_one_character = canvas.has_one_character();
    bool levels_fit = true;  // every wall is whole or absent, and in one character every post is there
    bool rows_fit = true;    // the cells hold no wall
    bool has_absent_wall = false;
    bool has_mark = false;
    bool has_centred_mark = false;
    for (std::size_t y = 0; y < canvas.lines.size(); ++y) {
        const std::u32string_view line = canvas.lines[y];
        for (std::size_t x = 0; x + 1 < line.size(); x += width) {
            const std::u32string_view inside = line.substr(x + 1, width - 1);
            const bool is_uniform = inside.find_first_not_of(inside[0]) == std::u32string_view::npos;
            if (y % 2 == 0) {
                levels_fit &= is_uniform && (line[x] != ' ' || !has_one_character);
                has_absent_wall |= is_uniform && inside[0] == ' ';
            } else {
                rows_fit &= std::all_of(inside.begin(), inside.end(), is_blank_or_mark);
                has_mark |= !is_uniform;
                has_centred_mark |= inside[1] != ' ' && inside[1] != line[0];
            }
        }
    }
    // Marks that are all off the centre stand in the cells of a block drawing.
    if (width == 4 && has_one_character && has_mark && !has_centred_mark) rows_fit = false;
    return has_absent_wall ? levels_fit || rows_fit : levels_fit && rows_fit;
}

bool has_door(const Canvas& canvas) {
    const std::u32string& top = canvas.lines[0];
    std::u32string outer_wall = top + canvas.lines.back();
    for (const std::u32string& line : canvas.lines) outer_wall += {line.front(), line.back()};
    std::erase(outer_wall, top[0]);
    return canvas.has_one_character() && std::any_of(outer_wall.begin(), outer_wall.end(), is_blank_or_mark);
}

/// Whether a mark, an upright wall or a post stands where narrow cells would not have it.
bool rules_out_narrow(const Canvas& canvas) {
    for (std::size_t y = 0; y < canvas.lines.size(); ++y) {
        const std::u32string& line = canvas.lines[y];
        for (std::size_t x = 1; x + 1 < line.size(); ++x) {
            const auto is_unlike = [&](char32_t code) { return code != ' ' && code != line[x]; };
            const bool is_odd_post = x % 6 == 3 && (is_unlike(line[x - 1]) || is_unlike(line[x + 1]));
            if (line[x] != ' ' && (y % 2 == 0 ? is_odd_post : is_mark(line[x]) == (x % 2 == 0))) return true;
        }
    }
    return canvas.lines[0].size() % 2 == 0;
}

}  // namespace

std::size_t cell_width(const Canvas& canvas) {
    const std::u32string& top = canvas.lines[0];
    const std::size_t second_post = top.find(top[0], 1);  // as in +---+, +--+ and +-+
    if (second_post >= 2 && second_post <= 4) return second_post;
    if (has_door(canvas)) return 2;
    if (fits(canvas, 4)) return 4;
    // A bare ####### fits both, and is three blocks.
    return fits(canvas, 3) && rules_out_narrow(canvas) ? 3 : 2;
}

}  // namespace micromouse
