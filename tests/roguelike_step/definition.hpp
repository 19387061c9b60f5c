// The step's rules written another way: by angles between cells, on plain strings, with no ring.
#pragma once

#include <cmath>
#include <cstddef>
#include <set>
#include <string>
#include <vector>

namespace definition {

/// All 256 grids with the player in the middle, each as nine of `.#@` row by row.
inline std::vector<std::string> all_grids() {
    std::vector<std::string> grids;
    for (int walls = 0; walls < 256; ++walls) {
        std::string grid;
        for (int bit = 0; bit < 8; ++bit) grid += ((walls >> bit) & 1) != 0 ? '#' : '.';
        grids.push_back(grid.insert(4, "@"));
    }
    return grids;
}

/// The cosine of the angle between two cells, seen from the middle, in hundredths.
inline long alignment(std::size_t cell, std::size_t aim) {
    const auto bearing = [](std::size_t index) {
        const int row = static_cast<int>(index) / 3;
        const int column = static_cast<int>(index) % 3;
        return std::atan2(row - 1, column - 1);
    };
    return std::lround(100 * std::cos(bearing(cell) - bearing(aim)));
}

/// The player goes to a floor cell at the least angle from cell number `aim`.
inline std::set<std::string> outcomes(const std::string& grid, std::size_t aim) {
    std::set<std::string> best{grid};
    long best_alignment = -101;
    for (std::size_t cell = 0; cell < 9 && aim != 4; ++cell) {
        if (grid[cell] != '.' || alignment(cell, aim) < best_alignment) continue;
        if (alignment(cell, aim) > best_alignment) best.clear();
        best_alignment = alignment(cell, aim);
        std::string after = grid;
        std::swap(after[4], after[cell]);
        best.insert(after);
    }
    return best;
}

}  // namespace definition
