#include "micromouse/referee/commands/output.hpp"

#include "micromouse/referee/formats/drawing.hpp"
#include "micromouse/referee/text/numerals.hpp"
#include "shared/output.hpp"

namespace micromouse {

void write_file(const std::string& path, std::string_view text) {
    shared::OutputFile file(path);
    file.write(text);
    file.commit();
}

std::string trace_of(const Step& step, const Maze& maze, std::int64_t cost_so_far) {
    return joined("leg ", step.leg + 1, ": command ", static_cast<char>(step.command), ", reply ", step.reply,
                  step.bumped ? ", hit a wall" : "", ", cost ", step.cost, ", total ", cost_so_far, '\n',
                  write_drawing(maze, step.to));
}

}  // namespace micromouse
