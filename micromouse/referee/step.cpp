#include "micromouse/referee/step.hpp"

namespace micromouse {

Step take_step(Game& game, Command command) {
    Step step{.command = command, .leg = game.leg(), .from = game.pose()};
    const std::int64_t before = game.score();
    step.reply = game.act(command);
    step.cost = static_cast<int>(game.score() - before);
    step.to = game.pose();
    step.moved = manhattan(step.from.cell, step.to.cell);
    // A long move may also stop short because the target halts it, but then it pays no penalty.
    const int plain_cost = move_cost * (step.leg == leg_count - 1 ? last_leg_weight : 1);
    step.bumped = step.moved < reach(command) && (step.moved == 0 || step.cost > plain_cost);
    return step;
}

}  // namespace micromouse
