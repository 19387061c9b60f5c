#include "tools/mouse_lab/decision.hpp"

#include "micromouse/referee/text/numerals.hpp"
#include "micromouse/referee/text/table.hpp"
#include "shared/program.hpp"

namespace lab {

using namespace micromouse;

std::string letter_of(std::size_t option) {
    return {static_cast<char>('A' + option)};
}

Decision decision_at(const Maze& maze, Conditions conditions, std::int64_t command) {
    std::optional<Decision> decision;
    std::int64_t commands = 0;
    play(maze, conditions, agent::tuned, [&](const agent::Agent& mouse, const Game& game, Command next) {
        if (++commands < command || decision || next == Command::sense_goal) return;
        decision = Decision{mouse.beliefs(), mouse.pose()};
        if (game.leg() > 0) return;
        agent::Explorer explorer = mouse.explorer();
        for (auto option = explorer.choice(); option && decision->options.size() < 4;
             option = explorer.next_best(mouse.beliefs()))
            decision->options.push_back(*option);
        decision->field = explorer.field();
        if (decision->has_field())
            decision->field.box().for_each_cell([&](Cell cell) { decision->field.settle(cell); });
    });
    if (!decision)
        throw shared::BadInput(joined("--command is ", command, ", but the game has only ", commands));
    return *decision;
}

std::string table_of(const Decision& decision) {
    Table table{{"option", "field", "chance_open", "travel", "distance", "wall", "rating"}};
    for (const agent::Option& option : decision.options) {
        table.push_back({letter_of(table.size() - 1),
                         decimal(agent::moves_of(decision.field.lower_bound(ahead(option.facing))), 1),
                         decimal(decision.beliefs.chance_open(option.facing), 2), decimal(option.travel, 2),
                         decimal(option.distance, 2), decimal(option.wall, 2), decimal(option.rating(), 2)});
    }
    return decision.options.empty() ? "" : laid_out(table);
}

}  // namespace lab
