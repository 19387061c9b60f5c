// The first leg's plan: which unknown wall to try next. O(poses that are near enough to compete).
#pragma once

#include "micromouse/agent/scent.hpp"
#include "micromouse/agent/search.hpp"

namespace micromouse::agent {

class Explorer {
public:
    Explorer(const Beliefs& beliefs, const GoalBelief& goal) : beliefs_(beliefs), goal_(goal) {}

    /// To be called when a reading has changed the candidates.
    void goal_moved() { scent_.clear(); }

    /// A known way to the best wall, and the step through it. Empty if nothing is left to try.
    Route plan(Pose mouse);

    const Style& style() const {
        return goal_.is_guided() ? beliefs_.tuning().guided : beliefs_.tuning().blind;
    }

private:
    Toll toll(Pose wall) const;
    bool is_worth_trying(Pose wall) const;
    double travel_score(int ticks) const;
    double wall_score(Pose wall) const;
    void extend_straight(Route& route, Pose wall) const;

    const Beliefs& beliefs_;
    const GoalBelief& goal_;
    Scent scent_;
    Search search_;
    int credit_ = 1'000'000;  // poses to spend on finding better walls; only a huge maze runs out
};

}  // namespace micromouse::agent
