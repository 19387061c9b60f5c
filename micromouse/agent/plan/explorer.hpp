// The first leg's plan: which unknown wall to try next. It searches outwards from the mouse, rates each
// wall that it meets, and stops when no wall further away could beat the best (branch and bound).
#pragma once

#include <optional>

#include "micromouse/agent/plan/field.hpp"
#include "micromouse/agent/plan/rating.hpp"
#include "micromouse/agent/plan/search.hpp"

namespace micromouse::agent {

/// A wall to try, with the terms of its rating.
/// `distance` and `wall` are slow to compute, so they start as lower bounds.
struct Option {
    Pose facing;
    float travel = 0;
    float distance = 0;
    float wall = 0;
    bool is_wall_exact = false;

    float rating() const { return travel + distance + wall; }
};

class Explorer {
public:
    void wall_tried(const Map& map, Pose facing) { field_.wall_tried(map, facing); }

    /// A way to the best wall, and the step through it. Empty if nothing is left to try.
    Route plan(const Beliefs& beliefs, Pose mouse);

    /// The wall that the last plan chose, and then its rivals, one a call.
    const std::optional<Option>& choice() const { return choice_; }
    std::optional<Option> next_best(const Beliefs& beliefs);

    Field& field() { return field_; }

private:
    void search_while_it_may_pay(const Beliefs& beliefs);
    void expand_next(const Beliefs& beliefs);
    Option take_best();
    void add(const Option& option);
    void extend_straight(const Beliefs& beliefs, Pose facing, Route& route);

    Field field_;
    Search search_;
    Weights weights_;
    int least_on_frontier_ = 0;
    std::vector<Option> options_;  // a heap, with the best on top
    std::optional<Option> choice_;
    int budget_ = 20'000;  // the cells that may still be searched
};

}  // namespace micromouse::agent
