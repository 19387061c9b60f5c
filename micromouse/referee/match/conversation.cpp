#include "micromouse/referee/match/conversation.hpp"

#include "micromouse/referee/text/numerals.hpp"
#include "shared/text.hpp"

namespace micromouse {
namespace {

/// The first line, without its end.
std::string_view line_of(const Heard& heard) {
    const std::string_view line = std::string_view(heard.text).substr(0, heard.text.find('\n'));
    return line.substr(0, line.size() - (line.ends_with('\r') ? 1 : 0));
}

std::string shown(const Heard& heard) {
    return shared::quoted(line_of(heard));
}

std::optional<Command> command_in(const Heard& heard) {
    const std::string_view line = line_of(heard);
    return heard.kind == Heard::Kind::line && line.size() == 1 ? parse_command(line[0]) : std::nullopt;
}

bool speaks_mms(std::string_view line) {
    constexpr std::array openings{"mazeWidth", "mazeHeight",  "wallFront", "wallBack",  "wallLeft",
                                  "wallRight", "moveForward", "turnLeft",  "turnRight", "setWall",
                                  "setColor",  "setText",     "clearAll",  "clearWall", "clearColor",
                                  "clearText", "wasReset",    "ackReset",  "getStat"};
    return std::any_of(openings.begin(), openings.end(),
                       [&](const char* word) { return line.starts_with(word); });
}

Ruling rule_on_no_command(const Heard& heard, std::int64_t answered, Seconds patience) {
    if (heard.kind == Heard::Kind::overlong) {
        return {Verdict::endless_line,
                "the line " + shown(heard) + " is too long; print a newline after each command"};
    }
    if (heard.kind == Heard::Kind::line) {
        const char* const advice = speaks_mms(heard.text)
                                       ? "this is the protocol of the mms simulator, which is another game"
                                       : "print anything else to stderr";
        return {Verdict::unknown_command,
                shown(heard) + " is no command; a line holds one of l r w j R s c d alone; " + advice};
    }
    if (!heard.text.empty()) {
        return {Verdict::unknown_command,
                shown(heard) + " has no newline; print one after each command, and flush"};
    }
    if (heard.kind == Heard::Kind::end) {
        return {
            Verdict::left_early,
            "the mouse left before the end; play all three legs: to the goal, back, and to the goal again"};
    }
    const char* const waiting = answered == 0 ? "reads before it prints (the judge never speaks first)"
                                              : "reads more than one reply to a command";
    return {Verdict::timeout, joined("no command for ", patience.count(), " s; the mouse hangs, ", waiting,
                                     ", does not flush its output, or needs a longer --timeout")};
}

/// What a mouse that never ends is doing, by the commands since it last moved and last hit a wall.
const char* habit_of(int since_move, int since_bump) {
    constexpr int lately = 100;  // far more commands than any mouse needs in one cell
    if (since_move < lately) return "goes round in circles, or misses the end of a leg";
    if (since_bump >= lately) return "turns or senses on the spot";
    return "keeps walking into a wall; check that it reads one reply to every command, turns too";
}

}  // namespace

Conversation::Conversation(const Maze& maze, Conditions conditions, TimeLimits limits)
    : game_(maze, conditions),
      laxer_{{{maze, {.rules = Rules::stop}}, {maze, {.rules = Rules::touch}}}},
      limits_(limits) {}

Ruling Conversation::hold(Channel& channel, const Spectator& spectator) {
    int since_move = 0;
    int since_bump = 0;
    for (std::int64_t count = 0; !game_.finished(); ++count) {
        const Heard heard = channel.listen(patience());
        if (time_left() < Seconds{}) {
            return {Verdict::time_limit, joined("no end after ", limits_.game.count(), " s and ", count,
                                                " commands; the mouse is too slow for --time-limit, hangs, "
                                                "or does not flush its output")};
        }
        const std::optional<Command> command = command_in(heard);
        if (!command) return rule_on_no_command(heard, count, limits_.command);
        if (count == game_.command_limit() || since_move == most_commands_on_the_spot) {
            return {Verdict::too_many_commands, joined("no end after ", count, " commands; the mouse ",
                                                       habit_of(since_move, since_bump))};
        }
        const Step step = game_.step(*command);
        for (Game& other : laxer_) {
            if (!other.finished()) other.act(*command);
        }
        since_move = step.moved > 0 ? 0 : since_move + 1;
        since_bump = step.bumped ? 0 : since_bump + 1;
        if (spectator) spectator(step);
        if (!channel.reply(step.reply)) return rule_on_unread_reply();
    }
    return {};
}

Ruling Conversation::coached(Ruling ruling) const {
    if (ruling.ok()) return ruling;
    if (game_.finished()) {
        ruling.reason += joined("; the three legs cost ", game_.score());
    } else if (laxer_[0].leg() > game_.leg()) {
        ruling.reason +=
            "; a long move stopped on the target, and --rules stop would have ended the leg there; to be "
            "safe, enter it with w";
    } else if (laxer_[1].leg() > game_.leg()) {
        ruling.reason +=
            "; a long move passed over the target, and --rules touch would have ended the leg there; to be "
            "safe, enter it with w";
    }
    return ruling;
}

Ruling rule_on_unread_reply() {
    return {Verdict::unread_reply,
            "the mouse left a reply unread; read one integer after every command, the last one too"};
}

Ruling rule_on_last_words(const Heard& heard) {
    if (heard.text.empty()) return {};
    return {Verdict::extra_output, "the mouse printed " + shown(heard) +
                                       " after the last leg; read the last reply, then exit in silence"};
}

}  // namespace micromouse
