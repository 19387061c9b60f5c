#include "micromouse/referee/pictures/replay.hpp"

#include <initializer_list>

#include "micromouse/referee/pictures/stuck.hpp"
#include "micromouse/referee/text/escape.hpp"
#include "micromouse/referee/text/numerals.hpp"

namespace micromouse {
namespace {

constexpr const char* page_frame =
#include "micromouse/referee/page/page.html.inc"
    ;
constexpr const char* page_style =
#include "micromouse/referee/page/page.css.inc"
    ;
// The scripts must keep this order.
// clang-format off
constexpr const char* page_scripts =
#include "micromouse/referee/page/game.js.inc"
#include "micromouse/referee/page/view.js.inc"
#include "micromouse/referee/page/marks.js.inc"
#include "micromouse/referee/page/board.js.inc"
#include "micromouse/referee/page/camera.js.inc"
#include "micromouse/referee/page/panel.js.inc"
#include "micromouse/referee/page/player.js.inc"
    ;
// clang-format on

// What follows writes the type GameData of page/game.js.

std::string numbers(std::initializer_list<std::int64_t> values) {
    std::string text;
    for (const std::int64_t value : values) text += (text.empty() ? "[" : ",") + std::to_string(value);
    return text + ']';
}

std::string json(Pose pose) {
    return numbers({pose.cell.row, pose.cell.column, static_cast<int>(pose.heading)});
}

std::string json(WallRun wall) {
    return numbers({wall.from.row, wall.from.column, wall.to.row, wall.to.column});
}

std::string json(Mark mark) {
    const Pose pose = mark.pose;
    return numbers({static_cast<std::int64_t>(mark.step), pose.cell.row, pose.cell.column,
                    static_cast<int>(pose.heading)});
}

std::string json(const Step& step) {
    return numbers({static_cast<char>(step.command), step.reply, step.leg, step.cost, step.moved,
                    step.bumped ? 1 : 0, step.ended_leg ? 1 : 0});
}

std::string json(std::optional<std::size_t> count) {
    return count ? joined(*count) : "null";
}

template <typename List>
std::string json_list(const List& items) {
    std::string text;
    for (const auto& item : items) text += (text.empty() ? "" : ",") + json(item);
    return '[' + text + ']';
}

std::string game_data(const Record& record) {
    const Marks marks = marks_of(record);
    const Maze& maze = record.maze;
    const std::initializer_list<std::pair<const char*, std::string>> fields{
        {"maze", json_string(record.maze_name)},
        {"mouse", json_string(record.mouse_name)},
        {"rules", json_string(rules_names[static_cast<std::size_t>(record.conditions.rules)])},
        {"sensors", json_string(sensors_names[static_cast<std::size_t>(record.conditions.sensors)])},
        {"verdict", json_string(name_of(record.result.ruling.verdict))},
        {"reason", json_string(record.result.ruling.reason)},
        {"stuck", json(where_stuck(record))},
        {"bound", joined(record.bound)},
        {"size", numbers({maze.rows(), maze.columns()})},
        {"start", json(maze.start)},
        {"goal", numbers({maze.goal.row, maze.goal.column})},
        {"walls", json_list(wall_runs(maze))},
        {"steps", json_list(record.steps)},
        {"foundWalls", json_list(marks.found_walls)},
        {"bumps", json_list(marks.bumps)},
        {"wallReadings", json_list(marks.wall_readings)},
        {"goalReadings", json_list(marks.goal_readings)},
        {"trails", joined('[', json_list(marks.trails[0]), ',', json_list(marks.trails[1]), ',',
                          json_list(marks.trails[2]), ']')},
    };
    std::string text;
    for (const auto& [name, value] : fields) {
        text += joined(text.empty() ? "{" : ",\n", '"', name, "\":", value);
    }
    return text + '}';
}

}  // namespace

std::string replay_page(const Record& record) {
    std::string page = page_frame;
    const auto fill = [&](std::string_view slot, const std::string& content) {
        page.replace(page.find(slot), slot.size(), content);
    };
    fill("/* page.css */", page_style);
    fill("/* the scripts */", page_scripts);
    fill("\"the game\"", game_data(record));  // last, so that no name of a user's is taken for a slot
    return page;
}

}  // namespace micromouse
