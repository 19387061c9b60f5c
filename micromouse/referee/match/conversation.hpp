// The judge's side of the protocol, and the faults that show in what a mouse prints.
#pragma once

#include <algorithm>
#include <array>
#include <functional>

#include "micromouse/referee/game.hpp"
#include "micromouse/referee/match/verdict.hpp"
#include "micromouse/referee/process/channel.hpp"

namespace micromouse {

/// Game::command_limit() grows with the maze, so a mouse that spins in a large one is stopped by this.
inline constexpr int most_commands_on_the_spot = 100'000;

/// How long a mouse that seems to be at fault gets to show otherwise, or to show why.
inline constexpr Seconds grace{0.5};

struct TimeLimits {
    Seconds command{5};  // and for the exit
    Seconds game = Seconds::max();
};

using Spectator = std::function<void(const Step&)>;

class Conversation {
public:
    /// Starts the game's clock. The maze must outlive the conversation.
    Conversation(const Maze& maze, Conditions conditions, TimeLimits limits);

    /// Answers commands until the last leg ends or the mouse is at fault. `spectator` may be empty.
    Ruling hold(Channel& channel, const Spectator& spectator);

    const Game& game() const { return game_; }

    /// How long the next wait may take.
    Seconds patience() const { return std::min(limits_.command, time_left()); }

    /// Adds to a fault what else the mouse's author can learn from the game.
    Ruling coached(Ruling ruling) const;

private:
    Seconds time_left() const { return limits_.game - (Clock::now() - start_); }

    Game game_;
    std::array<Game, 2> laxer_;  // the same commands under the rules `stop` and `touch`
    TimeLimits limits_;
    Clock::time_point start_ = Clock::now();
};

/// Rules on what was heard after the last leg.
Ruling rule_on_last_words(const Heard& heard);

Ruling rule_on_unread_reply();

}  // namespace micromouse
