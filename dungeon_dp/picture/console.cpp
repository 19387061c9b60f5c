#include "dungeon_dp/picture/console.hpp"

#include <algorithm>
#include <vector>

namespace cave {
namespace {

std::string right_aligned(const std::string& text, std::size_t width) {
    return std::string(width - text.size(), ' ') + text;
}

std::string painted(const std::string& text, const Tile& tile, Ink ink) {
    if (ink == Ink::plain) return text;
    std::string style = tile.on_path ? "1;7" : "0";  // bold and inverse, or normal
    if (tile.gain == rock) {
        style += ";90";  // grey
    } else if (tile.gain != 0) {
        style += tile.gain < 0 ? ";31" : ";32";  // red or green
    }
    return "\x1B[" + style + "m" + text + "\x1B[0m";
}

/// The text of every tile, in numbered rows and columns.
std::string draw_grid(const Scene& scene, Ink ink, std::string (*text_of)(const Tile&)) {
    const shared::Grid<Tile>& tiles = scene.tiles;
    const auto label = [&](Cell cell) {
        return tiles[cell].on_path ? "[" + text_of(tiles[cell]) + "]" : " " + text_of(tiles[cell]) + " ";
    };
    const std::size_t margin = std::to_string(tiles.rows() - 1).size();
    std::vector<std::string> lines{std::string(margin + 2, ' ')};
    for (int row = 0; row < tiles.rows(); ++row)
        lines.push_back(right_aligned(std::to_string(row), margin) + " |");

    for (int column = 0; column < tiles.columns(); ++column) {
        const std::string heading = " " + std::to_string(column) + " ";
        std::size_t width = heading.size();
        for (int row = 0; row < tiles.rows(); ++row) width = std::max(width, label({row, column}).size());
        lines.front() += right_aligned(heading, width);
        for (Cell cell{0, column}; cell.row < tiles.rows(); ++cell.row) {
            lines[static_cast<std::size_t>(cell.row) + 1] +=
                painted(right_aligned(label(cell), width), tiles[cell], ink);
        }
    }
    std::string text;
    for (const std::string& line : lines) text += line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
    return text;
}

}  // namespace

std::string draw_cave(const Scene& scene, Ink ink) {
    const std::string legend =
        scene.solution.hp_left ? "The cave, with the path as [cell=HP after it]:\n" : "The cave:\n";
    return legend + draw_grid(scene, ink, [](const Tile& tile) {
               return tile.on_path ? tile.label + "=" + std::to_string(*tile.best) : tile.label;
           });
}

std::string draw_table(const Scene& scene, Ink ink) {
    return "The most HP on each cell (. where nobody arrives alive, X for rock):\n" +
           draw_grid(scene, ink, [](const Tile& tile) -> std::string {
               if (tile.best) return std::to_string(*tile.best);
               return tile.gain == rock ? "X" : ".";
           });
}

}  // namespace cave
