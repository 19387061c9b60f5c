#include "micromouse/referee/maze_file.hpp"

#include <filesystem>

#include "micromouse/referee/formats/c_array.hpp"
#include "micromouse/referee/formats/drawing.hpp"
#include "micromouse/referee/formats/wall_table.hpp"
#include "micromouse/referee/generators/suite.hpp"
#include "micromouse/referee/text/escape.hpp"
#include "shared/files.hpp"
#include "shared/program.hpp"
#include "shared/text.hpp"

namespace micromouse {
namespace {

Sketch read_any_format(std::string bytes, const std::string& name) {
    if (looks_like_maz(bytes)) return read_maz(bytes);
    const std::string text = shared::plain(shared::to_text(std::move(bytes), name));
    std::vector<Line> lines = written_lines(text);
    if (const std::optional<std::string> array = bytes_of_c_array(lines)) return read_maz(*array);
    if (looks_like_num(lines)) return read_num(lines);
    return read_drawing(find_canvas(std::move(lines)));
}

shared::BadInput named(const std::string& name, const MazeFault& fault) {
    return shared::BadInput{printable(name + fault.what())};
}

}  // namespace

Maze parse_maze(std::string bytes, const std::string& name, const Overrides& overrides) try {
    return settle(read_any_format(std::move(bytes), printable(name)), overrides);
} catch (const MazeFault& fault) {
    throw named(name, fault);
}

Maze load_maze(const std::string& name, const Overrides& overrides) try {
    if (const auto [family, number] = parse_suite_name(name); family != nullptr && number) {
        const Maze maze = suite_maze(*family, static_cast<std::uint64_t>(*number));
        return settle({maze, maze.start, {maze.goal}}, overrides);
    }
    if (std::error_code ignored; name.starts_with(suite_prefix) && !std::filesystem::exists(name, ignored)) {
        const std::string rest = name.substr(suite_prefix.size());
        const Family& family = family_named(rest.substr(0, rest.find(':')));
        throw MazeFault("name one maze of the family by its number, as in " + suite_name(family.name, 0));
    }
    return parse_maze(shared::read_file(name, max_maze_bytes), name, overrides);
} catch (const MazeFault& fault) {
    throw named(name, fault);
}

std::string suite_name(std::string_view family, int number) {
    return std::string(suite_prefix).append(family) + ":" + std::to_string(number);
}

std::string draw_maze(const Maze& maze) {
    return write_drawing(maze, maze.start);
}

}  // namespace micromouse
