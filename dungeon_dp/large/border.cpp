#include "dungeon_dp/large/border.hpp"

#include <algorithm>
#include <numeric>

namespace cave {

void find_border_starts(const RowInCave& place, std::vector<std::size_t>& starts) {
    const std::vector<Hp>& gains = place.row.gains;
    const std::size_t last = gains.size() - 1;
    if (place.previous == nullptr || place.next == nullptr || last == 0) {
        starts.resize(gains.size());
        std::iota(starts.begin(), starts.end(), std::size_t{0});
    } else {
        starts = {0, last};
        if (place.row.has_rock || place.previous->has_rock || place.next->has_rock) {
            // Rock lies at random, so a branch would often be guessed wrong: write each column, and
            // keep it by counting it.
            starts.resize(gains.size());
            std::size_t count = 2;
            for (std::size_t column = 1; column < last; ++column) {
                const Hp lowest =
                    std::min(std::min(gains[column - 1], gains[column + 1]),
                             std::min(place.previous->gains[column], place.next->gains[column]));
                starts[count] = column;
                count += lowest == rock ? 1 : 0;
            }
            starts.resize(count);
        }
    }
    if (place.row.exit) std::erase(starts, static_cast<std::size_t>(*place.row.exit));
}

}  // namespace cave
