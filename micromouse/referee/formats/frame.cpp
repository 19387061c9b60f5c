#include "micromouse/referee/formats/frame.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <set>

#include "shared/text.hpp"

namespace micromouse {
namespace {

using Text = std::u32string_view;

bool is_made_of(Text text, const std::u32string& alphabet) {
    return text.find_first_not_of(alphabet) == Text::npos;
}

bool is_letter(char32_t code) {
    return code < 0x80 && std::isalnum(static_cast<int>(code)) != 0;
}

bool has_words(Text text) {
    return std::adjacent_find(text.begin(), text.end(), [](char32_t a, char32_t b) {
               return a != b && is_letter(a) && is_letter(b) && !is_mark(a) && !is_mark(b);
           }) != text.end();
}

/// Single marks between blanks, as over a drawing's entrance and exit.
bool is_only_marks(Text text) {
    const auto touch = [](char32_t a, char32_t b) { return a != ' ' && b != ' '; };
    return is_made_of(text, std::u32string(marks) + U' ') &&
           std::adjacent_find(text.begin(), text.end(), touch) == text.end();
}

/// Whether a line could run through cells, and is no solid wall or rule. A door may leave a single character.
bool has_room(Text text) {
    return text.size() == 1 || std::any_of(text.begin(), text.end(), [&](char32_t code) {
               return code == ' ' || (is_mark(code) && code != text[0]);
           });
}

/// Whether the three characters between each two posts hold at most one kind of ink, as no sentence does.
bool is_wide(Text text) {
    if (text.size() < 5 || text.size() % 4 != 1) return false;
    for (std::size_t middle = 2; middle < text.size(); middle += 4) {
        if (!is_made_of(text.substr(middle - 1, 3), {U' ', text[middle]})) return false;
    }
    return true;
}

/// One kind of post and one kind of wall by turns, with at most two doors.
bool is_narrow_wall(Text text) {
    std::array<std::set<char32_t>, 2> inks;
    for (std::size_t at = 1; at + 1 < text.size(); ++at) {
        if (at % 2 == 0 || (text[at] != ' ' && !is_mark(text[at]))) inks[at % 2].insert(text[at]);
    }
    return text.size() >= 3 && text.size() % 2 == 1 && inks[0].size() <= 1 && inks[1].size() <= 1 &&
           std::count(text.begin(), text.end(), ' ') <= 2;
}

bool is_outer_wall(Text text) {
    int gaps = 0;
    for (std::size_t middle = 2; middle < text.size(); middle += 4) gaps += text[middle] == ' ' ? 1 : 0;
    return (is_wide(text) && gaps <= 1) || is_narrow_wall(text);
}

/// Whether two lines can be a top wall and the first row. A door in a block drawing makes the row shorter.
bool opens_drawing(const Line& top, const Line& row) {
    return has_room(row.text) && !has_words(row.text) && is_outer_wall(top.text) &&
           (row.text.size() == top.text.size() ||
            is_made_of(row.text, std::u32string{top.text[0], U' '}.append(marks)));
}

/// In a block drawing, a row that is open from door to door is a blank line, and was dropped.
void restore_open_row(std::vector<Line>& lines) {
    const auto has_posts = [](Text text) {
        for (std::size_t at = 0; at < text.size(); at += 2) {
            if (text[at] != '#') return false;
        }
        return text.size() > 2 && is_made_of(text, U"# ");
    };
    const auto above = std::adjacent_find(lines.begin(), lines.end(), [&](const Line& a, const Line& b) {
        return b.number == a.number + 2 && a.text.size() == b.text.size() && has_posts(a.text) &&
               has_posts(b.text) && (lines.size() == 2 || has_room(a.text) || has_room(b.text));
    });
    const bool double_spaced =
        lines.size() > 2 && lines.back().number - lines.front().number >= 2 * (lines.size() - 1);
    if (above == lines.end() || double_spaced) return;
    lines.insert(above + 1, {above->number + 1, above->indent, std::u32string(above->text.size(), ' ')});
}

/// '#' starts a comment, unless the drawing needs it for its posts, its walls or both.
void drop_comments(std::vector<Line>& lines) {
    const Line* before = nullptr;
    bool drawn_without = false;
    std::set<std::size_t> widths;  // of what may be outer walls
    bool may_be_blocks = false;
    for (const Line& line : lines) {
        if (is_outer_wall(line.text)) widths.insert(line.text.size());
        may_be_blocks = may_be_blocks || (line.text.size() > 2 && is_made_of(line.text, U"# "));
        if (line.is_comment()) continue;
        drawn_without = drawn_without || (before != nullptr && before->text[0] != line.text[0] &&
                                          opens_drawing(*before, line));
        before = &line;
    }
    std::erase_if(lines, [&](const Line& line) {
        const bool may_be_drawn =
            (widths.contains(line.text.size()) && line.text.back() == '#') || is_wide(line.text) ||
            (may_be_blocks && is_made_of(line.text, std::u32string(U"# ").append(marks)));
        return line.is_comment() && (drawn_without || has_words(line.text) || !may_be_drawn);
    });
}

/// Passes over a title from the first line on, or over notes from the last line back.
template <typename Place>
Place skip_prose(Place line, Place end, const Line& top, const Line& row) {
    const std::u32string edges{top.text.front(), top.text.back(), row.text.front(), row.text.back()};
    for (; line + 1 != end; ++line) {
        const Text text = line->text;
        const Text inner = line[1].text;
        const bool fits = text.size() == top.text.size();
        const bool has_edges =
            text.size() > 2 && is_made_of(std::u32string{text.front(), text.back()}, edges);
        const bool is_drawn =
            (fits && is_outer_wall(text)) || (has_edges && !has_words(text) && (fits || !line->is_comment()));
        const bool is_rule = is_made_of(text, {text[0]}) && (!has_room(inner) || has_words(inner));
        if (is_drawn && !is_rule) break;
        if (is_only_marks(text)) throw MazeFault(*line, 0, "this mark is outside the maze; put it in a cell");
    }
    return line;
}

/// Where one ink draws everything, as in ##### , the inside tells. Half way between the posts of a wide
/// drawing, a block drawing has a post above each row, and may have a wall in it.
std::size_t pitch_of(const Frame& frame) {
    const Text top = frame.lines[0].text;
    if (!is_wide(top)) return 2;
    if (!frame.has_one_ink() || !is_narrow_wall(top)) return 4;
    int wide = 0;
    int narrow = 0;
    bool off_centre = false;
    for (std::size_t number = 0; number < frame.lines.size(); ++number) {
        const Text text = frame.lines[number].text;
        for (std::size_t middle = 2; middle < text.size() && text.size() == top.size(); middle += 4) {
            const bool gap_beside = text[middle - 1] == ' ' || text[middle + 1] == ' ';
            const bool ink_beside = text[middle - 1] != ' ' || text[middle + 1] != ' ';
            if (number % 2 == 1) {
                narrow += static_cast<int>(text[middle] == top[0] && !is_mark(top[0]));
                off_centre = off_centre || text[0] == ' ' || ink_beside;
            } else if (text[middle] == ' ') {
                ++wide;
            } else if (gap_beside) {
                ++narrow;
            }
        }
    }
    return narrow > wide || (wide == 0 && off_centre && !is_letter(top[0])) ? 2 : 4;
}

}  // namespace

bool Frame::has_one_ink() const {
    return is_made_of(lines[0].text, {lines[0].text[0], U' '});
}

std::optional<Frame> take_frame(std::vector<Line>& lines) {
    drop_comments(lines);
    restore_open_row(lines);
    auto top = std::adjacent_find(lines.begin(), lines.end(), opens_drawing);
    if (top == lines.end()) {  // a wall alone is enough to say what is wrong below it
        top = std::find_if(lines.begin(), lines.end(), [](const Line& line) {
            return line.text.size() >= 5 && line.text[0] == '+' && is_outer_wall(line.text);
        });
    }
    if (top == lines.end()) return std::nullopt;
    const Line& row = top + 1 == lines.end() ? *top : top[1];
    const auto first = skip_prose(lines.begin(), lines.end(), *top, row);
    const auto last = skip_prose(lines.rbegin(), std::reverse_iterator(first), *top, row).base();
    Frame frame{{std::move_iterator(first), std::move_iterator(last)}};

    const Line wall = frame.lines[0];
    if (!is_wide(wall.text) && !is_narrow_wall(wall.text)) {
        throw MazeFault(wall, "expected a top wall such as +---+---+, +-+-+ or #####, not " +
                                  shared::quoted(printable(wall.text)));
    }
    frame.pitch = pitch_of(frame);
    std::erase_if(frame.lines, [&](const Line& line) {
        return frame.pitch == 4 && line.is_comment() && line.text.size() != wall.text.size() &&
               !is_wide(line.text);
    });
    return frame;
}

}  // namespace micromouse
