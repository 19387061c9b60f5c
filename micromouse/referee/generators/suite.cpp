// Two functions of maze_file.hpp are defined here, so that the readers need no generator.
#include "micromouse/referee/generators/suite.hpp"

#include <filesystem>

#include "micromouse/referee/formats/sketch.hpp"
#include "shared/files.hpp"
#include "shared/number.hpp"

namespace micromouse {
namespace {

constexpr std::string_view prefix = "suite:";

}  // namespace

std::string suite_name(std::string_view family, int number) {
    return std::string(prefix).append(family) + ":" + std::to_string(number);
}

SuiteName parse_suite_name(std::string_view name) {
    if (!name.starts_with(prefix)) return {};
    name.remove_prefix(prefix.size());
    const std::size_t colon = name.find(':');
    if (colon == std::string_view::npos) return {find_family(name)};
    const int number = shared::parse_number<int>(name.substr(colon + 1)).value_or(-1);
    return {number < 0 ? nullptr : find_family(name.substr(0, colon)), number};
}

Maze load_maze(const std::string& name, const Overrides& overrides) {
    if (const auto [family, number] = parse_suite_name(name); family != nullptr && number) {
        const Maze maze = suite_maze(*family, static_cast<std::uint64_t>(*number));
        return settle({maze, maze.start, {maze.goal}}, name, overrides);
    }
    if (std::error_code ignored; name.starts_with(prefix) && !std::filesystem::exists(name, ignored)) {
        const Family& family =
            family_named(name.substr(prefix.size(), name.find(':', prefix.size()) - prefix.size()));
        throw MazeFault("name one maze of the family by its number, as in " + suite_name(family.name, 0))
            .in(name);
    }
    return parse_maze(shared::read_file(name, max_maze_bytes), name, overrides);
}

}  // namespace micromouse
