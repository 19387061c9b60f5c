#include "dungeon_dp/generator/generate.hpp"

#include <algorithm>
#include <string>

#include "dungeon_dp/reader/header.hpp"
#include "shared/program.hpp"
#include "shared/random.hpp"

namespace cave {
namespace {

/// Where a solvable cave's safe path starts. The bottom right corner is a border cell of every cave.
Cell safe_start(const Recipe& recipe) {
    return recipe.entrance.value_or(Cell{recipe.header.rows - 1, recipe.header.columns - 1});
}

bool leads_into(Cell cell, Cell exit) {
    return cell == exit + Cell{1, 0} || cell == exit + Cell{0, 1};
}

/// The gain of the two cells that lead into F in an impossible cave.
Hp guard(const Recipe& recipe) {
    const Hp most_potions = recipe.header.rows + recipe.header.columns;  // no path has so many cells
    return -(recipe.header.hp + most_potions * recipe.healing);
}

/// A random path, walked backwards from F, which is the order in which its cells are written.
class SafePath {
public:
    explicit SafePath(const Recipe& recipe)
        : cell_(recipe.exit), start_(safe_start(recipe)), hp_(recipe.header.hp) {}

    Cell cell() const { return cell_; }

    /// Clears rock from cell(), or weakens its monster until the starting HP is enough, and moves on.
    Hp make_safe(Hp gain, shared::Random& random) {
        gain = gain == rock ? 0 : std::max(gain, need_ - hp_);
        need_ = std::max(Hp{1}, need_ - gain);
        const Cell left = start_ - cell_;
        if (cell_ != start_) ++(random.below(left.row + left.column) < left.row ? cell_.row : cell_.column);
        return gain;
    }

private:
    Cell cell_;
    Cell start_;
    Hp hp_;
    Hp need_ = 1;  // the least HP that survives from the last cell to F
};

Hp random_gain(const Recipe& recipe, shared::Random& random) {
    const int percentile = random.below(100);
    if (percentile < recipe.monsters) return -1 - random.below(recipe.damage);
    if (percentile < recipe.monsters + recipe.potions) return 1 + random.below(recipe.healing);
    return percentile < recipe.monsters + recipe.potions + recipe.rock ? rock : 0;
}

}  // namespace

void check(const Recipe& recipe) {
    const auto require = [](bool holds, const std::string& fault) {
        if (!holds) throw shared::BadInput(fault);
    };
    const auto is_inside = [&](Cell cell) {
        return cell.row >= 0 && cell.row < recipe.header.rows && cell.column >= 0 &&
               cell.column < recipe.header.columns;
    };
    const std::string bad_size = size_fault(recipe.header.rows, recipe.header.columns);
    require(bad_size.empty(), bad_size);
    require(recipe.monsters + recipe.potions + recipe.rock <= 100,
            "monsters, potions and rock add up to more than 100 %");
    const Cell start = safe_start(recipe);
    require(is_inside(recipe.exit), "F lies outside the cave; rows and columns count from 0");
    require(is_inside(start), "I lies outside the cave; rows and columns count from 0");
    require(recipe.entrance != recipe.exit, "I and F cannot share a cell");
    if (recipe.outcome == Outcome::solvable) {
        require(start != recipe.exit && start.row >= recipe.exit.row && start.column >= recipe.exit.column,
                "this cave cannot be solvable: no moves up and left lead from the start to F");
    }
    if (recipe.outcome == Outcome::impossible) {
        require(!recipe.entrance || !leads_into(start, recipe.exit),
                "this cave cannot be impossible: I is one step from F");
        require(guard(recipe) >= -max_value,
                "the monsters that guard F would take over 10^9 HP; lower the HP or the healing");
    }
}

void generate(const Recipe& recipe, const std::function<void(std::string_view)>& write) {
    check(recipe);
    const Header& header = recipe.header;
    write(std::to_string(header.rows) + " " + std::to_string(header.columns) + " " +
          std::to_string(header.hp) + "\n");
    shared::Random random(recipe.seed);
    SafePath path(recipe);
    std::string line;
    for (Cell cell; cell.row < header.rows; ++cell.row) {
        line.clear();
        for (cell.column = 0; cell.column < header.columns; ++cell.column) {
            const bool is_marked = cell == recipe.exit || cell == recipe.entrance;
            Hp gain = is_marked ? 0 : random_gain(recipe, random);
            if (recipe.outcome == Outcome::solvable && cell == path.cell())
                gain = path.make_safe(gain, random);
            if (recipe.outcome == Outcome::impossible && leads_into(cell, recipe.exit)) gain = guard(recipe);
            if (is_marked) {
                line += cell == recipe.exit ? 'F' : 'I';
            } else {
                line += spelled(gain);
            }
            line += ' ';
        }
        line.back() = '\n';
        write(line);
    }
}

}  // namespace cave
