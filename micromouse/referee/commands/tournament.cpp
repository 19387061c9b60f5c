// `referee tournament`: many games and their standings.
#include <algorithm>
#include <cstdio>

#include "micromouse/referee/commands/commands.hpp"
#include "micromouse/referee/commands/options.hpp"
#include "micromouse/referee/commands/output.hpp"
#include "micromouse/referee/process/janitor.hpp"
#include "micromouse/referee/text/escape.hpp"
#include "micromouse/referee/tournament/standings.hpp"

namespace micromouse {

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

}  // namespace micromouse
