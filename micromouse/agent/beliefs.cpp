#include "micromouse/agent/beliefs.hpp"

#include <algorithm>

namespace micromouse::agent {

const PerKind& Beliefs::outer_prior(Direction side) const {
    return map_.extent().ends_at({Cell{}, side}) ? tuning_.start_on_edge : tuning_.outer_chance;
}

float Beliefs::chance_beyond(Direction side) const {
    return 1 - outer_.chance(side, blend(outer_prior(side)));
}

Clues Beliefs::clues(Pose wall, int granted) const {
    Pose back = turned(wall, 2);
    for (int step = 0; step < granted; ++step) back = advanced(back);
    return gather_clues(map_, outer_, wall, granted + open_run(map_, back));
}

float Beliefs::chance_open(Pose wall, int granted) const {
    if (map_.wall(wall) != Wall::unknown) return map_.wall(wall) == Wall::open ? 1 : 0;
    const float if_inner = habits_.chance_open(clues(wall, granted));
    return std::max(map_.extent().ends_at(wall) ? if_inner * chance_beyond(wall.heading) : if_inner, 1e-6F);
}

void Beliefs::learn(Pose wall, bool open) {
    if (map_.wall(wall) == Wall::unknown) {
        const Clues around = clues(wall);
        PerKind chance_outer{};
        if (map_.extent().ends_at(wall)) {
            for (std::size_t kind = 0; kind < kind_count; ++kind) {
                chance_outer[kind] = outer_.chance(wall.heading, outer_prior(wall.heading)[kind]);
            }
            if (open) outer_.passed(wall.heading);
            if (!open) outer_.bumped(wall.heading, habits_.chance_open(around));
        }
        habits_.learn(around, open, chance_outer);
    }
    map_.record(wall, open ? Wall::open : Wall::present);
}

}  // namespace micromouse::agent
