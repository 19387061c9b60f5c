// The names of the seeded suite's mazes, which stand wherever a file's path can. They are declared in
// maze_file.hpp and defined here, so that the readers need no generator.
#include <charconv>

#include "micromouse/referee/formats/sketch.hpp"
#include "micromouse/referee/generate.hpp"
#include "shared/files.hpp"

namespace micromouse {

std::string suite_name(std::string_view family, int number) {
    return "suite:" + std::string(family) + ":" + std::to_string(number);
}

Maze load_maze(const std::string& name, const Overrides& overrides) {
    int number = -1;
    std::from_chars(name.data() + (name.rfind(':') + 1), name.data() + name.size(), number);
    const Family* const family =
        name.starts_with("suite:") ? find_family(name.substr(6, name.rfind(':') - 6)) : nullptr;
    if (family == nullptr || number < 0) return parse_maze(shared::read_file(name), name, overrides);
    const Maze maze = suite_maze(*family, static_cast<std::uint64_t>(number));
    return settle({maze, maze.start, {maze.goal}}, name, overrides);
}

}  // namespace micromouse
