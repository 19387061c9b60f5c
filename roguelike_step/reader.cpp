#include "roguelike_step/reader.hpp"

#include <cctype>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <string_view>
#include <utility>

#include "shared/program.hpp"
#include "shared/text.hpp"

namespace roguelike {
namespace {

/// The first character of a text that is not empty: a byte, and those that continue it in UTF-8.
std::string_view first_character(std::string_view text) {
    std::size_t size = 1;
    while ((text[0] & 0x80) != 0 && size < text.size() && (text[size] & 0xC0) == 0x80) ++size;
    return text.substr(0, size);
}

bool is_blank(std::string_view character) {
    constexpr std::string_view no_break_space = "\xC2\xA0";
    return std::isspace(static_cast<unsigned char>(character[0])) != 0 || character == no_break_space;
}

/// Takes text piece by piece. A character's place in its case gives its meaning, so a glyph may be a digit.
class CaseParser {
public:
    CaseParser(Layout layout, Glyphs glyphs) : layout_(layout), glyphs_(std::move(glyphs)) {}

    /// The cases that `text` completes. `place` starts the message of a fault in it.
    std::vector<Case> feed(std::string_view text, const std::string& place) {
        std::vector<Case> cases;
        while (!text.empty()) {
            const std::string_view character = first_character(text);
            text.remove_prefix(character.size());
            if (is_blank(character)) continue;
            place_ = place;
            if (aim_) {
                take_cell(character);
            } else {
                take_digit(character);
            }
            if (cells_ == side * side) cases.push_back(take_case());
        }
        return cases;
    }

    void finish() const {
        if (aim_) fail(short_grid());
    }

private:
    void take_digit(std::string_view character) {
        const int digit = character[0] - '0';
        if (digit >= 1 && digit <= 9) {
            aim_ = aim_of(digit, layout_);
        } else {
            const bool extra_cell = follows_case_ && glyphs_.tile(character[0]);
            fail(
                std::string(extra_cell ? "the grid has more than 9 cells, or a direction is missing: " : "") +
                "a direction is a digit from 1 to 9, not " + shared::quoted(character));
        }
    }

    void take_cell(std::string_view character) {
        if (const std::optional<Tile> tile = glyphs_.tile(character[0])) {
            room_[{cells_ / side, cells_ % side}] = *tile;
            players_ += *tile == Tile::player ? 1 : 0;
            ++cells_;
        } else if (character[0] < '0' || character[0] > '9') {
            fail("unknown character " + shared::quoted(character) + "; floor is '" + glyphs_.of(Tile::floor) +
                 "', wall '" + glyphs_.of(Tile::wall) + "' and the player '" + glyphs_.of(Tile::player) +
                 "'");
        } else if (cells_ == 0) {
            fail("a direction is a single digit from 1 to 9, but " + shared::quoted(character) +
                 " follows it");
        } else {
            fail(short_grid() + " before the digit " + shared::quoted(character));
        }
    }

    Case take_case() {
        if (players_ != 1) fail("the grid must hold one player, not " + std::to_string(players_));
        if (room_[centre] != Tile::player) fail("the player must be at the centre of the grid");
        cells_ = players_ = 0;
        follows_case_ = true;
        return {*std::exchange(aim_, std::nullopt), room_};
    }

    std::string short_grid() const {
        return "the grid is short: it has " + std::to_string(cells_) + " of its 9 cells";
    }

    [[noreturn]] void fail(const std::string& cause) const { throw shared::BadInput(place_ + cause); }

    Layout layout_;
    Glyphs glyphs_;
    std::string place_;  // of the last character that was not blank
    std::optional<shared::Cell> aim_;
    Room room_{side, side};
    int cells_ = 0;
    int players_ = 0;
    bool follows_case_ = false;
};

}  // namespace

Case read_case(const std::vector<std::string>& words, Layout layout, const Glyphs& glyphs) {
    std::string text;
    for (const std::string& word : words) text += word + ' ';
    CaseParser parser(layout, glyphs);
    const std::vector<Case> cases = parser.feed(text, "");
    parser.finish();
    if (cases.size() != 1) {
        throw shared::BadInput("the arguments must hold one case, not " + std::to_string(cases.size()) +
                               "; standard input takes any number");
    }
    return cases.front();
}

void read_cases(std::istream& input, Layout layout, const Glyphs& glyphs,
                const std::function<void(const Case&)>& answer) {
    CaseParser parser(layout, glyphs);
    std::int64_t number = 0;
    for (std::string bytes; std::getline(input, bytes);) {
        if (!input.eof()) bytes += '\n';
        // UTF-16 cannot be cut at a byte. Nobody types it, so it is read to its end at once.
        if (shared::detect_encoding(bytes).unit > 1) bytes.append(std::istreambuf_iterator<char>(input), {});
        const std::string text = shared::to_utf8(bytes);
        for (const std::string_view line : shared::split_lines(text)) {
            const std::string place = "stdin:" + std::to_string(++number) + ": ";
            for (const Case& found : parser.feed(line, place)) answer(found);
        }
    }
    parser.finish();
}

}  // namespace roguelike
