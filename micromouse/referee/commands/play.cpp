// `referee play`: one game, its summary and its pictures.
#include <cstdio>
#include <system_error>

#include "micromouse/referee/bound.hpp"
#include "micromouse/referee/commands/options.hpp"
#include "micromouse/referee/commands/output.hpp"
#include "micromouse/referee/pictures/replay.hpp"
#include "micromouse/referee/pictures/still.hpp"
#include "micromouse/referee/process/janitor.hpp"
#include "micromouse/referee/text/numerals.hpp"
#include "shared/output.hpp"
#include "shared/program.hpp"

namespace micromouse {
namespace {

/// At once, so that it keeps its order with the mouse's own messages.
void print(std::FILE* stream, const std::string& text) {
    if (std::fputs(text.c_str(), stream) < 0 || std::fflush(stream) != 0) {
        throw std::system_error(errno, std::generic_category(), "cannot print");
    }
}

std::string summary_of(const Record& record) {
    const MatchResult& result = record.result;
    std::string text;
    int leg = 0;
    for (const std::int64_t cost : result.leg_costs) text += joined("leg ", ++leg, "    ", cost, '\n');
    if (result.ruling.ok()) text += joined("score    ", result.score(), '\n');
    text += joined("bound    ", record.bound, '\n');
    if (result.ruling.ok()) {
        text += joined("ratio    ", decimal(quotient(result.score(), record.bound), 2), '\n');
    }
    text += "verdict  " + result.ruling.text() + '\n';
    return result.costs.games == 0 ? text : text + '\n' + costs_table("costs", {{"", result.costs}}, 0);
}

int run_play(const shared::Arguments& arguments, const std::string& invoked_as) {
    const std::string maze_name = sole_operand(arguments, "maze file");
    const std::vector<Mouse> mice = read_mice(arguments, invoked_as);
    if (mice.size() > 1) throw shared::BadInput("play takes one --mouse; a tournament compares several");
    MatchSettings settings = read_settings(arguments);
    settings.errors = ErrorOutput::passed_on;
    const std::optional<std::string> replay = arguments.value("--replay");
    const std::optional<std::string> still = arguments.value("--svg");
    const bool tracing = arguments.has("--trace");

    std::vector<shared::FileUse> inputs{{"the maze", maze_name}};
    for (const std::string& file : files_of(mice[0])) inputs.push_back({"the mouse", file});
    std::vector<shared::FileUse> outputs;
    if (replay) outputs.push_back({"the replay", *replay});
    if (still) outputs.push_back({"the picture", *still});
    // A picture that goes to the standard output has it to itself.
    std::FILE* text_output = stdout;
    for (const shared::FileUse& picture : outputs) {
        if (shared::is_standard_output(picture.path)) text_output = stderr;
    }
    shared::check_apart(inputs, outputs);
    if (text_output == stdout) outputs.insert(outputs.begin(), {"the summary", "-"});
    shared::check_apart({}, outputs);

    Record record{maze_name, mice[0].name, load_maze(maze_name, read_overrides(arguments)),
                  settings.conditions};
    record.bound = bound(record.maze);
    if (tracing) print(text_output, draw_maze(record.maze));
    std::int64_t cost = 0;
    const Janitor janitor;
    record.result = play_match(record.maze, mice[0], settings, [&](const Step& step) {
        if (tracing) print(text_output, trace_of(step, record.maze, cost += step.cost));
        if (replay || still) record.steps.push_back(step);
    });

    print(text_output, summary_of(record));
    if (replay) write_file(*replay, replay_page(record));
    if (still) write_file(*still, still_picture(record));
    return record.result.ruling.ok() ? 0 : 1;
}

}  // namespace

Subcommand play_command() {
    return {"play",
            "MAZE",
            "play one game; print each leg's cost, the score and the bound",
            {mouse_option,
             rules_option,
             sensors_option,
             timeout_option,
             time_limit_option,
             start_option,
             heading_option,
             goal_option,
             trace_option,
             costs_option,
             {"--replay", "FILE", "write a web page that replays the game"},
             {"--svg", "FILE", "write a picture of the game"}},
            run_play};
}

}  // namespace micromouse
