#include "micromouse/referee/match/match.hpp"

#include <cstring>

#include "micromouse/referee/text/escape.hpp"
#include "micromouse/referee/text/numerals.hpp"

namespace micromouse {
namespace {

Ruling rule_on_start(const Mouse& mouse, const std::string& cause) {
    const std::string& program = mouse.words.size() == 1 ? mouse.words[0] : mouse.name;
    return {Verdict::not_started, "cannot run '" + printable(program) + "': " + cause +
                                      "; give --mouse a built program or an interpreter with its script"};
}

/// For a mouse that ended by itself, after the last leg or before.
Ruling rule_on_ending(const Ending& ending, const Ruling& so_far) {
    if (ending.signal != 0) {
        return {Verdict::crash, "the mouse crashed with signal " + std::to_string(ending.signal) + " (" +
                                    strsignal(ending.signal) + "); run it under a debugger or a sanitizer"};
    }
    if (ending.status != 0) {
        return {Verdict::exit_status, "the mouse ended with exit status " + std::to_string(ending.status) +
                                          "; it must finish the last leg and exit with 0"};
    }
    return ending.left_input_unread ? rule_on_unread_reply() : so_far;
}

/// Tells a silent mouse that buffers its commands from one that is slow or reads too soon. Only the first
/// takes a few replies in silence, and prints once its input ends.
bool buffers_commands(Process& process, Channel& channel) {
    for (int replies = 0; replies < 8; ++replies) channel.reply(1);
    if (!channel.listen(grace).text.empty() || process.has_unread_input()) return false;
    process.close_input();
    return !channel.listen(grace).text.empty();
}

/// Plays the game, and sees the process out.
MatchResult oversee(Process& process, Conversation& talk, const Mouse& mouse, const Spectator& spectator) {
    const Game& game = talk.game();
    Channel channel(process.output(), process.input(), {}, [&] { return process.has_ended(); });
    Ruling ruling = talk.hold(channel, spectator);
    if (ruling.verdict == Verdict::timeout && buffers_commands(process, channel)) {
        ruling = {Verdict::no_flush,
                  "the mouse waits for a reply to a command that is still in its buffer; flush stdout after "
                  "every command"};
    }
    process.close_input();

    bool ended = false;
    if (ruling.ok()) {
        const Heard last_words = channel.listen(talk.patience());
        ruling = rule_on_last_words(last_words);
        ended = ruling.ok() && last_words.kind == Heard::Kind::end && process.ends_within(talk.patience());
        if (ruling.ok() && !ended) {
            ruling = {Verdict::no_exit, "the mouse is still running after the last leg; exit with status 0"};
        }
    } else if (ruling.verdict == Verdict::left_early) {
        ended = process.ends_within(grace);
    }

    const Ending ending = process.finish();
    if (ended) ruling = rule_on_ending(ending, ruling);
    const bool shell_failed = game.score() == 0 && (ending.status == 126 || ending.status == 127);
    if (shell_failed) ruling = rule_on_start(mouse, "command not found or not executable");
    if (!game.finished() && game.score() > 0)
        ruling.reason.insert(0, joined("in leg ", game.leg() + 1, ", "));
    return {talk.coached(ruling), game.leg_costs(), ending.cpu_time};
}

}  // namespace

MatchResult play_match(const Maze& maze, const Mouse& mouse, const MatchSettings& settings,
                       const Spectator& spectator) {
    try {
        Process process(mouse.words, settings.errors);
        Conversation talk(maze, settings.conditions, settings.limits);
        std::vector<Step> steps;
        MatchResult result = oversee(process, talk, mouse, [&](const Step& step) {
            if (settings.itemised) steps.push_back(step);
            if (spectator) spectator(step);
        });
        if (settings.itemised) result.costs = itemise(maze, steps);
        return result;
    } catch (const CannotStart& failure) {
        return {rule_on_start(mouse, failure.code().message())};
    }
}

}  // namespace micromouse
