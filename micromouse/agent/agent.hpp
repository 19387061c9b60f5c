// The three legs of a game: plan, move, learn from the reply, and plan again.
#pragma once

#include "micromouse/agent/explorer.hpp"
#include "micromouse/agent/judge.hpp"

namespace micromouse::agent {

class Agent {
public:
    explicit Agent(Judge judge, const Tuning& tuning = tuned);

    /// Plays one whole game. Throws BadInput if no maze with a reachable goal fits the replies to moves.
    void play();

    const Beliefs& beliefs() const { return beliefs_; }
    Pose pose() const { return pose_; }

private:
    void find_goal();
    void run_to(Cell target, float caution);

    bool wants_reading();
    void read_distance();

    void follow(const Route& route);
    void face(Direction heading);
    bool move(int cells);
    bool may_be_target(Cell cell) const { return target_ ? cell == *target_ : goal_.may_be_at(cell); }

    Judge judge_;
    Beliefs beliefs_;
    GoalBelief goal_;
    Explorer explorer_{beliefs_, goal_};
    Search search_;

    Pose pose_;
    std::optional<Cell> target_;  // unknown on the first leg
    bool arrived_ = false;

    double bad_steering_ = 0;  // since the last reading
    Cell last_judged_;
    int failed_readings_ = 0;  // in a row
    int reading_pause_ = 0;    // in plans
};

}  // namespace micromouse::agent
