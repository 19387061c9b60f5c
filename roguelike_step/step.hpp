// One step of a player who slides along walls. Both functions are pure and take constant time.
#pragma once

#include <cstdint>
#include <vector>

#include "shared/cell.hpp"
#include "shared/grid.hpp"

namespace roguelike {

enum class Tile : std::uint8_t { floor, wall, player };

/// The 3x3 cells around the player, who stands at the centre before a step.
using Room = shared::Grid<Tile>;

inline constexpr int side = 3;
inline constexpr shared::Cell centre{1, 1};

/// Every room that may follow a step towards `aim`, a cell of the room: one, or two for a tie.
std::vector<Room> outcomes(const Room& room, shared::Cell aim);

/// The room after that step. The caller's random number `luck` breaks a tie.
Room step(const Room& room, shared::Cell aim, std::uint64_t luck);

}  // namespace roguelike
