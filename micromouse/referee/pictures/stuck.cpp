#include "micromouse/referee/pictures/stuck.hpp"

#include <map>
#include <set>
#include <tuple>

namespace micromouse {
namespace {

using PoseKey = std::tuple<int, int, Direction>;

PoseKey key_of(Pose pose) {
    return {pose.cell.row, pose.cell.column, pose.heading};
}

/// The largest N of stuck.hpp, found by taking in one more command at a time, from the last one back.
std::size_t stuck_length(const std::vector<Step>& steps) {
    const auto from_end = [&](std::size_t count) -> const Step& { return steps[steps.size() - count]; };
    std::set<PoseKey> whole;
    std::map<PoseKey, int> first_half;  // with counts, since commands leave it as the ending grows
    std::set<PoseKey> second_half;
    std::size_t longest = 0;
    for (std::size_t length = 1; length <= steps.size() && !from_end(length).ended_leg; ++length) {
        const PoseKey added = key_of(from_end(length).from);
        whole.insert(added);
        ++first_half[added];
        if (length % 2 == 0) {
            const PoseKey middle = key_of(from_end(length / 2).from);
            if (--first_half[middle] == 0) first_half.erase(middle);
            second_half.insert(middle);
        }
        if (first_half.size() == whole.size() && second_half.size() == whole.size()) longest = length;
    }
    return longest;
}

}  // namespace

std::optional<std::size_t> where_stuck(const Record& record) {
    const Verdict verdict = record.result.ruling.verdict;
    if (verdict != Verdict::too_many_commands && verdict != Verdict::time_limit) return std::nullopt;
    const std::size_t length = stuck_length(record.steps);
    if (length < shortest_stuck_ending) return std::nullopt;
    return record.steps.size() - length;
}

}  // namespace micromouse
