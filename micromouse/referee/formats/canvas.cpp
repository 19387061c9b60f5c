#include "micromouse/referee/formats/canvas.hpp"

#include <algorithm>
#include <map>

#include "micromouse/referee/formats/sketch.hpp"
#include "micromouse/referee/text/characters.hpp"
#include "micromouse/referee/text/escape.hpp"
#include "shared/text.hpp"

namespace micromouse {
namespace {

constexpr const char* remark_advice = "; if it is no part of the maze, put // before it";

bool is_rule(const Line& line) {
    return line.text.substr(0, 1).find_first_of("=-~_") == 0 &&
           line.text.find_first_not_of(line.text[0]) == std::string_view::npos;
}

/// Where `#` draws the posts or the walls, at least every other line runs from one `#` to another.
bool is_made_of_hashes(const std::vector<Line>& lines) {
    int others = 0;  // drawn lines since the last of those
    for (const Line& line : lines) {
        if (line.text[0] == '#') {
            const std::string_view between = line.text.substr(0, line.text.rfind('#'));
            if (!between.empty() && !has_words(between)) others = 0;
        } else if (!has_words(line.text) && !is_rule(line) && ++others == 2) {
            return false;
        }
    }
    return true;
}

/// Passes over a title from the first line on, or over the notes from the last line back. A rule next to
/// their words goes with them, unless it is the outer wall of a row.
template <typename Place>
Place skip_words(Place first, Place end) {
    Place line = first;
    for (; line != end; ++line) {
        if (has_words(line->text)) continue;
        if (!is_rule(*line) || line + 1 == end) break;
        const std::string_view next = line[1].text;
        const bool is_outer_wall = next.size() == line->text.size() && next.starts_with('|');
        if (is_outer_wall || !(has_words(next) || (line != first && has_words(line[-1].text)))) break;
    }
    return line;
}

/// Control characters, and the rarer blanks and marks of Unicode, which would pass for walls.
bool is_unseen(char32_t code) {
    const auto within = [code](char32_t first, char32_t last) { return code >= first && code <= last; };
    return code < ' ' || code == 0xA0 || code == 0xAD || within(0x2000, 0x200F) || within(0x2028, 0x202F) ||
           within(0x205F, 0x206F) || within(0xFE00, 0xFE0F);
}

std::u32string characters_of(const Line& line) {
    constexpr std::size_t most_bytes = std::size_t{4} * (4 * max_maze_side + 1);
    if (line.text.size() > most_bytes)
        throw MazeFault(line, "too wide: " + side_limit_text() + remark_advice);
    std::u32string text = characters(line.text);
    const auto unseen = std::find_if(text.begin(), text.end(), is_unseen);
    if (unseen == text.end()) return text;
    throw MazeFault(line, static_cast<std::size_t>(unseen - text.begin()),
                    "a tab or another unseen character: remove it, or type plain spaces in its place");
}

/// The width of most lines. Those that open with "# " may be an old version that is commented out.
std::size_t common_width(const Canvas& canvas) {
    std::map<std::size_t, int> votes;
    for (const std::u32string& line : canvas.lines) {
        if (line.size() >= 3 && !line.starts_with(U"# ")) ++votes[line.size()];
    }
    std::size_t width = canvas.lines[0].size();
    for (const auto& [other, count] : votes) {
        if (count > votes[width]) width = other;
    }
    return width;
}

/// Without this, a remark beside the outer wall would make a title of it, and leave a smaller maze.
void check_not_wall(const Line& line, std::size_t width) {
    if (line.text.size() <= width) return;
    const std::u32string text = characters(line.text.substr(0, 4 * width + 1));
    if (text.size() > width && text[0] == text[width - 1] && text[width] != text[0] &&
        !has_words(printable(text.substr(0, width))))
        throw MazeFault(line, "give the remark beside this wall a line of its own, with // before it");
}

/// Two doors face to face leave a row blank. Between two whole walls, that line rather parts two drawings.
void restore_blank_row(Canvas& canvas) {
    auto& [lines, sources] = canvas;
    const auto after_blank = [](const Line& line) { return line.after_blank; };
    if (lines.size() % 2 == 1 || std::count_if(sources.begin() + 1, sources.end(), after_blank) != 1) return;
    const auto below = std::find_if(sources.begin() + 1, sources.end(), after_blank);
    if (lines.size() > 2 && below[-1].text == below->text && below->text.find(' ') == std::string_view::npos)
        return;
    lines.emplace(lines.begin() + (below - sources.begin()));
    sources.insert(below, {below->number - 1, below->indent, " "});
}

/// A door at the side leaves blanks at the end of a row, which look like indentation or like nothing.
void restore_side_doors(Canvas& canvas, std::size_t width) {
    auto& [lines, sources] = canvas;
    for (std::size_t y = 1; y + 1 < lines.size(); y += 2) {
        const std::size_t margin = sources[y + 1].indent;
        if (sources[y].indent < margin || sources[y].indent + lines[y].size() > margin + width) continue;
        std::u32string row = std::u32string(sources[y].indent - margin, ' ') + lines[y];
        row.resize(width, ' ');
        bool is_row = true;
        for (std::size_t x = 0; x < width; ++x)
            is_row &= is_blank_or_mark(row[x]) || (x % 2 == 0 && row[x] == lines[0][0]);
        if (!is_row) continue;
        lines[y] = row;
        sources[y].indent = margin;
    }
}

MazeFault not_a_maze(const Line& line) {
    return {line, "not a maze: it has " + shared::quoted(line.text) +
                      "; the referee reads drawings (+---+, +--+, +-+ or ###), mms map and num files, "
                      ".maz files and C arrays"};
}

}  // namespace

bool Canvas::has_one_character() const {
    const std::u32string& top = lines[0];
    const auto is_like_corner = [&](char32_t code) { return code == top[0] || is_blank_or_mark(code); };
    // Three in a row show it even if a stray character is among the rest, which the reader then points at.
    return std::all_of(top.begin(), top.end(), is_like_corner) ||
           top.find(std::u32string(3, top[0])) != std::u32string::npos;
}

Canvas find_canvas(std::vector<Line> lines) {
    std::erase_if(lines, [](const Line& line) { return line.text.starts_with("//"); });
    if (!is_made_of_hashes(lines)) std::erase_if(lines, [](const Line& line) { return line.text[0] == '#'; });
    if (lines.empty()) throw MazeFault("not a maze: the file is empty, or holds only comments");
    const auto first = skip_words(lines.begin(), lines.end());
    const auto end = skip_words(lines.rbegin(), std::reverse_iterator(first)).base();
    if (end - first < 2) throw not_a_maze(lines[0]);
    if (end - first > 2 * max_maze_side + 1)
        throw MazeFault(first[2 * max_maze_side + 1],
                        "too tall: " + side_limit_text() + "; put // before each line that is no part of it");

    Canvas canvas{{}, {first, end}};
    for (const Line& line : canvas.sources) canvas.lines.push_back(characters_of(line));
    const std::size_t width = common_width(canvas);
    if (width < 3) throw not_a_maze(lines[0]);
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        if (line < first || line >= end) check_not_wall(*line, width);
    }
    if (canvas.has_one_character()) {
        restore_blank_row(canvas);
        restore_side_doors(canvas, width);
    }
    for (std::size_t at = 0; at < canvas.lines.size(); ++at) {
        if (canvas.lines[at].size() == width) continue;
        throw MazeFault(canvas.sources[at],
                        joined("this line has ", canvas.lines[at].size(), " characters, but the drawing has ",
                               width, remark_advice));
    }
    if (canvas.lines.size() % 2 == 0) {
        const auto is_likely_remark = [](const Line& line) {
            return line.text == "#" || has_words(line.text);
        };
        throw MazeFault(*std::find_if(canvas.sources.begin(), canvas.sources.end() - 1, is_likely_remark),
                        "a line is missing or extra, here or above: a drawing has 2 lines a row, and 1 more; "
                        "put // before each line that is no part of it");
    }
    return canvas;
}

}  // namespace micromouse
