#include "micromouse/referee/formats/cell_width.hpp"

#include <algorithm>
#include <vector>

namespace micromouse {
namespace {

/// The level lines of the first two missing posts, when the posts are `width` apart. No rule counts further.
std::vector<std::size_t> missing_posts(const Canvas& canvas, std::size_t width) {
    std::vector<std::size_t> lines;
    for (std::size_t y = 0; y < canvas.lines.size(); y += 2) {
        for (std::size_t x = 0; x < canvas.lines[y].size(); x += width) {
            if (canvas.lines[y][x] == ' ') lines.push_back(y);
            if (lines.size() == 2) return lines;
        }
    }
    return lines;
}

/// Whether every level wall is whole or absent, no wall is in a cell, and no mark is on an upright wall.
/// A slip makes most wide drawings fit narrow cells instead. So where an absent wall and the posts, all but
/// at most one, show a wide cell, it is enough that the level lines fit or that the rows do. The slip is then
/// refused.
bool fits(const Canvas& canvas, std::size_t width) {
    if (canvas.lines[0].size() % width != 1) return false;
    bool levels_fit = true;
    bool rows_fit = true;
    bool has_absent_wall = false;
    for (std::size_t y = 0; y < canvas.lines.size(); ++y) {
        const std::u32string_view line = canvas.lines[y];
        for (std::size_t x = 0; x + 1 < line.size(); x += width) {
            const std::u32string_view inside = line.substr(x + 1, width - 1);
            if (y % 2 == 0) {
                const bool is_uniform = inside.find_first_not_of(inside[0]) == std::u32string_view::npos;
                levels_fit &= is_uniform;
                has_absent_wall |= is_uniform && inside[0] == ' ';
            } else {
                rows_fit &= std::all_of(inside.begin(), inside.end(), is_blank_or_mark) &&
                            (!is_mark(line[x]) || line[x] == line[0]);
            }
        }
    }
    const bool has_its_posts = !canvas.has_one_character() || missing_posts(canvas, width).size() <= 1;
    return width > 2 && has_its_posts && has_absent_wall ? levels_fit || rows_fit : levels_fit && rows_fit;
}

bool has_door(const Canvas& canvas) {
    const std::u32string& top = canvas.lines[0];
    std::u32string outer_wall = top + canvas.lines.back();
    for (const std::u32string& line : canvas.lines) outer_wall += {line.front(), line.back()};
    std::erase(outer_wall, top[0]);
    return canvas.has_one_character() && std::any_of(outer_wall.begin(), outer_wall.end(), is_blank_or_mark);
}

/// Whether some character between the side walls passes `test(line, x, y)`.
template <typename Test>
bool any_inside(const Canvas& canvas, Test test) {
    for (std::size_t y = 0; y < canvas.lines.size(); ++y) {
        for (std::size_t x = 1; x + 1 < canvas.lines[y].size(); ++x) {
            if (test(canvas.lines[y], x, y)) return true;
        }
    }
    return false;
}

/// Whether a post such as ┬ stands where narrow cells have a level wall, and cells three wide have a post.
bool has_odd_post(const Canvas& canvas) {
    return any_inside(canvas, [](const std::u32string& line, std::size_t x, std::size_t y) {
        const auto is_unlike = [&](char32_t code) { return code != ' ' && code != line[x]; };
        return y % 2 == 0 && x % 6 == 3 && line[x] != ' ' &&
               (is_unlike(line[x - 1]) || is_unlike(line[x + 1]));
    });
}

bool has_mark(const Canvas& canvas) {
    return any_inside(canvas, [](const std::u32string& line, std::size_t x, std::size_t /*y*/) {
        return is_mark(line[x]) && line[x] != line[0];
    });
}

/// When it is read as blocks, whose posts are at even places.
bool has_inner_wall(const Canvas& canvas) {
    return any_inside(canvas, [&](const std::u32string& line, std::size_t x, std::size_t y) {
        const bool is_outer = y == 0 || y + 1 == canvas.lines.size();
        return !is_outer && line[x] != ' ' && x % 2 != y % 2;
    });
}

/// Chooses among two or more `widths` that fit a drawing in one character.
std::size_t width_by_posts(const Canvas& canvas, const std::vector<std::size_t>& widths) {
    const bool fits_blocks = std::count(widths.begin(), widths.end(), 2) > 0;
    // A single row has its posts at every width. With marks in the cells of blocks, it is blocks.
    const bool is_single_row = missing_posts(canvas, 1).empty();
    if (is_single_row && fits_blocks && has_mark(canvas)) return 2;
    for (const std::size_t width : widths) {
        if (missing_posts(canvas, width).empty()) return width;
    }
    if (fits_blocks && !has_inner_wall(canvas)) return 2;
    const auto size_at = [&](std::size_t width) {
        return joined(canvas.lines.size() / 2, " by ", canvas.lines[0].size() / width);
    };
    throw MazeFault(canvas.sources[missing_posts(canvas, widths[0]).front()],
                    "this maze may be " + size_at(widths[0]) + " or " + size_at(widths[1]) +
                        " cells: draw every post, which is the character at each corner of a cell");
}

}  // namespace

std::size_t cell_width(const Canvas& canvas) {
    const std::u32string& top = canvas.lines[0];
    const std::size_t second_post = top.find(top[0], 1);  // as in +---+, +--+ and +-+
    if (second_post >= 2 && second_post <= 4) return second_post;
    if (has_door(canvas)) return 2;

    std::vector<std::size_t> widths{4, 2, 3};  // the commonest first
    std::erase_if(widths, [&](std::size_t width) { return !fits(canvas, width); });
    if (widths.empty()) return 2;  // the reader will name the fault
    if (widths.size() == 1) return widths[0];
    if (canvas.has_one_character()) return width_by_posts(canvas, widths);
    return widths[0] == 2 && has_odd_post(canvas) ? 3 : widths[0];
}

}  // namespace micromouse
