#include "micromouse/referee/generate.hpp"

#include <algorithm>
#include <array>
#include <cassert>

#include "micromouse/referee/generators/carve.hpp"
#include "micromouse/referee/generators/contest.hpp"
#include "micromouse/referee/generators/patterns.hpp"
#include "shared/program.hpp"
#include "shared/text.hpp"

namespace micromouse {
namespace {

using shared::Random;

int between(Random& random, int least, int most) {
    return least + random.below(most - least + 1);
}

void backtracker(Maze& maze, Random& random) {
    carve_depth_first(maze, random, random_cell(maze, random), 0);
    place_anywhere(maze, random);
}

void kruskal(Maze& maze, Random& random) {
    join_areas(maze, shuffled_sides(maze, random));
    place_anywhere(maze, random);
}

void prim(Maze& maze, Random& random) {
    carve_prim(maze, random);
    place_anywhere(maze, random);
}

void wilson(Maze& maze, Random& random) {
    carve_wilson(maze, random);
    place_anywhere(maze, random);
}

void division(Maze& maze, Random& random) {
    carve_rooms(maze, random, 1);
    place_anywhere(maze, random);
}

void looped(Maze& maze, Random& random) {
    backtracker(maze, random);
    open_at_random(maze, random, between(random, 3, 20));
}

void braided(Maze& maze, Random& random) {
    backtracker(maze, random);
    open_dead_ends(maze, random, between(random, 50, 100));
}

void sparse(Maze& maze, Random& random) {
    kruskal(maze, random);
    open_at_random(maze, random, between(random, 25, 70));
}

void rooms(Maze& maze, Random& random) {
    carve_rooms(maze, random, between(random, 3, 8));
    open_at_random(maze, random, between(random, 0, 8));
    place_anywhere(maze, random);
}

void field(Maze& maze, Random& random) {
    kruskal(maze, random);
    open_at_random(maze, random, between(random, 80, 100));
}

/// A maze with no space for a goal room gets plain loops instead.
template <void (*build)(Maze&, Random&)>
void if_it_fits(Maze& maze, Random& random) {
    (std::min(maze.rows(), maze.columns()) < contest_least_side ? looped : build)(maze, random);
}

constexpr std::array<Family, 12> all_families{{
    {"backtracker", "perfect, with long winding corridors", backtracker},
    {"kruskal", "perfect, with many short dead ends", kruskal},
    {"prim", "perfect, branching out from one cell", prim},
    {"wilson", "perfect, every such maze equally likely", wilson},
    {"division", "perfect, with long straight walls", division},
    {"looped", "winding corridors with a few loops", looped},
    {"braided", "many loops and few dead ends", braided},
    {"sparse", "scattered walls", sparse},
    {"rooms", "empty rooms joined by doors", rooms},
    {"field", "hardly any inner wall", field},
    {"contest", "a corner start, long straights, staircases and a walled centre", if_it_fits<build_contest>,
     12, 20},
    {"offset", "like contest, with the goal room anywhere", if_it_fits<build_offset_contest>, 16, 32},
}};

}  // namespace

std::span<const Family> families() {
    return all_families;
}

const Family* find_family(std::string_view name) {
    for (const std::span<const Family> some : {families(), patterns()}) {
        for (const Family& family : some) {
            if (family.name == name) return &family;
        }
    }
    return nullptr;
}

const Family& family_named(std::string_view name) {
    if (const Family* const family = find_family(name)) return *family;
    std::string names;
    for (const std::span<const Family> some : {families(), patterns()}) {
        for (const Family& family : some) names.append(names.empty() ? "" : ", ").append(family.name);
    }
    throw shared::BadInput("no family is called " + shared::quoted(name) + "; there are " + names);
}

Maze generate(const Family& family, int rows, int columns, std::uint64_t seed) {
    assert(rows > 1 || columns > 1);
    Maze maze(rows, columns);
    Random random(seed);
    family.build(maze, random);
    return maze;
}

Maze suite_maze(const Family& family, std::uint64_t number) {
    Random random(number);
    const int rows = between(random, family.least_side, family.most_side);
    const int columns = between(random, family.least_side, family.most_side);
    return generate(family, rows, columns, random.next());
}

}  // namespace micromouse
