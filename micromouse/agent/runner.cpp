#include "micromouse/agent/runner.hpp"

namespace micromouse::agent {

Route plan_run(const Beliefs& beliefs, const Style& style, Search& search, Pose mouse, Cell target,
               float caution) {
    const Map& map = beliefs.map();
    const float new_cell = caution * beliefs.blend(style.new_cell_toll);
    const float loop = caution * beliefs.blend(style.loop_toll);
    const auto toll = [&](Pose wall) -> Toll {
        if (map.wall(wall) == Wall::open) return 0;
        if (map.wall(wall) == Wall::present) return std::nullopt;
        if (!map.reached(ahead(wall))) return toll_of(new_cell);
        return toll_of(loop * beliefs.odds_against(wall, map.reached(wall.cell) ? 0 : 1));
    };

    search.start(mouse, map.extent());
    while (const std::optional<Pose> pose = search.take()) {
        if (pose->cell == target) return search.route_to(*pose);
        search.expand(*pose, move_cost * ticks_per_move, toll, [&](Cell cell) { return cell == target; });
    }
    return {};
}

}  // namespace micromouse::agent
