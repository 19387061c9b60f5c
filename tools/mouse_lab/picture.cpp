#include "tools/mouse_lab/picture.hpp"

#include "micromouse/referee/text/numerals.hpp"

namespace lab {
namespace {

using namespace micromouse;
using agent::Box;

constexpr int cell_px = 26;
constexpr int radius = 30;  // of the picture, in cells

/// The shapes of the picture are drawn around the origin, facing north, and then put at a pose.
std::string at(Pose pose, const std::string& shape) {
    return joined("<g transform='translate(", pose.cell.column * cell_px, ' ', pose.cell.row * cell_px,
                  ") rotate(", 90 * static_cast<int>(pose.heading), ")'>", shape, "</g>\n");
}

std::string square(const std::string& fill) {
    return "<path d='M-13-13h26v26h-26z' fill='" + fill + "' stroke='#fff'/>";
}

std::string label(const std::string& text, const std::string& style = "fill='#345'") {
    return "<text y='4.5' text-anchor='middle' " + style + ">" + text + "</text>";
}

std::string wall(const std::string& style) {
    return "<path d='M-13-13h26' stroke-linecap='round' " + style + "/>";
}

constexpr const char* reached = "#fdf0cf";
constexpr const char* enclosed = "#bbb";
constexpr const char* hit = "stroke='#111' stroke-width='3'";
constexpr const char* chosen = "stroke='#c21' stroke-width='5'";
constexpr const char* rival = "stroke='#c21' stroke-width='2' stroke-dasharray='2 4'";
constexpr const char* ring = "<circle r='10.5' fill='#fff' stroke='#084' stroke-width='2.5'/>";
constexpr const char* arrow = "<path d='M0-9l8 16h-16z' fill='#111'/>";

std::string cell_shapes(const Decision& decision, Cell cell) {
    const agent::GoalBelief& goal = decision.beliefs.goal();
    if (decision.beliefs.map().reached(cell)) return square(reached);
    if (!decision.has_field()) return square("#eef3f8");
    const int ticks = decision.field.lower_bound(cell);
    if (ticks == agent::infinite) return square(enclosed);
    const long cells = std::lround(agent::moves_of(ticks));
    const long shade = 150 + 95 * cells / (cells + 4);
    return square(joined("rgb(", shade, ',', (shade + 250) / 2, ",255)")) +
           (goal.may_be_at(cell) ? ring : label(std::to_string(cells)));
}

std::string legend(Cell corner) {
    const std::array<std::pair<std::string, const char*>, 8> entries{{
        {arrow, "mouse"},
        {ring, "candidate"},
        {square(reached), "reached"},
        {square("#c5dfff") + label("4", "fill='#345' font-size='15'"), "field"},
        {square(enclosed), "enclosed"},
        {"<g transform='translate(0 13)'>" + wall(hit) + "</g>", "wall hit"},
        {"<g transform='translate(0 13)'>" + wall(chosen) + "</g>", "chosen"},
        {"<g transform='translate(0 13)'>" + wall(rival) + "</g>", "rival"},
    }};
    std::string svg;
    for (int n = 0; const auto& [shape, name] : entries) {
        svg += at({corner + Cell{n / 4, n % 4 * 4}},
                  "<g transform='scale(.8)'>" + shape + "</g><text x='16' y='4.5'>" + name + "</text>");
        ++n;
    }
    return svg;
}

}  // namespace

std::string picture_of(const Decision& decision) {
    const agent::Map& map = decision.beliefs.map();
    const Box whole = decision.has_field() ? decision.field.box() : map.extent().grown(1);
    const Box near = Box{decision.mouse.cell, decision.mouse.cell}.grown(radius);
    const Box box{{std::max(whole.low.row, near.low.row), std::max(whole.low.column, near.low.column)},
                  {std::min(whole.high.row, near.high.row), std::min(whole.high.column, near.high.column)}};

    std::string cells;
    std::string walls;
    box.for_each_cell([&](Cell cell) {
        cells += at({cell}, cell_shapes(decision, cell));
        for (const Direction side : {Direction::north, Direction::west}) {
            if (map.is_closed({cell, side})) walls += at({cell, side}, wall(hit));
        }
    });
    for (std::size_t n = decision.options.size(); n-- > 0;) {
        const Pose facing = decision.options[n].facing;
        if (!box.contains(facing.cell)) continue;
        const std::string upright =
            joined("<g transform='translate(0 -13) rotate(", -90 * static_cast<int>(facing.heading), ")'>");
        walls += at(facing, wall(n == 0 ? chosen : rival) + upright + "<circle r='7' fill='#c21'/>" +
                                label(letter_of(n), "fill='#fff' font-weight='bold'") + "</g>");
    }
    const int width = std::max(box.columns(), 16) * cell_px + 8;
    const int height = (box.rows() + 3) * cell_px;
    const std::string origin = joined(box.low.column * cell_px - 17, ' ', box.low.row * cell_px - 17);
    return joined(
        "<svg xmlns='http://www.w3.org/2000/svg' width='", width, "' height='", height, "' viewBox='", origin,
        ' ', width, ' ', height, "' font-family='sans-serif' font-size='12'>\n<path d='M", origin, 'h', width,
        'v', height, 'h', -width, "z' fill='#fff'/>\n", cells, at(decision.mouse, arrow), walls,
        "<g transform='translate(0 10)'>", legend({box.high.row + 1, box.low.column}), "</g></svg>\n");
}

}  // namespace lab
