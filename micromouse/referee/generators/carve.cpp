#include "micromouse/referee/generators/carve.hpp"

#include <algorithm>
#include <utility>

namespace micromouse {
namespace {

using shared::Random;

template <typename Item>
Item take_any(std::vector<Item>& items, Random& random) {
    std::swap(items[static_cast<std::size_t>(random.below(static_cast<int>(items.size())))], items.back());
    const Item item = items.back();
    items.pop_back();
    return item;
}

/// The directions from `cell` to neighbours that no passage has reached yet.
std::vector<Direction> closed_neighbours(const Maze& maze, Cell cell) {
    std::vector<Direction> found;
    for (const Direction side : directions) {
        const Cell next = neighbour(cell, side);
        if (maze.contains(next) && exits(maze, next) == 0) found.push_back(side);
    }
    return found;
}

Direction any_inner_side(const Maze& maze, Cell cell, Random& random) {
    while (true) {
        const Direction side = turned(Direction::north, random.below(4));
        if (maze.contains(neighbour(cell, side))) return side;
    }
}

struct Room {
    Cell corner;
    int rows;
    int columns;
};

void clear_room(Maze& maze, Room room) {
    for (int row = 0; row < room.rows; ++row) {
        for (int column = 0; column < room.columns; ++column) {
            if (row > 0) maze.open(room.corner + Cell{row, column}, Direction::north);
            if (column > 0) maze.open(room.corner + Cell{row, column}, Direction::west);
        }
    }
}

}  // namespace

std::vector<Pose> shuffled_sides(const Maze& maze, Random& random) {
    std::vector<Pose> sides;
    sides.reserve(2 * static_cast<std::size_t>(maze.rows() * maze.columns()));
    for (const Cell cell : maze.cells()) {
        if (cell.row > 0) sides.push_back({cell, Direction::north});
        if (cell.column > 0) sides.push_back({cell, Direction::west});
    }
    for (int left = static_cast<int>(sides.size()); left > 0; --left) {
        std::iter_swap(sides.begin() + random.below(left), sides.begin() + (left - 1));
    }
    std::reverse(sides.begin(), sides.end());
    return sides;
}

Cell random_cell(const Maze& maze, Random& random) {
    return {random.below(maze.rows()), random.below(maze.columns())};
}

void place_anywhere(Maze& maze, Random& random) {
    maze.start = {random_cell(maze, random), turned(Direction::north, random.below(4))};
    do {
        maze.goal = random_cell(maze, random);
    } while (maze.goal == maze.start.cell);
}

void carve_depth_first(Maze& maze, Random& random, Cell first, int straight_percent) {
    std::vector<Pose> trail{{first, Direction::north}};
    while (!trail.empty()) {
        const auto [cell, heading] = trail.back();
        std::vector<Direction> choices = closed_neighbours(maze, cell);
        if (choices.empty()) {
            trail.pop_back();
            continue;
        }
        const Cell next = neighbour(cell, heading);
        const bool straight =
            maze.contains(next) && exits(maze, next) == 0 && random.below(100) < straight_percent;
        const Direction side = straight ? heading : take_any(choices, random);
        maze.open(cell, side);
        trail.push_back({neighbour(cell, side), side});
    }
}

void join_areas(Maze& maze, const std::vector<Pose>& sides) {
    shared::Grid<Cell> parent(maze.rows(), maze.columns());
    const auto area = [&](Cell cell) {
        while (parent[cell] != cell) cell = parent[cell] = parent[parent[cell]];
        return cell;
    };
    const auto join = [&](Cell a, Cell b) {
        const Cell root = area(b);
        parent[area(a)] = root;
    };
    for (const Cell cell : maze.cells()) parent[cell] = cell;
    for (const Cell cell : maze.cells()) {
        for (const Direction side : {Direction::north, Direction::west}) {
            if (maze.is_open(cell, side)) join(cell, neighbour(cell, side));
        }
    }
    for (const auto [cell, side] : sides) {
        if (area(cell) == area(neighbour(cell, side))) continue;
        maze.open(cell, side);
        join(cell, neighbour(cell, side));
    }
}

void carve_prim(Maze& maze, Random& random) {
    std::vector<Pose> rim;
    const auto grow = [&](Cell cell) {
        for (const Direction side : closed_neighbours(maze, cell)) rim.push_back({cell, side});
    };
    grow(random_cell(maze, random));
    while (!rim.empty()) {
        const auto [cell, side] = take_any(rim, random);
        if (exits(maze, neighbour(cell, side)) > 0) continue;
        maze.open(cell, side);
        grow(neighbour(cell, side));
    }
}

void carve_wilson(Maze& maze, Random& random) {
    shared::Grid<bool> in_tree(maze.rows(), maze.columns());
    shared::Grid<Direction> last_exit(maze.rows(), maze.columns());  // overwriting one erases a loop
    in_tree[random_cell(maze, random)] = true;
    for (const Cell first : maze.cells()) {
        for (Cell cell = first; !in_tree[cell]; cell = neighbour(cell, last_exit[cell])) {
            last_exit[cell] = any_inner_side(maze, cell, random);
        }
        for (Cell cell = first; !in_tree[cell]; cell = neighbour(cell, last_exit[cell])) {
            in_tree[cell] = true;
            maze.open(cell, last_exit[cell]);
        }
    }
}

void carve_rooms(Maze& maze, Random& random, int room_side) {
    std::vector<Room> rooms{{{0, 0}, maze.rows(), maze.columns()}};
    while (!rooms.empty()) {
        const auto [corner, rows, columns] = take_any(rooms, random);
        if (rows <= room_side && columns <= room_side) {
            clear_room(maze, {corner, rows, columns});
        } else if (rows > columns) {
            const int cut = 1 + random.below(rows - 1);
            maze.open(corner + Cell{cut, random.below(columns)}, Direction::north);
            rooms.push_back({corner, cut, columns});
            rooms.push_back({corner + Cell{cut, 0}, rows - cut, columns});
        } else {
            const int cut = 1 + random.below(columns - 1);
            maze.open(corner + Cell{random.below(rows), cut}, Direction::west);
            rooms.push_back({corner, rows, cut});
            rooms.push_back({corner + Cell{0, cut}, rows, columns - cut});
        }
    }
}

void open_at_random(Maze& maze, Random& random, int percent) {
    for (const auto [cell, side] : shuffled_sides(maze, random)) {
        if (random.below(100) < percent) maze.open(cell, side);
    }
}

void open_dead_ends(Maze& maze, Random& random, int percent) {
    shared::Grid<bool> chosen(maze.rows(), maze.columns());
    for (const Cell cell : maze.cells()) chosen[cell] = random.below(100) < percent;
    const auto needs_exit = [&](Cell cell) { return chosen[cell] && exits(maze, cell) == 1; };
    for (const auto [cell, side] : shuffled_sides(maze, random)) {
        if (needs_exit(cell) || needs_exit(neighbour(cell, side))) maze.open(cell, side);
    }
}

}  // namespace micromouse
