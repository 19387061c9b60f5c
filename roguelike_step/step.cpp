#include "roguelike_step/step.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

namespace roguelike {
namespace {

using shared::Cell;

/// The cells around the centre, clockwise from the top left.
constexpr std::array<Cell, 8> ring{{{0, 0}, {0, 1}, {0, 2}, {1, 2}, {2, 2}, {2, 1}, {2, 0}, {1, 0}}};

Room with_player_at(Room room, Cell cell) {
    room[centre] = Tile::floor;
    room[cell] = Tile::player;
    return room;
}

}  // namespace

std::vector<Room> outcomes(const Room& room, Cell aim) {
    if (aim == centre) return {room};
    const auto place = static_cast<std::size_t>(std::find(ring.begin(), ring.end(), aim) - ring.begin());
    for (std::size_t detour = 0; detour <= ring.size() / 2; ++detour) {
        const Cell right = ring[(place + detour) % ring.size()];
        const Cell left = ring[(place + ring.size() - detour) % ring.size()];
        std::vector<Room> found;
        if (room[right] == Tile::floor) found.push_back(with_player_at(room, right));
        if (room[left] == Tile::floor && left != right) found.push_back(with_player_at(room, left));
        if (!found.empty()) return found;
    }
    return {room};
}

Room step(const Room& room, Cell aim, std::uint64_t luck) {
    const std::vector<Room> possible = outcomes(room, aim);
    return possible[static_cast<std::size_t>(luck % possible.size())];
}

}  // namespace roguelike
