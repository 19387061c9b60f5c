// The usual solution, as the yardstick of the benchmark: fscanf and full tables of int.
// It solves plain caves that have an I, and trusts its input.

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <vector>

namespace {

using Table = std::vector<std::vector<int>>;

struct Place {
    std::size_t row = 0;
    std::size_t column = 0;
};

struct Cave {
    std::size_t rows = 0;
    std::size_t columns = 0;
    int hp = 0;
    Table gain;
    Place entrance;
    Place exit;
};

bool read_cave(std::FILE* file, Cave& cave) {
    if (std::fscanf(file, "%zu %zu %d", &cave.rows, &cave.columns, &cave.hp) != 3) return false;
    cave.gain.assign(cave.rows, std::vector<int>(cave.columns));
    std::array<char, 16> word{};
    for (std::size_t row = 0; row < cave.rows; ++row) {
        for (std::size_t column = 0; column < cave.columns; ++column) {
            if (std::fscanf(file, "%15s", word.data()) != 1) return false;
            if (word[0] == 'I') cave.entrance = {row, column};
            if (word[0] == 'F') cave.exit = {row, column};
            cave.gain[row][column] = std::atoi(word.data());
        }
    }
    return true;
}

/// The most HP on each cell, and 0 for dead. A spare row and column spare the tests at the edges.
Table fill_table(const Cave& cave) {
    Table best(cave.rows + 1, std::vector<int>(cave.columns + 1));
    for (std::size_t row = cave.rows; row-- > 0;) {
        for (std::size_t column = cave.columns; column-- > 0;) {
            const bool is_start = row == cave.entrance.row && column == cave.entrance.column;
            const int arrival = is_start ? cave.hp : std::max(best[row + 1][column], best[row][column + 1]);
            if (arrival > 0) best[row][column] = std::max(0, arrival + cave.gain[row][column]);
        }
    }
    return best;
}

void write_path(const Cave& cave, const Table& best, std::FILE* file) {
    std::vector<Place> path{cave.exit};
    for (Place at = cave.exit; at.row != cave.entrance.row || at.column != cave.entrance.column;) {
        ++(best[at.row][at.column + 1] > best[at.row + 1][at.column] ? at.column : at.row);
        path.push_back(at);
    }
    std::reverse(path.begin(), path.end());
    for (const Place place : path) std::fprintf(file, "%zu %zu\n", place.row, place.column);
}

}  // namespace

int main(int argc, char** argv) {
    std::FILE* const input = argc == 2 ? std::fopen(argv[1], "r") : nullptr;
    Cave cave;
    if (input == nullptr || !read_cave(input, cave)) {
        std::fputs("usage: cave_baseline CAVE\n", stderr);
        return 2;
    }
    std::fclose(input);
    const Table best = fill_table(cave);
    const int hp_left = best[cave.exit.row][cave.exit.column];

    std::FILE* const result = std::fopen("resultado.txt", "w");
    if (result == nullptr) return 1;
    if (hp_left > 0) {
        write_path(cave, best, result);
        std::printf("%d\n", hp_left);
    } else {
        std::fputs("impossível\n", result);
    }
    return std::fclose(result) == 0 ? 0 : 1;
}
