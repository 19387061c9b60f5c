#include "micromouse/referee/pictures/still.hpp"

#include <algorithm>

#include "micromouse/referee/text/characters.hpp"
#include "micromouse/referee/text/escape.hpp"
#include "micromouse/referee/text/numerals.hpp"

namespace micromouse {
namespace {

// The maze is drawn in whole units, `pitch` to a cell, and scaled to fit the page.
constexpr int pitch = 20;
constexpr int lane_gap = 4;  // between the trails of two legs
constexpr double page_width = 640;
constexpr double margin = 24;
constexpr double header_height = 64;
constexpr double line_height = 16;
constexpr double legend_height = 72;
constexpr double tallest_maze = 720;
constexpr double largest_scale = 4;

constexpr const char* paper = "#fcfbf7";
constexpr const char* ink = "#1f2937";
constexpr const char* soft_ink = "#5b6472";
constexpr const char* unfound_ink = "#cdd0d4";
constexpr const char* bump_ink = "#dc2648";
constexpr const char* sensor_ink = "#8b3fd9";
constexpr std::array<const char*, leg_count> leg_inks{"#3b8fe0", "#f0a020", "#0c9467"};

/// The middle of a cell as "x y", moved along both axes by `lane`, and towards `pose.heading` by `ahead`.
std::string point(Pose pose, int lane = 0, int ahead = 0) {
    const Cell step = neighbour({}, pose.heading);
    return joined(pose.cell.column * pitch + pitch / 2 + lane + ahead * step.column, ' ',
                  pose.cell.row * pitch + pitch / 2 + lane + ahead * step.row);
}

std::string line_along(WallRun wall) {
    return joined('M', wall.from.column * pitch, ' ', wall.from.row * pitch, 'L', wall.to.column * pitch, ' ',
                  wall.to.row * pitch);
}

std::string dot_at(const std::string& place) {
    return 'M' + place + "h.01";
}

std::string ring_at(const std::string& place) {
    return 'M' + place + "m-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0";
}

std::string diamond_at(const std::string& place) {
    return 'M' + place + "m-6 0l6-6 6 6-6 6z";
}

std::string stroked(const std::string& path, const char* colour, double width) {
    if (path.empty()) return "";
    return joined("<path stroke='", colour, "' stroke-width='", width, "' d='", path, "'/>\n");
}

template <typename Item, typename Shape>
std::string path_of(const std::vector<Item>& items, Shape shape) {
    std::string path;
    for (const Item& item : items) path += shape(item);
    return path;
}

std::string label(double x, double y, const std::string& attributes, const std::string& text) {
    return joined("<text stroke='none' x='", x, "' y='", y, "' ", attributes, '>', markup_text(text),
                  "</text>\n");
}

std::string badge(Cell cell, const char* colour, const std::string& letter, double scale) {
    const double size = std::max(0.7, 0.7 / scale);  // readable in a large maze too
    return joined("<g transform='translate(", point({cell}), ") scale(", size,
                  ")'>\n<circle r='10' stroke-width='1.5' stroke='", paper, "' fill='", colour, "'/>\n",
                  label(0, 4.3, "fill='#fff' font-size='12' font-weight='bold' text-anchor='middle'", letter),
                  "</g>\n");
}

std::string maze_layers(const Record& record, double scale) {
    const Marks marks = marks_of(record);
    std::string svg = stroked(path_of(wall_runs(record.maze), line_along), unfound_ink, 1.6);
    for (std::size_t leg = 0; leg < leg_count; ++leg) {
        const int lane = (static_cast<int>(leg) - 1) * lane_gap;
        const auto piece = [&](Mark mark) {
            return 'M' + point(mark.pose, lane) + 'L' + point(mark.pose, lane, pitch);
        };
        svg += stroked(path_of(marks.trails[leg], piece), leg_inks[leg], 2.6);
    }
    svg += stroked(path_of(marks.found_walls, [](Mark mark) { return line_along(wall_ahead(mark.pose)); }),
                   ink, 2.2);
    svg += stroked(path_of(marks.bumps, [](Mark mark) { return dot_at(point(mark.pose, 0, pitch / 2 - 2)); }),
                   bump_ink, 3.4);
    svg += stroked(path_of(marks.wall_readings, [](Mark mark) { return ring_at(point(mark.pose)); }),
                   sensor_ink, 1.3);
    svg += stroked(path_of(marks.goal_readings, [](Mark mark) { return diamond_at(point(mark.pose)); }),
                   sensor_ink, 1.3);
    svg +=
        badge(record.maze.start.cell, ink, "S", scale) + badge(record.maze.goal, leg_inks.back(), "G", scale);
    if (!record.result.ruling.ok() && !record.steps.empty()) {
        svg += badge(record.steps.back().to.cell, bump_ink, "!", scale);
    }
    return svg;
}

/// Why the game failed, in lines that fit the page.
std::vector<std::string> reason_lines(const Ruling& ruling) {
    constexpr std::size_t longest = 84;
    std::vector<std::string> lines;
    for (std::u32string rest = characters(ruling.reason); !rest.empty();) {
        const std::size_t end =
            rest.size() <= longest ? longest : std::min(rest.rfind(' ', longest), longest - 1) + 1;
        lines.push_back(printable(rest.substr(0, end)));
        rest.erase(0, end);
    }
    return lines;
}

std::string header(const Record& record, const std::vector<std::string>& reason) {
    constexpr std::size_t longest_caption = 84;
    const MatchResult& result = record.result;
    const std::string outcome = result.ruling.ok()
                                    ? joined("Score ", result.score(), ", bound ", record.bound, ", ratio ",
                                             decimal(quotient(result.score(), record.bound), 2))
                                    : joined("Failed: ", name_of(result.ruling.verdict));
    std::u32string caption = characters(record.mouse_name + " in " + record.maze_name);
    if (caption.size() > longest_caption) {
        caption.replace(longest_caption / 2, caption.size() - longest_caption, U"…");
    }
    std::string svg =
        label(margin, 30,
              joined("font-size='17' font-weight='bold' fill='", result.ruling.ok() ? ink : bump_ink, '\''),
              outcome) +
        label(margin, 49, joined("font-size='12' fill='", soft_ink, '\''), printable(caption));
    double y = 53;
    for (const std::string& line : reason) {
        svg += label(margin, y += line_height, joined("font-size='12' fill='", ink, '\''), line);
    }
    return svg;
}

std::string legend(const Record& record, double top) {
    const auto entry = [&](double x, int row, const std::string& sample, const std::string& text) {
        return joined("<g transform='translate(", margin + x, ' ', top + 26 + 24 * row, ")'>\n", sample,
                      label(22, 4, joined("font-size='12' fill='", ink, '\''), text), "</g>\n");
    };
    constexpr std::array<double, 5> columns{0, 116, 228, 318, 436};
    const std::string dash = "M1 0h14";
    const std::array<const char*, leg_count> legs{
        "Leg 1, to the goal: ", "Leg 2, back: ", "Leg 3, doubled: "};
    const auto legs_ended = static_cast<std::size_t>(std::count_if(
        record.steps.begin(), record.steps.end(), [](const Step& step) { return step.ended_leg; }));
    std::string svg;
    for (std::size_t leg = 0; leg < leg_count; ++leg) {
        const std::string text = leg <= legs_ended ? joined(legs[leg], record.result.leg_costs[leg])
                                                   : joined("Leg ", leg + 1, ": not reached");
        svg += entry(columns[2 * leg], 0, stroked(dash, leg_inks[leg], 4), text);
    }
    return svg + entry(columns[0], 1, stroked(dash, ink, 3), "wall found") +
           entry(columns[1], 1, stroked(dash, unfound_ink, 3), "not found") +
           entry(columns[2], 1, stroked(dot_at("8 0"), bump_ink, 6), "bump") +
           entry(columns[3], 1, stroked(ring_at("8 0"), sensor_ink, 1.5), "walls read") +
           entry(columns[4], 1, stroked(diamond_at("8 0"), sensor_ink, 1.5), "distance read");
}

}  // namespace

std::string still_picture(const Record& record) {
    const double maze_width = record.maze.columns() * pitch;
    const double maze_height = record.maze.rows() * pitch;
    const double scale =
        std::min({(page_width - 2 * margin) / maze_width, tallest_maze / maze_height, largest_scale});
    const std::vector<std::string> reason = reason_lines(record.result.ruling);
    const double maze_top = header_height + line_height * static_cast<double>(reason.size());
    const double maze_bottom = maze_top + maze_height * scale;
    const auto height = static_cast<int>(maze_bottom + legend_height);
    return joined("<svg xmlns='http://www.w3.org/2000/svg' width='", page_width, "' height='", height,
                  "' viewBox='0 0 ", page_width, ' ', height,
                  "' fill='none' stroke-linecap='round' stroke-linejoin='round' "
                  "font-family='Helvetica, Arial, Liberation Sans, DejaVu Sans, sans-serif'>\n"
                  "<title>A micromouse game</title>\n<rect width='",
                  page_width, "' height='", height, "' rx='10' fill='", paper, "'/>\n",
                  header(record, reason), "<g transform='translate(", (page_width - maze_width * scale) / 2,
                  ' ', maze_top, ") scale(", scale, ")'>\n", maze_layers(record, scale), "</g>\n",
                  legend(record, maze_bottom), "</svg>\n");
}

}  // namespace micromouse
