// `referee judge`: the judge's side on the standard input and output.
#include <algorithm>
#include <csignal>
#include <cstdio>

#include "micromouse/referee/commands/commands.hpp"
#include "micromouse/referee/commands/options.hpp"
#include "micromouse/referee/commands/output.hpp"
#include "micromouse/referee/text/numerals.hpp"
#include "shared/program.hpp"
#include "shared/terminal.hpp"

namespace micromouse {

int judge_command(const shared::Arguments& arguments) {
    const std::string& maze_name = sole_operand(arguments, "maze file");
    if (maze_name == "-") {
        throw shared::BadInput("judge reads commands from the standard input, so the maze must be a file");
    }
    MatchSettings settings = read_settings(arguments);
    const Maze maze = load_maze(maze_name, read_overrides(arguments));
    const bool by_hand = shared::is_terminal(stdin);
    if (by_hand) {
        std::fputs("One command a line: l r turn, w j R s move 1 to 4 cells, c senses walls, d the goal.\n",
                   stderr);
        if (!arguments.has("--timeout")) settings.patience = Seconds::max();
    }

    std::signal(SIGPIPE, SIG_IGN);
    Game game(maze, settings.conditions);
    Channel channel(STDIN_FILENO, STDOUT_FILENO);
    Ruling ruling = converse(game, channel, settings.patience, [&](const Step& step) {
        if (arguments.has("--trace")) std::fputs(trace_of(step, maze, game.score()).c_str(), stderr);
    });
    close(STDOUT_FILENO);  // for a mouse that waits for the end of its input
    if (ruling.ok() && !by_hand) {
        ruling = rule_on_last_words(channel.listen(std::min(settings.patience, Seconds(1))));
    }
    std::fprintf(stderr, "%s\n", (ruling.ok() ? joined(game.score()) : "WRONG " + ruling.text()).c_str());
    return ruling.ok() ? 0 : 1;
}

}  // namespace micromouse
