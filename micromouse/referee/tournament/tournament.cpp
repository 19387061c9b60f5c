#include "micromouse/referee/tournament/tournament.hpp"

#include <algorithm>
#include <atomic>
#include <filesystem>
#include <future>
#include <map>
#include <set>

#include "micromouse/referee/bound.hpp"
#include "micromouse/referee/generate.hpp"
#include "micromouse/referee/maze_file.hpp"
#include "micromouse/referee/tournament/parallel.hpp"
#include "shared/terminal.hpp"

namespace micromouse {
namespace {

namespace fs = std::filesystem;

Round round_of(const fs::path& file) {
    std::error_code ignored;
    return {file, fs::weakly_canonical(fs::absolute(file, ignored).parent_path(), ignored)};
}

/// In the order of their paths. Links to folders are followed, but no folder is read twice.
std::vector<Round> rounds_below(const fs::path& top) {
    std::vector<Round> rounds;
    std::set<fs::path> seen;
    for (std::vector<fs::path> folders{top}; !folders.empty();) {
        const fs::path folder = folders.back();
        folders.pop_back();
        std::error_code error;
        if (!seen.insert(fs::canonical(folder, error)).second) continue;
        const fs::directory_iterator entries(folder, error);
        if (error) rounds.push_back({folder, "", folder.string() + ": " + error.message()});
        for (const fs::directory_entry& entry : entries) {
            if (entry.path().filename().string().starts_with('.') || entry.is_other(error)) continue;
            if (entry.is_directory(error)) {
                folders.push_back(entry);
            } else {
                rounds.push_back(round_of(entry));
            }
        }
    }
    if (rounds.empty()) rounds.push_back({top, "", top.string() + ": the folder holds no maze file"});
    std::sort(rounds.begin(), rounds.end(), [](const Round& a, const Round& b) { return a.maze < b.maze; });
    return rounds;
}

/// From a folder's whole path to its name, unless another family has that name too.
void shorten_families(std::vector<Round>& rounds) {
    std::map<fs::path, std::set<std::string>> namesakes;
    for (const Round& round : rounds) namesakes[fs::path(round.family).filename()].insert(round.family);
    for (Round& round : rounds) {
        const fs::path name = fs::path(round.family).filename();
        if (namesakes[name].size() == 1 && !name.empty()) round.family = name;
    }
}

class Entrant {
public:
    MatchResult play(const Maze& maze, const Mouse& mouse, const MatchSettings& settings) {
        if (stalls_ >= most_stalls && !has_finished_) {
            return {{Verdict::skipped,
                     "not played, since the mouse keeps running out of time and has finished no game"}};
        }
        MatchResult result = play_match(maze, mouse, settings);
        const Verdict verdict = result.ruling.verdict;
        if (verdict == Verdict::ok) has_finished_ = true;
        if (verdict == Verdict::timeout || verdict == Verdict::no_flush || verdict == Verdict::no_exit) {
            ++stalls_;
        }
        return result;
    }

private:
    std::atomic<int> stalls_ = 0;
    std::atomic<bool> has_finished_ = false;
};

std::optional<Maze> prepare(Round& round) {
    if (!round.fault.empty()) return std::nullopt;
    try {
        Maze maze = load_maze(round.maze);
        round.bound = bound(maze);
        return maze;
    } catch (const std::runtime_error& error) {
        round.fault = error.what();
        return std::nullopt;
    }
}

}  // namespace

std::vector<Round> rounds_from(const std::vector<std::string>& paths) {
    std::vector<Round> rounds;
    for (const std::string& path : paths) {
        std::error_code ignored;
        const std::vector<Round> found =
            fs::is_directory(path, ignored) ? rounds_below(path) : std::vector{round_of(path)};
        rounds.insert(rounds.end(), found.begin(), found.end());
    }
    shorten_families(rounds);
    return rounds;
}

std::vector<Round> suite_rounds() {
    std::vector<Round> rounds;
    for (const Family& family : families()) {
        for (int number = 0; number < suite_size; ++number) {
            rounds.push_back({suite_name(family.name, number), std::string(family.name)});
        }
    }
    return rounds;
}

void play_rounds(std::vector<Round>& rounds, const std::vector<Mouse>& mice, const MatchSettings& settings) {
    std::vector<Entrant> entrants(mice.size());
    std::atomic<std::int64_t> done = 0;
    const auto play_round = [&](std::size_t place) {
        const std::optional<Maze> maze = prepare(rounds[place]);
        for (std::size_t mouse = 0; maze && mouse < mice.size(); ++mouse) {
            rounds[place].games.push_back(entrants[mouse].play(*maze, mice[mouse], settings));
        }
        ++done;
    };

    std::future<void> all = std::async(std::launch::async, [&] { in_parallel(rounds.size(), play_round); });
    shared::Progress progress("playing", std::ssize(rounds));
    while (all.wait_for(std::chrono::milliseconds(100)) == std::future_status::timeout) progress.update(done);
    all.get();
}

}  // namespace micromouse
