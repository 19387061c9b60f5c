#include "micromouse/agent/belief/clues.hpp"

namespace micromouse::agent {
namespace {

/// The open walls in a row ahead, up to `most`.
int open_run(const Map& map, Pose pose, int most, int granted = 0) {
    int walls = 0;
    for (; walls < most && (walls < granted || map.is_open(pose)); pose = advanced(pose)) ++walls;
    return walls;
}

}  // namespace

Clues gather_clues(const Map& map, Pose facing, int granted) {
    const auto is_shut = [&](Pose side) { return map.is_closed(side); };
    const auto is_passed = [&](Pose side) { return map.is_unknown(side) && map.reached(ahead(side)); };
    const int near_shut = sides_behind(turned(advanced(facing), 2), is_shut);

    Clues clues{};
    for (const int hand : {-1, 1}) {
        clues[bare_posts] += map.is_open(turned(facing, hand)) && map.is_open(in_line(facing, hand)) &&
                             map.is_open(turned(advanced(facing), hand));
    }
    if (map.reached(ahead(facing))) {
        clues[closes_loop] = 1;
        clues[dead_ends] = (near_shut >= 2) + (sides_behind(facing, is_shut) >= 2);
        return clues;
    }

    const int run_up = open_run(map, turned(facing, 2), 6, granted);
    int near_open = run_up > 0;
    for (const int hand : {-1, 1}) {
        const Pose side = turned(facing, hand);
        const Pose step_down = turned(in_line(facing, hand), 2);
        near_open += map.is_open(side);
        clues[line_shut] += map.is_closed(in_line(facing, hand));
        clues[line_open] += map.is_open(in_line(facing, hand));
        clues[along_edge] |= run_up > 0 && map.extent().ends_at(side) && map.is_closed(side);
        clues[stairs] +=
            map.is_open(side) && map.is_open(step_down) && map.is_open({ahead(step_down), side.heading});
        clues[side_run] += open_run(map, side, 3) == 3;
    }
    clues[far_new] = 1;
    clues[near_one_shut] = near_shut == 1;
    clues[near_two_shut] = near_shut >= 2;
    clues[near_two_open] = near_open >= 2;
    clues[run_up_1] = run_up >= 1;
    clues[run_up_2] = run_up >= 2;
    clues[run_up_3] = run_up >= 3;
    clues[run_up_6] = run_up >= 6;
    clues[far_shut] = sides_behind(facing, is_shut);
    clues[far_passed] = sides_behind(facing, is_passed);
    return clues;
}

}  // namespace micromouse::agent
