#include "micromouse/agent/plan/rating.hpp"

#include <cmath>

namespace micromouse::agent {

Rating::Rating(const Beliefs& beliefs, int nearest_door)
    : work_(beliefs.blend(beliefs.style().work)),
      travel_(beliefs.blend(beliefs.style().travel)),
      turn_ticks_(ticks_of(beliefs.blend(beliefs.style().turn))),
      distance_(beliefs.blend(beliefs.tuning().distance)),
      gap_(beliefs.blend(beliefs.tuning().gap)),
      nearest_door_(nearest_door) {}

float Rating::travel(int ticks) const {
    return std::log(1 + moves_of(ticks) / work_) + travel_ * moves_of(ticks);
}

// The first few cells behind the best count most: further off, the field says little about which is better.
float Rating::distance(int ticks) const {
    const float behind = moves_of(std::max(ticks - nearest_door_, 0));
    return distance_ * behind + gap_ * std::log(1 + behind / 4);
}

float Rating::wall(const Beliefs& beliefs, Pose facing) {
    const Map& map = beliefs.map();
    const Style& style = beliefs.style();
    const int reached_beside = sides_behind(facing, [&](Pose side) { return map.reached(ahead(side)); });
    int openings = 0;
    for (const Direction side : directions) openings += map.is_open({facing.cell, side});

    // A negative weight charges for what is missing from the most.
    const auto charge = [&](const PerKind& weights, int count, int most) {
        const float weight = beliefs.blend(weights);
        return weight * static_cast<float>(weight < 0 ? count - most : count);
    };
    float sum = charge(style.hugging, reached_beside, 3) + charge(style.forking, openings > 1, 1);
    if (map.is_unknown(facing)) sum -= beliefs.blend(style.doubt) * std::log(beliefs.inner_chance(facing));

    // A side is no outer wall if every candidate lies past it.
    const std::vector<Cell>& candidates = beliefs.goal().candidates();
    const auto is_inside = [&](Cell cell) { return map.extent().overhang(cell, facing.heading) <= 0; };
    if (map.extent().ends_at(facing) &&
        (candidates.empty() || std::any_of(candidates.begin(), candidates.end(), is_inside)))
        sum -=
            beliefs.blend(style.outer_doubt) * std::log(beliefs.outer_wall().chance_beyond(facing.heading));
    return sum;
}

}  // namespace micromouse::agent
