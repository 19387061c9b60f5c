#include "micromouse/referee/commands.hpp"

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <filesystem>
#include <limits>

#include "micromouse/referee/bound.hpp"
#include "micromouse/referee/drawing.hpp"
#include "micromouse/referee/escape.hpp"
#include "micromouse/referee/format.hpp"
#include "micromouse/referee/generate.hpp"
#include "micromouse/referee/janitor.hpp"
#include "micromouse/referee/options.hpp"
#include "micromouse/referee/replay.hpp"
#include "micromouse/referee/standings.hpp"
#include "micromouse/referee/still.hpp"
#include "shared/files.hpp"
#include "shared/terminal.hpp"
#include "shared/text.hpp"

namespace micromouse {
namespace {

using shared::BadInput;

void write_file(const std::string& path, std::string_view text) {
    shared::OutputFile file(path);
    file.write(text);
    file.commit();
}

std::string trace_of(const Step& step, const Maze& maze, std::int64_t cost_so_far) {
    return joined("leg ", step.leg + 1, ": command ", static_cast<char>(step.command), ", reply ", step.reply,
                  step.bumped ? ", hit a wall" : "", ", cost ", step.cost, ", total ", cost_so_far, '\n',
                  write_drawing(maze, step.to));
}

std::string summary_of(const Record& record) {
    const MatchResult& result = record.result;
    std::string text;
    int leg = 0;
    for (const std::int64_t cost : result.leg_costs) text += joined("leg ", ++leg, "    ", cost, '\n');
    if (result.ruling.ok()) text += joined("score    ", result.score(), '\n');
    text += joined("bound    ", record.bound, '\n');
    if (result.ruling.ok())
        text += joined("ratio    ", decimal(quotient(result.score(), record.bound), 2), '\n');
    return text + "verdict  " + result.ruling.text() + '\n';
}

void refuse_to_overwrite(const std::string& maze_name, const std::optional<std::string>& picture) {
    std::error_code ignored;
    if (picture && std::filesystem::equivalent(maze_name, *picture, ignored)) {
        throw BadInput(printable(*picture) + ": this is the maze; give the picture another name");
    }
}

const Family& family_named(const std::string& name) {
    std::string names;
    for (const Family& family : families()) {
        if (family.name == name) return family;
        names.append(names.empty() ? "" : ", ").append(family.name);
    }
    throw BadInput("no family is called " + shared::quoted(name) + "; there are " + names);
}

}  // namespace

int play_command(const shared::Arguments& arguments, const std::string& invoked_as) {
    const std::string& maze_name = sole_operand(arguments, "maze file");
    const std::vector<Mouse> mice = read_mice(arguments, invoked_as);
    if (mice.size() > 1) throw BadInput("play takes one --mouse; a tournament compares several");
    MatchSettings settings = read_settings(arguments);
    settings.errors = ErrorOutput::passed_on;
    const std::optional<std::string> replay = arguments.value("--replay");
    const std::optional<std::string> still = arguments.value("--svg");
    const bool tracing = arguments.has("--trace");

    // A picture that goes to the standard output has it to itself.
    std::string text_output = "-";
    for (const auto& picture : {replay, still}) {
        refuse_to_overwrite(maze_name, picture);
        if (picture && shared::is_standard_output(*picture)) text_output = "/dev/stderr";
    }

    Record record{maze_name, mice[0].name, load_maze(maze_name, read_overrides(arguments)),
                  settings.conditions};
    record.bound = bound(record.maze);
    if (tracing) write_file(text_output, draw_maze(record.maze));
    std::int64_t cost = 0;
    const Janitor janitor;
    record.result = play_match(record.maze, mice[0], settings, [&](const Step& step) {
        if (tracing) write_file(text_output, trace_of(step, record.maze, cost += step.cost));
        if (replay || still) record.steps.push_back(step);
    });

    write_file(text_output, summary_of(record));
    if (replay) write_file(*replay, replay_page(record));
    if (still) write_file(*still, still_picture(record));
    return record.result.ruling.ok() ? 0 : 1;
}

int tournament_command(const shared::Arguments& arguments, const std::string& invoked_as) {
    const std::vector<Mouse> mice = read_mice(arguments, invoked_as);
    const MatchSettings settings = read_settings(arguments);
    std::vector<Round> rounds =
        arguments.operands().empty() ? suite_rounds() : rounds_from(arguments.operands());
    const Janitor janitor;
    play_rounds(rounds, mice, settings);
    write_file("-", arguments.has("--csv") ? standings_csv(rounds, mice) : standings_text(rounds, mice));

    int status = 0;
    for (const Round& round : rounds) {
        for (const MatchResult& game : round.games) status = std::max(status, game.ruling.ok() ? 0 : 1);
        if (round.fault.empty()) continue;
        std::fprintf(stderr, "referee: %s\n", printable(round.fault).c_str());
        status = 2;
    }
    return status;
}

int generate_command(const shared::Arguments& arguments) {
    const Family& family = family_named(sole_operand(arguments, "family"));
    const std::string size = arguments.value("--size").value_or("16");
    const bool is_square = size.find('x') == std::string::npos;
    const auto [rows, columns] =
        parse_pair(is_square ? size + 'x' + size : size, 'x').value_or(std::pair(0, 0));
    if (std::max(rows, columns) > max_maze_side || rows * columns < 2) {
        throw BadInput(joined("--size takes ROWSxCOLUMNS or one side, with sides to ", max_maze_side,
                              " and at least two cells, not ", shared::quoted(size)));
    }
    const std::int64_t seed =
        arguments.integer("--seed", 0, std::numeric_limits<std::int64_t>::max()).value_or(1);
    write_file(arguments.value("-o").value_or("-"),
               draw_maze(generate(family, rows, columns, static_cast<std::uint64_t>(seed))));
    return 0;
}

int judge_command(const shared::Arguments& arguments) {
    const std::string& maze_name = sole_operand(arguments, "maze file");
    if (maze_name == "-")
        throw BadInput("judge reads commands from the standard input, so the maze must be a file");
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
    if (ruling.ok() && !by_hand)
        ruling = rule_on_last_words(channel.listen(std::min(settings.patience, Seconds(1))));
    std::fprintf(stderr, "%s\n", (ruling.ok() ? joined(game.score()) : "WRONG " + ruling.text()).c_str());
    return ruling.ok() ? 0 : 1;
}

}  // namespace micromouse
