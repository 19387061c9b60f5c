#include "micromouse/referee/tournament/standings.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <tuple>

#include "micromouse/referee/text/escape.hpp"
#include "micromouse/referee/text/numerals.hpp"
#include "micromouse/referee/text/table.hpp"

namespace micromouse {
namespace {

constexpr std::size_t worst_shown = 5;
constexpr std::size_t failures_shown = 10;

using Milliseconds = std::chrono::duration<double, std::milli>;

/// Sums over the finished games.
struct Tally {
    std::int64_t finished = 0;
    std::int64_t failed = 0;
    std::int64_t score = 0;
    std::int64_t bound = 0;
    Milliseconds cpu_time{};
    Costs costs{};

    void add(const MatchResult& game, std::int64_t least) {
        ++(game.ruling.ok() ? finished : failed);
        if (!game.ruling.ok()) return;
        score += game.score();
        bound += least;
        cpu_time += game.cpu_time;
        costs += game.costs;
    }
    double mean_cpu_ms() const {
        return finished == 0 ? 0 : cpu_time.count() / static_cast<double>(finished);
    }
    std::string figure(double value, int places) const {
        return finished == 0 ? "-" : decimal(value, places);
    }
};

struct Standing {
    std::size_t mouse = 0;
    std::map<std::string, Tally> families{};
    Tally total{};
    double ratio = std::numeric_limits<double>::infinity();  // the headline

    /// A failed game voids a ranking, so it weighs more than any ratio. CPU time breaks a tie.
    bool operator<(const Standing& other) const {
        return std::tuple(total.failed, ratio, total.cpu_time) <
               std::tuple(other.total.failed, other.ratio, other.total.cpu_time);
    }
};

Standing standing_of(const std::vector<Round>& rounds, std::size_t mouse) {
    Standing standing{mouse};
    for (const Round& round : rounds) {
        if (round.games.empty()) continue;
        standing.families[round.family].add(round.games[mouse], round.bound);
        standing.total.add(round.games[mouse], round.bound);
    }
    std::vector<double> ratios;
    for (const auto& [family, tally] : standing.families) {
        if (tally.finished > 0) ratios.push_back(quotient(tally.score, tally.bound));
    }
    if (!ratios.empty()) standing.ratio = headline_ratio(ratios);
    return standing;
}

std::string family_table(const Standing& standing) {
    Table table{{"family", "games", "failed", "score", "bound", "ratio", "cpu ms"}};
    for (const auto& [family, tally] : standing.families) {
        const std::int64_t games = std::max<std::int64_t>(tally.finished, 1);
        table.push_back({family, joined(tally.finished + tally.failed), joined(tally.failed),
                         tally.figure(quotient(tally.score, games), 1),
                         tally.figure(quotient(tally.bound, games), 1),
                         tally.figure(quotient(tally.score, std::max<std::int64_t>(tally.bound, 1)), 2),
                         tally.figure(tally.mean_cpu_ms(), 2)});
    }
    return laid_out(table);
}

std::string family_costs(const Standing& standing) {
    if (standing.total.costs.games == 0) return "";
    std::vector<std::pair<std::string, Costs>> named;
    for (const auto& [family, tally] : standing.families) named.emplace_back(family, tally.costs);
    if (named.size() > 1) named.emplace_back("all", standing.total.costs);
    return '\n' + costs_table("costs", named);
}

std::string worst_games(const std::vector<Round>& rounds, std::size_t mouse) {
    std::vector<const Round*> finished;
    for (const Round& round : rounds) {
        if (!round.games.empty() && round.games[mouse].ruling.ok()) finished.push_back(&round);
    }
    if (finished.empty()) return "";
    const auto ratio = [&](const Round* round) {
        return quotient(round->games[mouse].score(), round->bound);
    };
    std::stable_sort(finished.begin(), finished.end(),
                     [&](const Round* a, const Round* b) { return ratio(a) > ratio(b); });
    finished.resize(std::min(finished.size(), worst_shown));
    Table table{{"worst games", "score", "bound", "ratio"}};
    for (const Round* round : finished) {
        table.push_back({round->maze, joined(round->games[mouse].score()), joined(round->bound),
                         decimal(ratio(round), 2)});
    }
    return '\n' + laid_out(table);
}

std::string failed_games(const std::vector<Round>& rounds, std::size_t mouse) {
    std::string text;
    std::size_t count = 0;
    for (const Round& round : rounds) {
        if (round.games.empty() || round.games[mouse].ruling.ok() || ++count > failures_shown) continue;
        text += printable(round.maze) + ": " + round.games[mouse].ruling.text() + '\n';
    }
    if (count > failures_shown) text += joined("and ", count - failures_shown, " more, which --csv lists\n");
    return count == 0 ? "" : "\nfailed games\n" + text;
}

std::string ranking(std::vector<Standing> standings, const std::vector<Mouse>& mice) {
    std::stable_sort(standings.begin(), standings.end());
    Table table{{"ranking", "failed", "ratio", "cpu ms"}};
    for (const Standing& standing : standings) {
        const Tally& total = standing.total;
        table.push_back({joined(table.size(), ". ", mice[standing.mouse].name), joined(total.failed),
                         total.figure(standing.ratio, 3), total.figure(total.mean_cpu_ms(), 2)});
    }
    return laid_out(table);
}

}  // namespace

double headline_ratio(const std::vector<double>& ratios) {
    double logs = 0;
    for (const double ratio : ratios) logs += std::log(ratio);
    return std::exp(logs / static_cast<double>(ratios.size()));
}

std::string standings_text(const std::vector<Round>& rounds, const std::vector<Mouse>& mice) {
    std::string text;
    std::vector<Standing> standings;
    for (std::size_t mouse = 0; mouse < mice.size(); ++mouse) {
        const Standing& standing = standings.emplace_back(standing_of(rounds, mouse));
        const Tally& total = standing.total;
        if (standing.families.empty()) return "";
        text += joined(mouse == 0 ? "" : "\n", "mouse: ", printable(mice[mouse].name), "\n\n",
                       family_table(standing), "\nheadline ratio ", total.figure(standing.ratio, 3), ", ",
                       total.finished, " of ", total.finished + total.failed, " games finished\n",
                       family_costs(standing), worst_games(rounds, mouse), failed_games(rounds, mouse));
    }
    return mice.size() > 1 ? text + '\n' + ranking(standings, mice) : text;
}

std::string standings_csv(const std::vector<Round>& rounds, const std::vector<Mouse>& mice, bool itemised) {
    std::string text = "maze,mouse,verdict,score,bound,leg1,leg2,leg3,cpu_ms";
    const std::size_t legs_itemised = itemised ? leg_count : 0;
    for (std::size_t leg = 0; leg < legs_itemised; ++leg) {
        for (const char* const name : expense_names) text += joined(",leg", leg + 1, '_', name);
    }
    text += '\n';
    for (const Round& round : rounds) {
        for (std::size_t mouse = 0; mouse < round.games.size(); ++mouse) {
            const MatchResult& game = round.games[mouse];
            text += joined(csv_field(round.maze), ',', csv_field(mice[mouse].name), ',',
                           name_of(game.ruling.verdict), ',', game.ruling.ok() ? joined(game.score()) : "",
                           ',', round.bound, ',');
            for (const std::int64_t cost : game.leg_costs) text += joined(cost, ',');
            text += decimal(Milliseconds(game.cpu_time).count(), 3);
            for (std::size_t leg = 0; leg < legs_itemised; ++leg) {
                for (const std::int64_t cost : game.costs.spent[leg]) text += joined(',', cost);
            }
            text += '\n';
        }
    }
    return text;
}

}  // namespace micromouse
