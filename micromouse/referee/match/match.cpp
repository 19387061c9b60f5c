#include "micromouse/referee/match/match.hpp"

#include <cstring>

#include "micromouse/referee/text/escape.hpp"

namespace micromouse {
namespace {

/// How long a mouse that is already at fault gets to show why.
constexpr Seconds grace{0.5};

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
    if (ending.left_input_unread) {
        return {Verdict::unread_reply,
                "the mouse left without reading a reply; read one after every command, the last one too"};
    }
    return so_far;
}

/// Plays the game, and sees the process out.
MatchResult oversee(Process& process, Game& game, const Mouse& mouse, Seconds patience,
                    const Spectator& spectator) {
    Channel channel(process.output(), process.input(), [&] { return process.has_ended(); });
    Ruling ruling = converse(game, channel, patience, spectator);
    process.close_input();

    bool ended = false;
    if (ruling.ok()) {
        const Heard last_words = channel.listen(patience);
        ruling = rule_on_last_words(last_words);
        ended = ruling.ok() && last_words.kind == Heard::Kind::end && process.ends_within(patience);
        if (ruling.ok() && !ended) {
            ruling = {Verdict::no_exit, "the mouse is still running after the last leg; exit with status 0"};
        }
    } else if (ruling.verdict == Verdict::left_early) {
        ended = process.ends_within(grace);
    } else if (ruling.verdict == Verdict::timeout && !channel.listen(grace).text.empty()) {
        // The end of its input woke the mouse, and out came what it had buffered.
        ruling = {Verdict::no_flush,
                  "the mouse waits for a reply to a command that is still in its buffer; flush stdout after "
                  "every command"};
    }

    const Ending ending = process.finish();
    if (ended) ruling = rule_on_ending(ending, ruling);
    const bool shell_failed = game.score() == 0 && (ending.status == 126 || ending.status == 127);
    if (shell_failed) ruling = rule_on_start(mouse, "command not found or not executable");
    return {ruling, game.leg_costs(), ending.cpu_time};
}

}  // namespace

MatchResult play_match(const Maze& maze, const Mouse& mouse, const MatchSettings& settings,
                       const Spectator& spectator) {
    try {
        Process process(mouse.words, settings.errors);
        Game game(maze, settings.conditions);
        MatchResult result = oversee(process, game, mouse, settings.patience, spectator);
        if (!game.finished() && game.score() > 0) {
            result.ruling.reason.insert(0, "in leg " + std::to_string(game.leg() + 1) + ", ");
        }
        return result;
    } catch (const CannotStart& failure) {
        return {rule_on_start(mouse, failure.code().message())};
    }
}

}  // namespace micromouse
