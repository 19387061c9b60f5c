#include "micromouse/referee/formats/drawing.hpp"

#include <algorithm>
#include <map>

#include "micromouse/referee/formats/cell_width.hpp"
#include "micromouse/referee/text/escape.hpp"
#include "shared/text.hpp"

namespace micromouse {
namespace {

/// The place of a character on the canvas.
struct Spot {
    std::size_t x;
    std::size_t y;
};

/// How many walls a character draws, and where the first is.
struct Use {
    std::size_t count = 0;
    Spot first{};
};
using Uses = std::map<char32_t, Use>;

/// Counts a wall. `-` and `=` count as one character, and so do all the box-drawing characters.
void count_wall(Uses& uses, char32_t code, Spot spot) {
    if (code == '=') code = '-';
    if (code >= U'\u2500' && code <= U'\u257F') code = U'\u2500';
    ++uses.try_emplace(code, Use{0, spot}).first->second.count;
}

constexpr const char* list_of_marks = "no start (^ > v < S) and no goal (x G E)";

class Reader {
public:
    Reader(const Canvas& canvas, std::size_t width)
        : canvas_(canvas),
          width_(width),
          last_{canvas.lines[0].size() - 1, canvas.lines.size() - 1},
          is_blocks_(width == 2 && canvas.has_one_character()),
          sketch_{Maze(static_cast<int>(last_.y / 2), static_cast<int>(last_.x / width))} {}

    Sketch read() {
        for (Spot spot{0, 0}; spot.y <= last_.y; ++spot.y) {
            for (spot.x = 0; spot.x <= last_.x; ++spot.x) read(spot);
        }
        check_one_character(level_walls_, "level");
        check_one_character(upright_walls_, "upright");
        if (!gaps_.empty()) read_gaps();
        return sketch_;
    }

private:
    char32_t at(Spot spot) const { return canvas_.lines[spot.y][spot.x]; }
    bool is_outer(Spot spot) const {
        return spot.x == 0 || spot.x == last_.x || spot.y == 0 || spot.y == last_.y;
    }
    std::string shown(Spot spot) const { return shared::quoted(printable(std::u32string{at(spot)})); }

    [[noreturn]] void refuse(Spot spot, const std::string& cause) const {
        throw MazeFault(canvas_.sources[spot.y], spot.x, cause);
    }

    /// The cell that holds the spot, or else the one behind the wall there, facing away from that wall.
    Pose pose_at(Spot spot) const {
        const Cell cell{static_cast<int>(std::min(spot.y, last_.y - 1) / 2),
                        static_cast<int>(std::min(spot.x, last_.x - 1) / width_)};
        if (spot.y % 2 == 0) return {cell, spot.y == last_.y ? Direction::north : Direction::south};
        return {cell, spot.x == last_.x ? Direction::west : Direction::east};
    }

    void read(Spot spot) {
        const bool is_level = spot.y % 2 == 0;
        const std::size_t offset = spot.x % width_;
        const bool is_post = is_level && offset == 0;
        if (!is_level && offset > 0) {
            if (at(spot) != ' ') read_mark(spot);
        } else if (is_mark(at(spot)) && !draws_outer_wall(spot)) {
            if (is_post || !is_blocks_ || !is_outer(spot))
                refuse(spot, "the mark " + shown(spot) +
                                 " stands on a wall or a post: move it into its cell, or draw over it");
            read_mark(spot);
        } else if (is_post) {
            if (is_blocks_ && at(spot) == ' ') check_missing_post(spot);
        } else if (offset > 1) {
            if (at(spot) != at({spot.x - 1, spot.y}))
                refuse(spot,
                       joined("a wall is half drawn: draw all ", width_ - 1, " of its characters alike",
                              canvas_.has_one_character() ? ", or draw every post if this is a block drawing"
                                                          : ""));
        } else if (at(spot) != ' ') {
            count_wall(is_level ? level_walls_ : upright_walls_, at(spot), spot);
        } else if (is_outer(spot)) {
            gaps_.push_back(spot);
        } else {
            const Pose pose = pose_at(spot);
            sketch_.walls.open(pose.cell, turned(pose.heading, 2));
        }
    }

    /// A mark's letter may draw the posts, the level walls or the upright walls, if it does so on both sides.
    bool draws_outer_wall(Spot spot) const {
        const Spot first{spot.x % width_ == 0 ? 0U : 1U, spot.y % 2};
        return at(spot) == at(first) && at(spot) == at({last_.x - first.x, last_.y - first.y});
    }

    void check_one_character(Uses uses, const char* kind) const {
        // A lone wall, which faces a door, has only the corner to be compared with.
        if (uses.size() == 1 && uses.begin()->second.count == 1) count_wall(uses, at({0, 0}), {0, 0});
        if (uses.size() < 2) return;
        const auto is_rarer = [](const auto& one, const auto& other) {
            const Use& a = one.second;
            const Use& b = other.second;
            // On a tie, the character that first appears further down is the likelier stray.
            return a.count != b.count ? a.count < b.count : a.first.y > b.first.y;
        };
        const auto [rarest, commonest] = std::minmax_element(uses.begin(), uses.end(), is_rarer);
        refuse(rarest->second.first,
               joined(shown(rarest->second.first), " is ", list_of_marks, ", and the other ", kind,
                      " walls are ", shown(commonest->second.first),
                      ": replace it with a mark, a blank or that character"));
    }

    /// Among blocks, a post that is missing in the middle of a wall looks like a way through it.
    void check_missing_post(Spot post) const {
        const auto [x, y] = post;
        if (is_outer(post) || (at({x - 1, y}) != ' ' && at({x + 1, y}) != ' ') ||
            (at({x, y - 1}) != ' ' && at({x, y + 1}) != ' '))
            refuse(post, "this gap is where a post belongs: fill it, or move it by one character");
    }

    void read_mark(Spot spot) {
        const std::size_t mark = marks.find(at(spot) == 'V' ? 'v' : at(spot));
        if (mark >= marks.size())
            refuse(spot, joined(shown(spot), " in a cell is ", list_of_marks,
                                ": remove it, or put // before a remark"));
        Pose pose = pose_at(spot);
        if (!is_outer(spot)) pose.heading = mark < directions.size() ? directions[mark] : Direction::north;
        if (mark >= marks.find('x')) {
            sketch_.goals.push_back(pose.cell);
        } else {
            if (sketch_.start) refuse(spot, "a second start: remove one");
            sketch_.start = pose;
        }
    }

    void read_gaps() {
        if (!is_blocks_ || gaps_.size() != 2)
            refuse(gaps_[0],
                   "the outer wall is open: close it (only a block drawing may have gaps, and two)");
        if (gaps_[1].x < gaps_[0].x) std::swap(gaps_[0], gaps_[1]);
        if (!sketch_.start && sketch_.goals.empty()) {
            sketch_.start = pose_at(gaps_[0]);
            sketch_.goals = {pose_at(gaps_[1]).cell};
        }
        if (!lead_to_marks(gaps_[0], gaps_[1]) && !lead_to_marks(gaps_[1], gaps_[0]))
            refuse(gaps_[0], "the gaps in the outer wall lead to no marked start and goal: close them");
    }

    bool lead_to_marks(Spot entrance, Spot exit) const {
        return sketch_.start && sketch_.start->cell == pose_at(entrance).cell &&
               std::count(sketch_.goals.begin(), sketch_.goals.end(), pose_at(exit).cell) > 0;
    }

    const Canvas& canvas_;
    std::size_t width_;  // of a cell
    Spot last_;
    bool is_blocks_;
    Sketch sketch_;
    Uses level_walls_;
    Uses upright_walls_;
    std::vector<Spot> gaps_;  // in the outer wall
};

}  // namespace

Sketch read_drawing(const Canvas& canvas) {
    const std::size_t width = cell_width(canvas);
    const std::size_t length = canvas.lines[0].size();
    if (length % width != 1)
        throw MazeFault(canvas.sources[0], "expected a top wall such as +---+---+, +--+--+, +-+-+ or #####");
    if (length / width > max_maze_side) throw MazeFault(canvas.sources[0], "too wide: " + side_limit_text());
    return Reader(canvas, width).read();
}

std::string write_drawing(const Maze& maze, Pose mouse) {
    std::string text = "+";
    for (int column = 0; column < maze.columns(); ++column) text += "---+";
    for (int row = 0; row < maze.rows(); ++row) {
        std::string through = "\n|";
        std::string below = "\n+";
        for (Cell cell{row, 0}; cell.column < maze.columns(); ++cell.column) {
            char mark = cell == maze.goal ? 'x' : ' ';
            if (cell == mouse.cell) mark = static_cast<char>(marks[static_cast<std::size_t>(mouse.heading)]);
            through += {' ', mark, ' ', maze.is_open(cell, Direction::east) ? ' ' : '|'};
            below += maze.is_open(cell, Direction::south) ? "   +" : "---+";
        }
        text += through + below;
    }
    return text + '\n';
}

}  // namespace micromouse
