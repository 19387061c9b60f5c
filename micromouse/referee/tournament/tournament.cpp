#include "micromouse/referee/tournament/tournament.hpp"

#include <algorithm>
#include <atomic>
#include <filesystem>
#include <future>
#include <map>
#include <set>

#include "micromouse/referee/bound.hpp"
#include "micromouse/referee/generators/suite.hpp"
#include "micromouse/referee/tournament/parallel.hpp"
#include "shared/files.hpp"
#include "shared/terminal.hpp"

namespace micromouse {
namespace {

namespace fs = std::filesystem;

Round round_of(const fs::path& file) {
    std::error_code ignored;
    return {file, fs::weakly_canonical(fs::absolute(file, ignored).parent_path(), ignored)};
}

/// A mouse's source may lie beside its mazes.
bool is_program(const fs::path& file) {
    if (file.extension() != ".c" && file.extension() != ".cpp") return false;
    std::string text;
    try {
        text = shared::read_file(file, max_maze_bytes);
        parse_maze(text, file);
        return false;
    } catch (const std::exception&) {
        return text.find("main(") != std::string::npos;
    }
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
            } else if (!is_program(entry)) {
                rounds.push_back(round_of(entry));
            }
        }
    }
    if (rounds.empty()) rounds.push_back({top, "", top.string() + ": the folder holds no maze file"});
    std::sort(rounds.begin(), rounds.end(), [](const Round& a, const Round& b) { return a.maze < b.maze; });
    return rounds;
}

std::vector<Round> rounds_at(const std::string& path, std::optional<int> games) {
    const auto [family, only] = parse_suite_name(path);
    if (std::error_code ignored; family == nullptr) {
        return fs::is_directory(path, ignored) ? rounds_below(path) : std::vector{round_of(path)};
    }
    const std::string whole = "suite:" + std::string(family->name);
    if (only) return {{path, whole}};
    std::vector<Round> rounds(static_cast<std::size_t>(games.value_or(suite_size)));
    int number = 0;
    for (Round& round : rounds) round = {suite_name(family->name, number++), whole};
    return rounds;
}

/// From a folder's whole path, or suite:FAMILY, to the name alone, unless another family has that name too.
void shorten_families(std::vector<Round>& rounds) {
    const auto name_in = [](const std::string& whole) {
        return whole.substr(whole.rfind(whole.starts_with('/') ? '/' : ':') + 1);
    };
    std::map<std::string, std::set<std::string>> namesakes;
    for (const Round& round : rounds) namesakes[name_in(round.family)].insert(round.family);
    for (Round& round : rounds) {
        const std::string name = name_in(round.family);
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
        if (verdict == Verdict::timeout || verdict == Verdict::no_flush || verdict == Verdict::no_exit ||
            verdict == Verdict::time_limit) {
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

std::vector<Round> rounds_from(const std::vector<std::string>& paths, std::optional<int> games) {
    std::vector<Round> rounds;
    std::map<std::string, int> taken;
    for (const std::string& path : paths) {
        for (Round& round : rounds_at(path, games)) {
            if (!games || ++taken[round.family] <= *games) rounds.push_back(std::move(round));
        }
    }
    shorten_families(rounds);
    return rounds;
}

std::vector<Round> suite_rounds(std::optional<int> games) {
    std::vector<std::string> names;
    for (const Family& family : families()) names.push_back("suite:" + std::string(family.name));
    return rounds_from(names, games);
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
