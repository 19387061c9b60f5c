// The three legs of a game: plan, move, learn from the reply, and plan again.
#pragma once

#include <span>

#include "micromouse/agent/judge.hpp"
#include "micromouse/agent/plan/explorer.hpp"
#include "micromouse/agent/plan/runner.hpp"
#include "micromouse/agent/plan/stride.hpp"

namespace micromouse::agent {

class Agent {
public:
    /// The tuning must outlive the agent.
    explicit Agent(Judge judge, const Tuning& tuning = tuned);

    /// Plays one whole game. Throws BadInput if no maze with a reachable goal fits the replies to moves.
    void play();

    const Beliefs& beliefs() const { return beliefs_; }
    const Explorer& explorer() const { return explorer_; }
    Pose pose() const { return pose_; }

private:
    enum class Leg { search, run };  // the first, and the other two

    void find_goal();
    void run_to(Cell target, float caution);

    void read_distance_if_it_pays();
    void read_distance();

    void follow(std::span<const Direction> route);
    std::vector<Stretch> straight_ahead(std::span<const Direction> route) const;
    void face(Direction heading);
    void move(int cells);
    void learn(bool open);
    bool may_be_target(Cell cell) const;

    Judge judge_;
    Beliefs beliefs_;
    Explorer explorer_;
    std::optional<Runner> runner_;

    Leg leg_ = Leg::search;
    Pose pose_;
    bool arrived_ = false;
    bool surprised_ = false;  // by a wall that was unknown when the route was planned
    int bumps_ = 0;           // in this leg

    double waste_ = 0;  // in cells, since the last reading
    Cell last_judged_;
    int pause_ = 0;  // in plans, after the last failed reading
    int plans_to_wait_ = 0;
};

}  // namespace micromouse::agent
