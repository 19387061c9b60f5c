#include "micromouse/referee/pictures/stuck.hpp"

#include <algorithm>

namespace micromouse {
namespace {

bool same(const Step& one, const Step& other) {
    return one.command == other.command && one.from == other.from && one.leg == other.leg;
}

/// The number of commands up to the last that left a new mark or ended a leg.
std::size_t useful_commands(const std::vector<Step>& steps, const Marks& marks) {
    std::size_t count = steps.size();
    while (count > 0 && !steps[count - 1].ended_leg) --count;
    const auto include = [&](const std::vector<Mark>& list) {
        if (!list.empty()) count = std::max(count, list.back().step + 1);
    };
    for (const std::vector<Mark>& trail : marks.trails) include(trail);
    include(marks.bumps);
    include(marks.wall_readings);
    include(marks.goal_readings);
    return count;
}

}  // namespace

// This is the prefix function of Knuth, Morris and Pratt, on the game read backwards. border[n] is the length
// of the longest proper prefix of the last n commands that is also their suffix, so their period is
// n - border[n].
std::optional<Repetition> repeating_end(const std::vector<Step>& steps) {
    const auto from_end = [&](std::size_t back) -> const Step& { return steps[steps.size() - 1 - back]; };
    std::vector<std::size_t> border(steps.size() + 1);
    std::optional<Repetition> longest;
    for (std::size_t length = 2; length <= steps.size(); ++length) {
        const Step& added = from_end(length - 1);
        std::size_t matched = border[length - 1];
        while (matched > 0 && !same(added, from_end(matched))) matched = border[matched];
        border[length] = same(added, from_end(matched)) ? matched + 1 : 0;

        const std::size_t period = length - border[length];
        if (length >= std::max(2 * period, shortest_repetition)) longest = {steps.size() - length, period};
    }
    return longest;
}

std::optional<Repetition> where_stuck(const Record& record, const Marks& marks) {
    const Verdict verdict = record.result.ruling.verdict;
    if (verdict == Verdict::ok || verdict == Verdict::crash || verdict == Verdict::timeout)
        return std::nullopt;
    const std::optional<Repetition> exact = repeating_end(record.steps);
    if (exact || verdict != Verdict::too_many_commands) return exact;

    // A mouse that chooses at random uses up its commands without ever repeating itself exactly.
    const std::size_t useful = useful_commands(record.steps, marks);
    if (record.steps.size() - useful < shortest_repetition) return std::nullopt;
    return Repetition{.start = useful};
}

}  // namespace micromouse
