#include "micromouse/referee/generators/contest.hpp"

#include <algorithm>
#include <cassert>

#include "micromouse/referee/generators/carve.hpp"

namespace micromouse {
namespace {

/// Designers differ: some draw long straights or staircases, and some leave many short dead ends.
struct Taste {
    int longest_piece;
    int long_percent;   // of the pieces
    int stair_percent;  // of the long ones
    int stub_percent;   // of the walls, which may join corridors anywhere and not only at their ends
};

class Designer {
public:
    Designer(Maze& maze, shared::Random& random, Cell room)
        : maze_(maze), random_(random), room_(room), start_{maze.rows() - 1, 0} {}

    void build() {
        for (const Pose side : room_sides()) {
            if (in_room(ahead(side))) maze_.open(side.cell, side.heading);
        }
        const int side = std::min(std::max(maze_.rows(), maze_.columns()), 32);
        const Taste taste{6 + random_.below(side), 20 + random_.below(70), random_.below(40),
                          random_.below(25)};
        lay_lanes();
        lay_corridors(taste);
        join_corridors(taste);
        open_farthest_door();
        add_loops();
        maze_.start = {start_, Direction::north};
    }

private:
    bool in_room(Cell cell) const {
        const Cell offset = cell - room_;
        return offset.row >= 0 && offset.row < 2 && offset.column >= 0 && offset.column < 2;
    }

    std::vector<Pose> room_sides() const {
        std::vector<Pose> sides;
        for (const Cell offset : {Cell{0, 0}, Cell{0, 1}, Cell{1, 0}, Cell{1, 1}}) {
            for (const Direction direction : directions) sides.push_back({room_ + offset, direction});
        }
        return sides;
    }

    /// The walls that may still be opened. The room and the start cell keep theirs.
    std::vector<Pose> free_sides() {
        std::vector<Pose> sides = shuffled_sides(maze_, random_);
        std::erase_if(sides, [&](Pose side) {
            const Cell other = ahead(side);
            return in_room(side.cell) || in_room(other) || side.cell == start_ || other == start_;
        });
        return sides;
    }

    bool is_untouched(Cell cell) const { return maze_.contains(cell) && exits(maze_, cell) == 0; }

    /// Digs through untouched cells in two directions by turns: a straight, or a staircase.
    Cell dig(Cell cell, Direction first, Direction second, int length) {
        for (; length > 0 && is_untouched(neighbour(cell, first)); --length) {
            maze_.open(cell, first);
            cell = neighbour(cell, first);
            std::swap(first, second);
        }
        return cell;
    }

    /// Fast lanes along the outer wall, from the start.
    void lay_lanes() {
        Cell cell = start_;
        Direction heading = Direction::north;
        do {
            cell =
                dig(cell, heading, heading, 1 + random_.below(2 * std::max(maze_.rows(), maze_.columns())));
            heading = turned(heading, 1);
        } while (random_.below(2) > 0);
    }

    /// Each corridor has a few pieces, each at a right angle to the one before.
    void lay_corridors(const Taste& taste) {
        for (const Pose side : free_sides()) {
            if (!is_untouched(side.cell)) continue;
            Cell cell = side.cell;
            Direction heading = turned(side.heading, 2 * random_.below(2));
            for (int pieces = 1 + random_.below(8); pieces > 0; --pieces) {
                const Direction aside = turned(heading, random_.below(2) == 0 ? 1 : -1);
                const bool is_long = random_.below(100) < taste.long_percent;
                const bool is_stair = is_long && random_.below(100) < taste.stair_percent;
                const int length = 1 + random_.below(is_long ? taste.longest_piece : 2);
                cell = dig(cell, heading, is_stair ? aside : heading, length);
                heading = aside;
            }
        }
    }

    /// Corridors that meet at their ends leave few dead ends.
    void join_corridors(const Taste& taste) {
        std::vector<Pose> sides = free_sides();
        const auto ends = [&](Pose side) {
            return (exits(maze_, side.cell) < 2 ? 1 : 0) + (exits(maze_, ahead(side)) < 2 ? 1 : 0);
        };
        const auto tidy = sides.begin() + std::ssize(sides) * taste.stub_percent / 100;
        const auto rest =
            std::stable_partition(tidy, sides.end(), [&](Pose side) { return ends(side) == 2; });
        std::stable_partition(rest, sides.end(), [&](Pose side) { return ends(side) == 1; });
        join_areas(maze_, sides);
    }

    /// Whether opening the wall would leave one of its posts with no wall, which contests forbid.
    bool bares_a_post(Pose side) const {
        const Cell other = ahead(side);
        const auto bares = [&](Direction along) {
            return maze_.is_open(side.cell, along) && maze_.is_open(other, along) &&
                   maze_.is_open(neighbour(side.cell, along), side.heading);
        };
        return bares(turned(side.heading, 1)) || bares(turned(side.heading, -1));
    }

    /// Designers offer several long routes: loops lead dead ends onward, and are no great shortcut.
    void add_loops() {
        const int percent = 15 + random_.below(70);
        shared::Grid<int> from_start = path_lengths(maze_, start_);
        shared::Grid<int> to_goal = path_lengths(maze_, maze_.goal);
        const int shortest = from_start[maze_.goal] * (60 + random_.below(35)) / 100;
        // Measuring after each loop is quadratic.
        const int batch = maze_.rows() * maze_.columns() / 400 + 1;
        int loops = 0;
        for (const Pose side : free_sides()) {
            const Cell a = side.cell;
            const Cell b = ahead(side);
            const bool dead_end = exits(maze_, a) == 1 || exits(maze_, b) == 1;
            if (maze_.is_open(a, side.heading) || random_.below(dead_end ? 110 : 600) >= percent) continue;
            const int length = std::min(from_start[a] + to_goal[b], from_start[b] + to_goal[a]);
            if (length < shortest || bares_a_post(side)) continue;
            maze_.open(a, side.heading);
            if (++loops % batch != 0) continue;
            from_start = path_lengths(maze_, start_);
            to_goal = path_lengths(maze_, maze_.goal);
        }
    }

    void open_farthest_door() {
        const shared::Grid<int> lengths = path_lengths(maze_, start_);
        const auto length = [&](Pose side) { return lengths[ahead(side)]; };
        const std::vector<Pose> sides = room_sides();
        const Pose door = *std::max_element(sides.begin(), sides.end(),
                                            [&](Pose a, Pose b) { return length(a) < length(b); });
        maze_.open(door.cell, door.heading);
        maze_.goal = door.cell;
    }

    Maze& maze_;
    shared::Random& random_;
    Cell room_;  // its top left cell
    Cell start_;
};

/// Of a few drafts, the one with the longest way to the goal.
void design(Maze& maze, shared::Random& random, Cell room) {
    assert(std::min(maze.rows(), maze.columns()) >= contest_least_side);
    int longest = 0;
    for (int drafts = 1 + random.below(4); drafts > 0; --drafts) {
        Maze draft(maze.rows(), maze.columns());
        Designer(draft, random, room).build();
        const int length = path_lengths(draft, draft.start.cell)[draft.goal];
        if (length <= longest) continue;
        longest = length;
        maze = draft;
    }
}

}  // namespace

void build_contest(Maze& maze, shared::Random& random) {
    design(maze, random, {maze.rows() / 2 - 1, maze.columns() / 2 - 1});
}

void build_offset_contest(Maze& maze, shared::Random& random) {
    const Cell room{1 + random.below(maze.rows() - 4), 2 + random.below(maze.columns() - 4)};
    design(maze, random, room);
}

}  // namespace micromouse
