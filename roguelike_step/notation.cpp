#include "roguelike_step/notation.hpp"

#include <algorithm>
#include <cassert>
#include <cstddef>

#include "shared/program.hpp"
#include "shared/text.hpp"

namespace roguelike {

shared::Cell aim_of(int digit, Layout layout) {
    assert(digit >= 1 && digit <= 9);
    const int row = (digit - 1) / side;
    return {layout == Layout::phone ? row : side - 1 - row, (digit - 1) % side};
}

Glyphs::Glyphs(std::string_view characters) : characters_(characters) {
    const auto fits = [&](char glyph) {
        return glyph > ' ' && glyph <= '~' && characters.find(glyph) == characters.rfind(glyph);
    };
    if (characters.size() != 3 || !std::all_of(characters.begin(), characters.end(), fits)) {
        throw shared::BadInput(
            "--glyphs takes three distinct visible ASCII characters (floor, wall, player), not " +
            shared::quoted(characters));
    }
}

char Glyphs::of(Tile tile) const {
    return characters_[static_cast<std::size_t>(tile)];
}

std::optional<Tile> Glyphs::tile(char character) const {
    const std::size_t place = characters_.find(character);
    if (place == std::string::npos) return std::nullopt;
    return static_cast<Tile>(place);
}

std::string Glyphs::draw(const Room& room) const {
    std::string text;
    for (int row = 0; row < room.rows(); ++row) {
        for (int column = 0; column < room.columns(); ++column) text += of(room[{row, column}]);
        text += '\n';
    }
    return text;
}

}  // namespace roguelike
