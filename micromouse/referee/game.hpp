// One game from the judge's side: commands in, replies and costs out.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "micromouse/referee/maze.hpp"
#include "shared/random.hpp"

namespace micromouse {

/// When a leg ends, which the assignment leaves open.
enum class Rules {
    walk,   // a walk enters the target
    stop,   // any move ends on it
    touch,  // any move ends on it or passes over it
    halt,   // as touch, and the move stops there
};
inline constexpr std::array<std::string_view, 4> rules_names{"walk", "stop", "touch", "halt"};

enum class Sensors { working, broken, flaky };
inline constexpr std::array<std::string_view, 3> sensors_names{"working", "broken", "flaky"};

struct Conditions {
    Rules rules = Rules::walk;
    Sensors sensors = Sensors::working;
    std::uint64_t seed = 1;  // decides which readings of a flaky sensor fail
};

std::optional<Command> parse_command(char letter);

/// The cells that a command tries to move: 0 for a turn or a sensor.
int reach(Command command);

/// One command of a game and all that came of it.
struct Step {
    Command command = Command::walk;
    int reply = 0;
    int leg = 0;  // in which the command was given
    Pose from;
    Pose to{};
    int moved = 0;        // cells
    bool bumped = false;  // into the wall ahead, where the move ended
    int cost = 0;
    bool ended_leg = false;
};

class Game {
public:
    /// The maze must outlive the game.
    Game(const Maze& maze, Conditions conditions);

    /// Carries out a command. Requires !finished(). O(1).
    Step step(Command command);

    /// The same, for those who need only the reply.
    int act(Command command) { return step(command).reply; }

    bool finished() const { return leg_ == leg_count; }
    int leg() const { return leg_; }  // from 0
    Pose pose() const { return pose_; }
    const std::array<std::int64_t, leg_count>& leg_costs() const { return leg_costs_; }
    std::int64_t score() const { return leg_costs_[0] + leg_costs_[1] + leg_costs_[2]; }

    /// A mouse that needs more commands than this is going round in circles.
    std::int64_t command_limit() const { return std::int64_t{200} * maze_.rows() * maze_.columns() + 1000; }

private:
    void charge(int cost);
    int turn(int quarters);
    int sense(Command command);
    int move(int cells, Step& step);

    const Maze& maze_;
    Conditions conditions_;
    shared::Random random_;
    Pose pose_;
    int leg_ = 0;
    std::array<std::int64_t, leg_count> leg_costs_{};
};

}  // namespace micromouse
