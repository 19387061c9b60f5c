#include "tools/mouse_lab/soak.hpp"

#include <mutex>

#include "micromouse/referee/generate.hpp"
#include "micromouse/referee/text/numerals.hpp"
#include "shared/terminal.hpp"

namespace lab {

using namespace micromouse;

std::vector<std::string> soak(std::size_t games, const Tuning& tuning) {
    std::vector<std::string> lost;
    std::mutex mutex;
    shared::Progress progress("soaking", static_cast<std::int64_t>(games));
    in_parallel(games, [&](std::size_t game) {
        const std::size_t rules = game % rules_names.size();
        const std::size_t sensors = game / rules_names.size() % sensors_names.size();
        shared::Random random(game);
        const Family& family = families()[random.next() % families().size()];
        // Most are small, where the start, the goal and the outer wall get in each other's way most often.
        const int side = random.below(10) == 0 ? 48 : 14;
        const int rows = 1 + random.below(side);
        const int columns = std::max(1 + random.below(side), rows == 1 ? 2 : 1);

        std::string fault;
        const char* mouse = "racing";
        try {
            const Maze maze = generate(family, rows, columns, game);
            const Conditions conditions{static_cast<Rules>(rules), static_cast<Sensors>(sensors), game};
            play(maze, conditions, tuning);
            mouse = "short";
            play_short(maze, conditions);
        } catch (const std::exception& error) {
            fault = joined("game ", game, " (", family.name, ' ', rows, 'x', columns, ", rules ",
                           rules_names[rules], ", sensors ", sensors_names[sensors], ", ", mouse,
                           " mouse): ", error.what());
        }
        const std::lock_guard lock(mutex);
        if (!fault.empty()) lost.push_back(fault);
        progress.update(static_cast<std::int64_t>(game));
    });
    return lost;
}

}  // namespace lab
