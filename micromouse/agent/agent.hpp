// The three legs of a game: plan, move, learn from the reply, and plan again.
#pragma once

#include "micromouse/agent/judge.hpp"
#include "micromouse/agent/plan/explorer.hpp"
#include "micromouse/agent/plan/runner.hpp"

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
    void find_goal();
    void run_to(Cell target, float caution);

    bool wants_reading();
    void read_distance();

    bool follow(const Route& route);  // false if it gave up
    void face(Direction heading);
    bool move(int cells);  // false after a bump
    void learn(bool open);
    bool may_be_target(Cell cell) const;

    Judge judge_;
    Beliefs beliefs_;
    Explorer explorer_;
    std::optional<Runner> runner_;  // after the first leg

    Pose pose_;
    bool arrived_ = false;

    double bad_steering_ = 0;  // since the last reading
    Cell last_judged_;
    int failed_readings_ = 0;  // in a row
    int reading_pause_ = 0;    // in plans
};

}  // namespace micromouse::agent
