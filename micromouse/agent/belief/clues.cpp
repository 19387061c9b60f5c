#include "micromouse/agent/belief/clues.hpp"

namespace micromouse::agent {

Clues gather_clues(const Map& map, Pose facing, int assumed_open) {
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

    int run_up = 0;
    for (Pose back = turned(facing, 2); run_up < 6 && (run_up < assumed_open || map.is_open(back)); ++run_up)
        back = advanced(back);
    clues[far_new] = 1;
    clues[near_one_shut] = near_shut == 1;
    clues[near_two_shut] = near_shut >= 2;
    clues[near_two_open] =
        (run_up > 0) + map.is_open(turned(facing, -1)) + map.is_open(turned(facing, 1)) >= 2;
    clues[run_up_1] = run_up >= 1;
    clues[run_up_2] = run_up >= 2;
    clues[run_up_3] = run_up >= 3;
    clues[run_up_6] = run_up >= 6;
    clues[far_shut] = sides_behind(facing, is_shut);
    clues[far_passed] = sides_behind(facing, is_passed);
    clues[line_shut] = map.is_closed(in_line(facing, -1)) + map.is_closed(in_line(facing, 1));
    return clues;
}

}  // namespace micromouse::agent
