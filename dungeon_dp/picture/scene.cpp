#include "dungeon_dp/picture/scene.hpp"

namespace cave {

Scene make_scene(const Cave& cave, const Solution& solution) {
    const Table best = best_table(cave, solution.rule);
    Scene scene{{static_cast<int>(best.size()), static_cast<int>(best.front().size())}, solution};
    for (int r = 0; r < scene.tiles.rows(); ++r) {
        for (int c = 0; c < scene.tiles.columns(); ++c) {
            Tile& tile = scene.tiles[{r, c}];
            tile.gain = entry(cave.gains, r, c);
            tile.label = spelled(tile.gain);
            if (entry(best, r, c) != dead) tile.best = entry(best, r, c);
        }
    }
    if (cave.entrance) scene.tiles[*cave.entrance].label = "I";
    scene.tiles[cave.exit].label = "F";
    for (const shared::Cell cell : scene.solution.path) scene.tiles[cell].on_path = true;
    return scene;
}

}  // namespace cave
