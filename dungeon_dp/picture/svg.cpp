#include "dungeon_dp/picture/svg.hpp"

#include <algorithm>
#include <initializer_list>
#include <string_view>

namespace cave {
namespace {

constexpr int svg_margin = 24;  // room for the numbers of rows and columns
constexpr int tile_gap = 10;    // room for an arrow
constexpr int tile_height = 42;

constexpr std::string_view svg_style = R"(<style>
text { font: 15px sans-serif; text-anchor: middle; fill: #1f2933 }
.index, .best { font-size: 11px; fill: #616e7c }
.floor { fill: #f0f2f5 } .monster { fill: #fbd9d5 } .potion { fill: #d3f0d9 }
.mark { fill: #ffe9a8 } .rock { fill: #52606d }
rect.path { stroke: #1558b0; stroke-width: 2.5 }
text.path, .arrow { fill: #1558b0; font-weight: bold }
</style>
)";

/// `pattern` with each `@` replaced by the next of `numbers`.
std::string filled(std::string_view pattern, std::initializer_list<int> numbers) {
    std::string text(pattern);
    for (const int number : numbers) text.replace(text.find('@'), 1, std::to_string(number));
    return text;
}

std::string text_at(int x, int y, const std::string& classes, const std::string& text) {
    return filled(R"(<text x="@" y="@" class=")", {x, y}) + classes + "\">" + text + "</text>\n";
}

std::string kind_of(const Tile& tile) {
    if (tile.gain == rock) return "rock";
    if (tile.gain != 0) return tile.gain < 0 ? "monster" : "potion";
    return tile.label == "0" ? "floor" : "mark";
}

/// Tiles are as wide as the longest number needs.
class Layout {
public:
    explicit Layout(const shared::Grid<Tile>& tiles) {
        for (Cell cell; cell.row < tiles.rows(); ++cell.row) {
            for (cell.column = 0; cell.column < tiles.columns(); ++cell.column) {
                const std::size_t best_digits = std::to_string(tiles[cell].best.value_or(0)).size();
                width_ = std::max(
                    width_, 10 + static_cast<int>(std::max(10 * tiles[cell].label.size(), 8 * best_digits)));
            }
        }
    }

    int width() const { return width_; }
    int left(int column) const { return svg_margin + column * (width_ + tile_gap); }
    int centre(int column) const { return left(column) + width_ / 2; }
    static int top(int row) { return svg_margin + row * (tile_height + tile_gap); }

private:
    int width_ = 48;
};

std::string draw_tile(const Layout& layout, Cell cell, const Tile& tile) {
    const int top = Layout::top(cell.row);
    const std::string on_path = tile.on_path ? " path" : "";
    std::string svg = filled(R"(<rect x="@" y="@" width="@" height="@" rx="5" class=")",
                             {layout.left(cell.column), top, layout.width(), tile_height}) +
                      kind_of(tile) + on_path + "\"/>\n";
    if (tile.gain == rock) return svg;
    return svg + text_at(layout.centre(cell.column), top + 19, "value", tile.label) +
           text_at(layout.centre(cell.column), top + 35, "best" + on_path,
                   tile.best ? std::to_string(*tile.best) : "&#183;");
}

std::string draw_arrow(const Layout& layout, Cell from, Cell to) {
    if (to.row < from.row) {
        return filled("<path d=\"M@ @h16l-8 -9z\" class=\"arrow\"/>\n",
                      {layout.centre(from.column) - 8, Layout::top(from.row)});
    }
    return filled("<path d=\"M@ @v16l-9 -8z\" class=\"arrow\"/>\n",
                  {layout.left(from.column), Layout::top(from.row) + tile_height / 2 - 8});
}

}  // namespace

std::string draw_svg(const Scene& scene) {
    const shared::Grid<Tile>& tiles = scene.tiles;
    const Layout layout(tiles);
    const int width = layout.left(tiles.columns());
    const int height = Layout::top(tiles.rows());
    std::string svg =
        filled("<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"@\" height=\"@\" viewBox=\"0 0 @ @\">\n",
               {width, height, width, height});
    svg.append(svg_style).append("<rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n");
    for (int column = 0; column < tiles.columns(); ++column) {
        svg += text_at(layout.centre(column), svg_margin - 8, "index", std::to_string(column));
    }
    for (Cell cell; cell.row < tiles.rows(); ++cell.row) {
        svg += text_at(svg_margin / 2 - 1, Layout::top(cell.row) + 25, "index", std::to_string(cell.row));
        for (cell.column = 0; cell.column < tiles.columns(); ++cell.column)
            svg += draw_tile(layout, cell, tiles[cell]);
    }
    const std::vector<Cell>& path = scene.solution.path;
    for (std::size_t step = 1; step < path.size(); ++step)
        svg += draw_arrow(layout, path[step - 1], path[step]);
    return svg + "</svg>\n";
}

}  // namespace cave
