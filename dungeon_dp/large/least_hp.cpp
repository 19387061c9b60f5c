#include "dungeon_dp/large/least_hp.hpp"

#include <algorithm>
#include <span>
#include <vector>

#include "dungeon_dp/large/border.hpp"

namespace cave {
namespace {

/// Turns `need` of the row above into `need` of this row.
void descend_row(std::span<const Hp> gains, std::span<Hp> need) {
    Hp left = infinite;
    for (std::size_t column = 0; column < gains.size(); ++column) {
        const Hp onward = std::min({infinite, need[column], left});  // capped, or rock would pile up
        need[column] = left = std::max(Hp{1}, onward - gains[column]);
    }
}

}  // namespace

std::optional<Hp> least_hp(CaveFile& file, StartRule rule) {
    std::vector<Hp> need(static_cast<std::size_t>(file.header().columns), infinite);
    std::vector<std::size_t> starts;
    std::optional<Hp> at_entrance;
    Hp at_border = infinite;
    file.sweep(Order::top_down, [&](const RowInCave& place) {
        const Row& row = place.row;
        if (row.exit) need[static_cast<std::size_t>(*row.exit)] = 1;
        descend_row(row.gains, need);
        if (row.entrance && rule == StartRule::entrance)
            at_entrance = need[static_cast<std::size_t>(*row.entrance)];
        find_border_starts(place, starts);
        for (const std::size_t column : starts) at_border = std::min(at_border, need[column]);
    });
    const Hp least = at_entrance.value_or(at_border);
    if (least > infinite / 2) return std::nullopt;  // potions chip at an infinite need, but never halve it
    return least;
}

}  // namespace cave
