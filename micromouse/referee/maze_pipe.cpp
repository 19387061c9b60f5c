#include "micromouse/referee/maze_pipe.hpp"

#include <filesystem>

#include "micromouse/referee/process/stream.hpp"
#include "micromouse/referee/text/escape.hpp"

namespace micromouse {

Maze fetch_maze(const std::string& name, const Overrides& overrides, Seconds patience) try {
    std::error_code ignored;
    const auto file = std::filesystem::status(name == "-" ? "/dev/stdin" : name, ignored);
    if (!is_fifo(file) && !(name == "-" && is_socket(file))) return load_maze(name, overrides);
    return parse_maze(read_within(name, max_maze_bytes, patience + Seconds(5)), name, overrides);
} catch (const std::bad_alloc&) {
    throw std::runtime_error(printable(name) + ": out of memory while reading it");
}

}  // namespace micromouse
