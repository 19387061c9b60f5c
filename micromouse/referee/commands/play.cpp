// `referee play`: one game, its summary and its pictures.
#include <cstdio>
#include <filesystem>
#include <system_error>

#include "micromouse/referee/bound.hpp"
#include "micromouse/referee/commands/commands.hpp"
#include "micromouse/referee/commands/options.hpp"
#include "micromouse/referee/commands/output.hpp"
#include "micromouse/referee/pictures/replay.hpp"
#include "micromouse/referee/pictures/still.hpp"
#include "micromouse/referee/process/janitor.hpp"
#include "micromouse/referee/text/escape.hpp"
#include "micromouse/referee/text/numerals.hpp"
#include "shared/files.hpp"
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
    return text + "verdict  " + result.ruling.text() + '\n';
}

void refuse_to_overwrite(const std::string& maze_name, const std::optional<std::string>& picture) {
    std::error_code ignored;
    if (picture && std::filesystem::equivalent(maze_name, *picture, ignored)) {
        throw shared::BadInput(printable(*picture) + ": this is the maze; give the picture another name");
    }
}

}  // namespace

int play_command(const shared::Arguments& arguments, const std::string& invoked_as) {
    const std::string& maze_name = sole_operand(arguments, "maze file");
    const std::vector<Mouse> mice = read_mice(arguments, invoked_as);
    if (mice.size() > 1) throw shared::BadInput("play takes one --mouse; a tournament compares several");
    MatchSettings settings = read_settings(arguments);
    settings.errors = ErrorOutput::passed_on;
    const std::optional<std::string> replay = arguments.value("--replay");
    const std::optional<std::string> still = arguments.value("--svg");
    const bool tracing = arguments.has("--trace");

    // A picture that goes to the standard output has it to itself.
    std::FILE* text_output = stdout;
    for (const auto& picture : {replay, still}) {
        refuse_to_overwrite(maze_name, picture);
        if (picture && shared::is_standard_output(*picture)) text_output = stderr;
    }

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

}  // namespace micromouse
