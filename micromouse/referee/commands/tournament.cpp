// `referee tournament`: many games and their standings.
#include <algorithm>
#include <cstdio>

#include "micromouse/referee/commands/options.hpp"
#include "micromouse/referee/commands/output.hpp"
#include "micromouse/referee/process/janitor.hpp"
#include "micromouse/referee/text/escape.hpp"
#include "micromouse/referee/tournament/standings.hpp"

namespace micromouse {
namespace {

int run_tournament(const shared::Arguments& arguments, const std::string& invoked_as) {
    const std::vector<Mouse> mice = read_mice(arguments, invoked_as);
    const MatchSettings settings = read_settings(arguments);
    const std::optional<int> games = arguments.integer("--games", 1, 100'000);
    std::vector<Round> rounds =
        arguments.operands().empty() ? suite_rounds(games) : rounds_from(arguments.operands(), games);
    const Janitor janitor;
    play_rounds(rounds, mice, settings);
    write_file("-", arguments.has("--csv") ? standings_csv(rounds, mice, settings.itemised)
                                           : standings_text(rounds, mice));

    int status = 0;
    for (const Round& round : rounds) {
        for (const MatchResult& game : round.games) status = std::max(status, game.ruling.ok() ? 0 : 1);
        if (round.fault.empty()) continue;
        std::fprintf(stderr, "referee: %s\n", printable(round.fault).c_str());
        status = 2;
    }
    return status;
}

}  // namespace

Subcommand tournament_command() {
    return {"tournament",
            "[PATH...]",
            "play mazes, folders and suite:FAMILY, or else the whole seeded suite",
            {mouse_option,
             rules_option,
             sensors_option,
             timeout_option,
             time_limit_option,
             costs_option,
             {"--games", "NUMBER", "play the first mazes of each family only (default: 200 in the suite)"},
             {"--csv", "", "print a row a game in place of the tables"}},
            run_tournament};
}

}  // namespace micromouse
