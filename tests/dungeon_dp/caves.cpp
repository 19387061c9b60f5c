#include "tests/dungeon_dp/caves.hpp"

#include <algorithm>

#include "shared/direction.hpp"

namespace caves {

using shared::Cell;

bool Model::is_start(Cell cell, cave::StartRule rule) const {
    if (entrance && rule == cave::StartRule::entrance) return cell == entrance;
    return is_open(cell) && cell != exit &&
           std::any_of(shared::directions.begin(), shared::directions.end(),
                       [&](shared::Direction side) { return !is_open(shared::neighbour(cell, side)); });
}

std::optional<cave::Hp> Model::walk(const std::vector<Cell>& path, cave::StartRule rule) const {
    if (path.empty() || !is_start(path.front(), rule) || path.back() != exit) return std::nullopt;
    cave::Hp left = hp;
    for (std::size_t step = 0; step < path.size(); ++step) {
        const bool is_move = step == 0 || path[step - 1] - path[step] == Cell{1, 0} ||
                             path[step - 1] - path[step] == Cell{0, 1};
        if (!is_move || !is_open(path[step])) return std::nullopt;
        left += gains[path[step]];
        if (left <= 0) return std::nullopt;
    }
    return left;
}

std::string Model::text() const {
    std::string text =
        std::to_string(gains.rows()) + " " + std::to_string(gains.columns()) + " " + std::to_string(hp);
    for (Cell cell; cell.row < gains.rows(); ++cell.row) {
        for (cell.column = 0; cell.column < gains.columns(); ++cell.column) {
            text += cell.column == 0 ? "\n" : " ";
            if (cell == exit || cell == entrance) {
                text += cell == exit ? "F" : "I";
            } else {
                text += cave::spelled(gains[cell]);
            }
        }
    }
    return text + "\n";
}

std::string read(std::string_view bytes, std::size_t block_size, cave::Order order) {
    cave::CaveFile file = file_of(bytes, block_size);
    Model model;
    model.gains = {file.header().rows, file.header().columns};
    model.hp = file.header().hp;
    file.sweep(order, [&](const cave::RowInCave& place) {
        std::copy(place.row.gains.begin(), place.row.gains.end(), &model.gains[{place.index, 0}]);
        if (place.row.entrance) model.entrance = {place.index, *place.row.entrance};
        if (place.row.exit) model.exit = {place.index, *place.row.exit};
    });
    return model.text();
}

Model random_model(shared::Random& random, int longest) {
    const int rows = 1 + random.below(longest);
    const int columns = 1 + random.below(longest);
    const int rock_share = 10 * random.below(3);
    const int strength = random.below(2) == 0 ? 2 : 30;  // weak cells make many ties
    Model model;
    model.gains = {rows, columns};
    model.hp = 1 + random.below(2 * strength);
    for (Cell cell; cell.row < rows; ++cell.row) {
        for (cell.column = 0; cell.column < columns; ++cell.column) {
            model.gains[cell] =
                random.below(100) < rock_share ? cave::rock : random.below(2 * strength + 1) - strength;
        }
    }
    // F leans to the top left and I to the bottom right, or few caves would have a path.
    const auto lean = [&](int side) { return std::min(random.below(side), random.below(side)); };
    model.exit = {lean(rows), lean(columns)};
    const Cell entrance{rows - 1 - lean(rows), columns - 1 - lean(columns)};
    if (entrance != model.exit && random.below(4) != 0) model.entrance = entrance;
    model.gains[model.exit] = model.gains[model.entrance.value_or(model.exit)] = 0;
    return model;
}

}  // namespace caves
