#include "micromouse/referee/match/conversation.hpp"

#include "micromouse/referee/text/numerals.hpp"
#include "shared/text.hpp"

namespace micromouse {
namespace {

std::string shown(const Heard& heard) {
    return shared::quoted(heard.text.substr(0, heard.text.find('\n')));
}

std::optional<Command> command_in(const Heard& heard) {
    return heard.kind == Heard::Kind::line && heard.text.size() == 2 ? parse_command(heard.text[0])
                                                                     : std::nullopt;
}

Ruling rule_on_no_command(const Heard& heard, Seconds patience) {
    if (heard.kind == Heard::Kind::overlong) {
        return {Verdict::endless_line,
                "the line " + shown(heard) + " is too long; print a newline after each command"};
    }
    if (heard.kind == Heard::Kind::line) {
        const char* const advice =
            heard.text.ends_with("\r\n") ? R"(end it with \n, not \r\n)" : "print anything else to stderr";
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
    return {Verdict::timeout,
            joined("no command for ", patience.count(),
                   " s; the mouse hangs, does not flush its output, or needs a longer --timeout")};
}

}  // namespace

Ruling converse(Game& game, Channel& channel, Seconds patience, const Spectator& spectator) {
    int on_the_spot = 0;
    for (std::int64_t count = 0; !game.finished(); ++count) {
        const Heard heard = channel.listen(patience);
        const std::optional<Command> command = command_in(heard);
        if (!command) return rule_on_no_command(heard, patience);
        if (count == game.command_limit() || on_the_spot == most_commands_on_the_spot) {
            const char* const habit = on_the_spot > count / 2
                                          ? "turns or senses on the spot"
                                          : "goes round in circles, or misses the end of a leg";
            return {Verdict::too_many_commands,
                    "no end after " + std::to_string(count) + " commands; the mouse " + habit};
        }
        const Step step = game.step(*command);
        on_the_spot = step.moved > 0 ? 0 : on_the_spot + 1;
        if (spectator) spectator(step);
        if (!channel.reply(step.reply)) {
            return {Verdict::unread_reply,
                    "the mouse does not read its replies; read one integer after every command"};
        }
    }
    return {};
}

Ruling rule_on_last_words(const Heard& heard) {
    if (heard.text.empty()) return {};
    return {Verdict::extra_output, "the mouse printed " + shown(heard) +
                                       " after the last leg; read the last reply, then exit in silence"};
}

}  // namespace micromouse
