#include "dungeon_dp/picture/scene.hpp"

#include "dungeon_dp/recurrence.hpp"

namespace cave {

Scene make_scene(CaveFile& file, StartRule rule, Hp starting_hp) {
    shared::Grid<Hp> table;
    Scene scene{{file.header().rows, file.header().columns}, solve(file, rule, starting_hp, &table)};
    file.sweep(Order::top_down, [&](const RowInCave& place) {
        for (shared::Cell cell{place.index, 0}; cell.column < table.columns(); ++cell.column) {
            Tile& tile = scene.tiles[cell];
            tile.gain = place.row.gains[static_cast<std::size_t>(cell.column)];
            tile.label = spelled(tile.gain);
            if (place.row.entrance == cell.column) tile.label = "I";
            if (place.row.exit == cell.column) tile.label = "F";
            if (table[cell] != dead) tile.best = table[cell];
        }
    });
    for (const shared::Cell cell : scene.solution.path) scene.tiles[cell].on_path = true;
    return scene;
}

}  // namespace cave
