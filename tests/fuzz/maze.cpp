// libFuzzer's entry for the maze reader: any bytes are refused, or give a maze that can be played.
#include <cstdint>
#include <cstdlib>

#include "micromouse/referee/bound.hpp"
#include "micromouse/referee/maze_file.hpp"
#include "micromouse/referee/text/escape.hpp"
#include "shared/program.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace micromouse;
    std::optional<Maze> maze;
    try {
        maze = parse_maze(std::string(data, data + size), "maze");
    } catch (const shared::BadInput& error) {
        if (printable(error.what()) != error.what()) std::abort();
        return 0;
    }
    if (parse_maze(draw_maze(*maze), "drawn") != *maze || bound(*maze) <= 0) std::abort();
    return 0;
}
