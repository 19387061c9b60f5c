// How a direction and a room are written: a digit on a keypad, and a character for each tile.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "roguelike_step/step.hpp"
#include "shared/cell.hpp"

namespace roguelike {

/// A numpad has 7 8 9 on its top row, and a phone 1 2 3.
enum class Layout : std::uint8_t { numpad, phone };

/// The cell of the room that a digit points to. Requires a digit from 1 to 9.
shared::Cell aim_of(int digit, Layout layout);

inline constexpr std::string_view default_glyphs = ".#@";

class Glyphs {
public:
    /// Floor, wall and player, in that order. Throws BadInput unless they are distinct and visible ASCII.
    explicit Glyphs(std::string_view characters);

    char of(Tile tile) const;
    std::optional<Tile> tile(char character) const;

    /// Three lines of three characters.
    std::string draw(const Room& room) const;

private:
    std::string characters_;
};

}  // namespace roguelike
