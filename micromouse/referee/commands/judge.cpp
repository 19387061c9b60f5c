// `referee judge`: the judge's side on the standard input and output.
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdio>

#include "micromouse/referee/commands/options.hpp"
#include "micromouse/referee/commands/output.hpp"
#include "micromouse/referee/text/numerals.hpp"
#include "shared/program.hpp"
#include "shared/terminal.hpp"

namespace micromouse {
namespace {

int run_judge(const shared::Arguments& arguments, const std::string& /*invoked_as*/) {
    const std::string maze_name = sole_operand(arguments, "maze file");
    if (maze_name == "-") {
        throw shared::BadInput("judge reads commands from the standard input, so the maze must be a file");
    }
    MatchSettings settings = read_settings(arguments);
    const Maze maze = load_maze(maze_name, read_overrides(arguments));
    const bool by_hand = shared::is_terminal(stdin);
    if (by_hand) {
        std::fputs("One command a line: l r turn, w j R s move 1 to 4 cells, c senses walls, d the goal.\n",
                   stderr);
        if (!arguments.has("--timeout")) settings.limits.command = Seconds::max();
    }

    std::signal(SIGPIPE, SIG_IGN);
    Channel channel(STDIN_FILENO, STDOUT_FILENO, grace);
    Conversation talk(maze, settings.conditions, settings.limits);
    bool tracing = arguments.has("--trace");
    Ruling ruling = talk.hold(channel, [&](const Step& step) {
        tracing = tracing &&
                  write_within(STDERR_FILENO, trace_of(step, maze, talk.game().score()), talk.patience());
    });
    // Whether the last write failed depends on how soon the mouse left. What stays in the pipe does not.
    const bool at_an_end = ruling.ok() || ruling.verdict == Verdict::left_early;
    if (at_an_end && !drains_within(STDOUT_FILENO, 1, std::max(talk.patience(), grace)))
        ruling = rule_on_unread_reply();
    close(STDOUT_FILENO);  // for a mouse that waits for the end of its input
    if (ruling.ok() && !by_hand)
        ruling = rule_on_last_words(channel.listen(std::min(talk.patience(), Seconds(1))));
    const std::string last_line =
        ruling.ok() ? joined(talk.game().score()) : "WRONG " + talk.coached(ruling).text();
    write_within(STDERR_FILENO, last_line + '\n', settings.limits.command);
    return ruling.ok() ? 0 : 1;
}

}  // namespace

Subcommand judge_command() {
    return {"judge",
            "MAZE",
            "be the judge on stdin and stdout; the score goes to stderr",
            {rules_option, sensors_option, timeout_option, time_limit_option, start_option, heading_option,
             goal_option, trace_option},
            run_judge};
}

}  // namespace micromouse
