#include "micromouse/agent/explorer.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace micromouse::agent {

// A wall's score is travel_score + wall_score, and the lowest wins. In effect the mouse ranks the walls by
// (chance of leading to the goal) / (cost of trying), as one best searches boxes for a hidden object.
Route Explorer::plan(Pose mouse) {
    const Map& map = beliefs_.map();
    scent_.update(beliefs_, goal_, style(), mouse.cell);
    const double least_wall_score = -std::log(scent_.strongest());
    const int turn_ticks = static_cast<int>(std::lround(beliefs_.blend(style().turn) * ticks_per_move));

    std::optional<Pose> best;
    double best_score = std::numeric_limits<double>::infinity();
    const int allowance = goal_.is_guided() ? 200 : 16;
    const bool in_debt = credit_ < 0;
    int spent = 0;
    search_.start(mouse, map.extent());
    while (const std::optional<Pose> pose = search_.take()) {
        if (best && ++spent > allowance / 2 && in_debt) break;
        if (is_worth_trying(*pose)) {
            const double travel = travel_score(search_.cost(*pose));
            if (travel + least_wall_score >= best_score) break;
            const bool may_win = travel - std::log(scent_.at(ahead(*pose))) < best_score;
            if (const double score = may_win ? travel + wall_score(*pose) : best_score; score < best_score) {
                best = pose;
                best_score = score;
            }
        }
        search_.expand(
            *pose, turn_ticks, [&](Pose wall) { return toll(wall); },
            [&](Cell cell) { return goal_.may_be_at(cell); });
    }
    credit_ += allowance - spent;
    if (!best) return {};

    Route route = search_.route_to(*best);
    route.push_back(best->heading);
    extend_straight(route, *best);
    return route;
}

// Among loops, an untried wall between two reached cells may be a shortcut on the way.
Toll Explorer::toll(Pose wall) const {
    const Map& map = beliefs_.map();
    if (map.wall(wall) == Wall::open) return 0;
    if (map.wall(wall) == Wall::present || !map.reached(ahead(wall))) return std::nullopt;
    const float weight = beliefs_.blend(style().detour_toll);
    return weight > prohibitive / 2 ? Toll{} : toll_of(weight * beliefs_.odds_against(wall));
}

bool Explorer::is_worth_trying(Pose wall) const {
    const Map& map = beliefs_.map();
    // A reached cell can be a candidate only if a sprint crossed it on the word of a faulty sensor.
    return map.wall(wall) != Wall::present && (!map.reached(ahead(wall)) || goal_.may_be_at(ahead(wall)));
}

double Explorer::travel_score(int ticks) const {
    const double moves = static_cast<double>(ticks) / ticks_per_move;
    const double work_behind = 4;  // The cost of exploring behind any wall, which keeps the ratio finite.
    return beliefs_.blend(style().travel) * moves +
           beliefs_.blend(style().log_travel) * std::log(moves + work_behind);
}

// Never below -log(scent), which plan() relies on to stop early.
double Explorer::wall_score(Pose wall) const {
    const Map& map = beliefs_.map();
    const Pose inside = advanced(wall);
    int reached_beside = 0;
    for (const int quarters : {-1, 0, 1})
        reached_beside += map.reached(ahead(turned(inside, quarters))) ? 1 : 0;
    const std::array<Wall, 4>& sides = map.tile(wall.cell).walls.values;
    const int forks = std::count(sides.begin(), sides.end(), Wall::open) > 1 ? 1 : 0;

    // A negative weight charges for what is missing from the most, so that no term is negative.
    const auto charge = [&](const PerKind& weights, int count, int most) {
        const double weight = beliefs_.blend(weights);
        return weight * (weight < 0 ? count - most : count);
    };
    return -std::log(scent_.at(inside.cell) * scent_.leak(map.extent(), wall)) -
           beliefs_.blend(style().doubt) * std::log(beliefs_.chance_open(wall)) +
           charge(style().hugging, reached_beside, 3) + charge(style().forking, forks, 1);
}

// Where the scent keeps rising straight ahead, the route says so, which lets the mouse risk a sprint.
void Explorer::extend_straight(Route& route, Pose wall) const {
    const double enough = beliefs_.blend(beliefs_.tuning().sprint_scent);
    for (int cells = 1; cells < longest_move; ++cells) {
        wall = advanced(wall);
        const double aside = std::max(scent_.at(ahead(turned(wall, -1))), scent_.at(ahead(turned(wall, 1))));
        if (beliefs_.map().reached(ahead(wall)) || scent_.at(ahead(wall)) < enough * aside) return;
        route.push_back(wall.heading);
    }
}

}  // namespace micromouse::agent
