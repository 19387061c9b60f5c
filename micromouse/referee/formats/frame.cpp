#include "micromouse/referee/formats/frame.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <set>
#include <utility>

namespace micromouse {
namespace {

using Text = std::u32string_view;
using Lines = std::vector<Line>;

/// Whether there is nothing but those inks, blanks and marks.
bool is_drawn_with(Text text, Text inks) {
    return text.find_first_not_of(std::u32string(inks).append(marks) + U' ') == Text::npos;
}

bool is_solid(Text text) {
    return text.find_first_not_of(text[0]) == Text::npos;
}

bool has_words(Text text) {
    const auto is_letter = [](char32_t code) { return code < 0x80 && std::isalnum(static_cast<int>(code)); };
    const auto spell = [&](char32_t a, char32_t b) { return a != b && is_letter(a) && is_letter(b); };
    return std::adjacent_find(text.begin(), text.end(), spell) != text.end();
}

/// Whether a line can run through cells, with nothing but blanks and marks between its walls.
bool is_row(Text text, std::size_t pitch) {
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (at % pitch != 0 && text[at] != ' ' && !is_mark(text[at])) return false;
    }
    return !is_solid(text);
}

/// Whether a line can run between rows, with posts and walls by turns, as no sentence has them.
bool is_wall(Text text, std::size_t pitch) {
    std::array<std::set<char32_t>, 2> inks;  // of the posts, and of the walls
    for (std::size_t at = 1; at + 1 < text.size(); ++at) {
        if (text[at] == ' ' && at % pitch != 0) continue;
        if (pitch == 4 && at % 2 == 1 && text[at] != text[at / 4 * 4 + 2]) return false;
        if (at % pitch == 0 || !is_mark(text[at]) || text[at] == text[0])
            inks[at % pitch != 0].insert(text[at]);
    }
    const bool is_regular = pitch == 4 || (inks[0].size() <= 1 && inks[1].size() == 1);
    return text.size() % pitch == 1 && !inks[1].empty() && is_regular;
}

bool is_wall(Text text) {
    return is_wall(text, 4) || is_wall(text, 2);
}

bool is_closed(Text text) {
    return text.find(' ') == Text::npos && is_wall(text);
}

bool opens_drawing(const Line& wall, const Line& row) {
    const auto fits = [&](std::size_t pitch) { return is_row(row.text, pitch) && is_wall(wall.text, pitch); };
    return wall.text.size() == row.text.size() && (fits(4) || fits(2));
}

/// What follows the '#' of a comment, and one blank. Nothing of another line.
Text uncommented(const Line& line) {
    return line.is_comment() ? Text(line.text).substr(line.text.starts_with(U"# ") ? 2 : 1) : Text();
}

/// Whether both can be rows of a block drawing of that width. A door may shorten one of them.
bool are_rows(Text above, Text below, std::size_t width) {
    const auto fits = [](Text text) { return is_row(text, 2) && is_drawn_with(text, U"#"); };
    return fits(above) && fits(below) && std::max(above.size(), below.size()) == width;
}

/// Drops each drawing that has a '#' in front of every line, and an outer wall without it.
/// A sealed room of a block drawing can look the same, but it has a row both above and below it.
void drop_commented_drawings(Lines& lines) {
    Lines kept;
    for (auto first = lines.begin(), end = first; first != lines.end(); first = end) {
        const Text wall = uncommented(*first);
        const auto is_not_part = [&](const Line& line) {
            return uncommented(line).size() != wall.size() || uncommented(line).starts_with(' ');
        };
        end = is_closed(wall) ? std::find_if(first + 1, lines.end(), is_not_part) : first + 1;
        while (end - first > 1 && !is_closed(uncommented(end[-1]))) --end;
        const bool is_sealed_room =
            !kept.empty() && end != lines.end() && are_rows(kept.back().text, end->text, first->text.size());
        if (end - first < 3 || is_sealed_room) std::move(first, end, std::back_inserter(kept));
    }
    lines = std::move(kept);
}

/// A drawing's width and inks, by which every line of the file is judged.
class Style {
public:
    Style(const Line& wall, const Line& row)
        : width_(wall.text.size()), uses_hash_(wall.is_comment() || row.is_comment()) {
        for (const char32_t code : wall.text + row.text) {
            if (!is_ink(code) && code != ' ' && (!is_mark(code) || code == wall.text[0])) inks_ += code;
        }
    }

    std::size_t width() const { return width_; }
    bool has_only(char32_t ink) const { return inks_ == Text(&ink, 1); }

    /// Whether a line may be part of the drawing, even with a slip in it or a remark beside it.
    bool may_be_drawn(Text text) const {
        if (text.size() > width_ && !is_ink(text[width_]) && is_drawn_with(text.substr(0, width_), inks_))
            return true;
        const bool fits = text.size() == width_;
        return (fits && is_wall(text)) ||
               (!has_words(text) && (is_drawn_with(text, inks_) || (fits && has_side_walls(text))));
    }

    /// '#' starts a comment, unless the drawing is made with it and the line may be one of its own.
    bool is_comment(const Line& line) const {
        const Text text = line.text;
        if (!line.is_comment() || !uses_hash_) return line.is_comment();
        const Text rest = uncommented(line);
        if (text.starts_with(U"# ") &&
            (rest.size() == width_ ? is_ink(rest[0]) : is_solid(rest) && rest[0] != '#'))
            return true;
        return !may_be_drawn(text) && !(has_side_walls(text) && (text.size() == width_ || !has_words(text)));
    }

private:
    bool is_ink(char32_t code) const { return inks_.find(code) != Text::npos; }
    bool has_side_walls(Text text) const { return is_ink(text.front()) && is_ink(text.back()); }

    std::size_t width_;
    bool uses_hash_;
    std::u32string inks_;
};

/// Takes the style from a wall and the row below it: if it can, from two that are surely no comments.
std::optional<Style> style_of(Lines lines) {
    for (auto wall = lines.begin(); wall != lines.end(); ++wall) {
        if (wall->is_comment()) continue;
        const auto row = std::find_if(wall + 1, lines.end(), [&](const Line& line) {
            return !line.is_comment() || line.text.find(U" #") != Text::npos;
        });
        if (row != lines.end() && !row->is_comment() && opens_drawing(*wall, *row)) return Style(*wall, *row);
    }
    std::erase_if(lines, [](const Line& line) {
        return line.is_comment() && (has_words(line.text) || line.text.size() == 1);
    });
    auto wall = std::adjacent_find(lines.begin(), lines.end(), opens_drawing);
    if (wall != lines.end()) return Style(wall[0], wall[1]);
    // Every row has a door, or is damaged.
    wall = std::adjacent_find(lines.begin(), lines.end(), [](const Line& top, const Line& row) {
        const Text ink = Text(top.text).substr(0, 1);
        return is_wall(top.text) && (ink == U"+" || ink == U"#" || is_drawn_with(row.text, ink));
    });
    return wall == lines.end() ? std::nullopt : std::optional(Style(*wall, *wall));
}

/// Passes over a title from the first line on, or over notes from the last line back. A line of one repeated
/// character belongs to them if the drawing has an outer wall without it.
template <typename Place>
Place skip_prose(Place line, Place end, const Style& style) {
    const auto has_width = [&](const Line& some) { return some.text.size() == style.width(); };
    const auto is_more_than_rule = [&](const Line& some) {
        return style.may_be_drawn(some.text) && (has_width(some) || !is_solid(some.text));
    };
    for (Place inner = line; line + 1 != end; ++line) {
        if (!style.may_be_drawn(line->text)) continue;
        if (is_drawn_with(line->text, U"") && (line->text.size() == 1 || !is_solid(line->text)) &&
            !has_width(*line))
            throw MazeFault(*line, 0, "this mark is outside the maze; put it in a cell");
        if (inner <= line) inner = std::find_if(line + 1, end, is_more_than_rule);
        if (end - inner <= 1 || !is_solid(line->text)) break;
        if (line->indent + 1 == inner->indent + style.width()) break;  // a row with only its right wall
        const bool is_beside_door = line->text.size() > 1 && line[1].text.size() == 1 && line + 2 == inner;
        const bool may_be_outer_wall = is_beside_door || (has_width(*line) && style.has_only(line->text[0]));
        if (!is_solid(inner->text) && (may_be_outer_wall || !is_wall(inner->text))) break;
    }
    return line;
}

/// A comment may be a rule such as ####. A bare '#' is a row with a door if the drawing needs that line.
void drop_inner_rules(Lines& lines, std::size_t width) {
    const auto are_bare = [](const Line& a, const Line& b) {
        return a.text == U"#" && b.text == U"#" && a.indent == b.indent;
    };
    lines.erase(std::unique(lines.begin(), lines.end(), are_bare), lines.end());
    const auto is_rule = [&, is_odd = lines.size() % 2 == 1](const Line& line) {
        if (line.text == U"#") return !is_odd;
        return line.text.size() != width && uncommented(line).size() > 1 && is_solid(uncommented(line));
    };
    if (lines.size() > 2)
        lines.erase(std::remove_if(lines.begin() + 1, lines.end() - 1, is_rule), lines.end() - 1);
}

/// Gives back the blanks that a door at the side leaves at a row's end, or in all of the row.
void pad_rows(Lines& lines, std::size_t width) {
    const auto below =
        std::find_if(lines.begin() + 1, lines.end(), [](const Line& line) { return line.after_blank; });
    if (below != lines.end() && lines.size() % 2 == 0 &&
        lines.back().number - lines[0].number == lines.size())
        lines.insert(below, {below->number - 1, below->indent, U" "});
    for (std::size_t number = 1; number + 1 < lines.size(); number += 2) {
        const std::size_t margin = lines[number + 1].indent;
        Line& row = lines[number];
        if (row.indent < margin || row.indent + row.text.size() > margin + width) continue;
        row.text.insert(0, std::exchange(row.indent, margin) - margin, ' ').resize(width, ' ');
    }
}

/// Where one ink draws everything, the top wall may be a wide drawing's or a block drawing's. Only the first
/// has gaps half way between its posts, unless a room has no posts. Then the marks and doors tell.
bool has_wide_cells(const Frame& frame) {
    const char32_t ink = frame.lines[0].text[0];
    bool has_wide_gap = false;
    bool has_wide_walls = true;
    bool has_wide_rows = is_solid(frame.lines[0].text) && is_solid(frame.lines.back().text);
    for (std::size_t number = 0; number < frame.lines.size(); ++number) {
        const Text text = frame.lines[number].text;
        for (std::size_t at = 0; at < text.size(); ++at) {
            if (number % 2 == 1) {
                const bool is_side = at == 0 || at + 1 == text.size();
                has_wide_rows &= is_side ? text[at] == ink : at % 2 == 0 || !is_mark(text[at]);
            } else if (at + 1 < text.size()) {
                has_wide_gap |= at % 4 == 2 && text[at] == ' ';
                has_wide_walls &= at % 4 == 0 ? text[at] != ' ' : text[at] == text[at / 4 * 4 + 1];
            }
        }
    }
    return has_wide_gap ? has_wide_walls || has_wide_rows : has_wide_walls && has_wide_rows;
}

}  // namespace

std::optional<Frame> find_frame(std::vector<Line> lines) {
    drop_commented_drawings(lines);
    const std::optional<Style> style = style_of(lines);
    if (!style) return std::nullopt;
    Lines own = lines;
    std::erase_if(own, [&](const Line& line) { return style->is_comment(line); });
    const auto first = skip_prose(own.begin(), own.end(), *style);
    const auto last = skip_prose(own.rbegin(), std::reverse_iterator(first), *style).base();
    for (auto wall = lines.begin(); lines.end() - wall > 2; ++wall) {
        const bool is_outside = wall[2].number < first->number || wall->number > last[-1].number;
        const bool is_live = !wall->is_comment() || is_closed(wall[0].text) || is_closed(wall[2].text);
        if (is_outside && is_live && opens_drawing(wall[0], wall[1]) && is_wall(wall[2].text))
            throw MazeFault(*wall, "another drawing; move it to a file of its own, or put '# ' before it");
    }
    Frame frame{{std::move_iterator(first), std::move_iterator(last)}, style->width()};
    drop_inner_rules(frame.lines, frame.width);

    const std::u32string top = frame.lines[0].text;
    frame.one_ink = is_drawn_with(top, top.substr(0, 1)) && std::count(top.begin(), top.end(), ' ') <= 2;
    if (frame.one_ink) pad_rows(frame.lines, frame.width);
    frame.pitch = is_wall(top, 4) && (!frame.one_ink || has_wide_cells(frame)) ? 4 : 2;
    if (!frame.one_ink && !is_wall(top))
        throw MazeFault(frame.lines[0], "expected a top wall such as +---+---+, +-+-+ or #####");
    return frame;
}

}  // namespace micromouse
